"""Messages as they are typed on WhatsApp, and what each must be read as. The cases are model-written."""

from __future__ import annotations

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from balcao.brazil import when

WEDNESDAY = datetime(2027, 3, 10, 14, 0, tzinfo=ZoneInfo("America/Sao_Paulo"))


def show_date(day: date) -> str:
    return f"{day:%d/%m}" if day.year == WEDNESDAY.year else f"{day:%d/%m/%Y}"


def show(mention: when.Mention) -> str:
    match mention:
        case when.Day():
            return "|".join(map(show_date, mention.options)) or f"{mention.problem} day"
        case when.Time():
            options = "|".join(f"{option:%H:%M}" for option in mention.options)
            return (options or "impossible time") + "+1" * mention.end_of_day
        case when.DayRange() | when.TimeRange():
            return f"{show(mention.first)}..{show(mention.last)}"
        case when.Until():
            return f"..{show(mention.day)}"
        case when.Moment():
            return f"at {mention.at:%d/%m %H:%M}"
        case when.DayPart():
            return mention.part
        case when.Duration():
            return f"{mention.minutes} min"
        case when.Hours():
            return f"{mention.hours}h or " + "|".join(f"{option:%H:%M}" for option in mention.clock)
        case when.Nights():
            return f"{mention.nights} nights"
        case when.Number():
            return f"#{mention.value}" + "th" * mention.ordinal


def read(text: str, now: datetime = WEDNESDAY) -> str:
    return "; ".join(map(show, when.read_when(text, now)))


def table(rows: str) -> list[tuple[str, str]]:
    """Each row is `message ~ message => reading`."""
    cells = [row.split("=>") for row in rows.strip().splitlines()]
    return [(text.strip(), reading.strip()) for texts, reading in cells for text in texts.split(" ~ ")]


DAYS = """
hoje ~ hj ~ HOJE ~ hojeee ~ pra hj msm ~ *hoje* ~ hoje, quarta ~ essa quarta => 10/03
amanhã ~ amanha ~ amn ~ amnha ~ amanhaaa ~ amahna ~ p/ amanhã ~ a manha ~ amanhã dia 11 => 11/03
depois de amanhã ~ dps de amanha ~ dps d amn ~ depois amanha => 12/03
ontem => 09/03
anteontem ~ antes de ontem ~ 2 dias atrás ~ faz dois dias => 08/03
daqui a 3 dias ~ daqui 3 dias ~ em três dias ~ da qui a 3 dias => 13/03
daqui uma semana ~ quarta que vem ~ próxima quarta => 17/03
daqui a um mês => 10/04
sexta ~ sexta-feira ~ sexta feira ~ sex ~ 6a feira ~ 6ª feira ~ na 6a ~ nessa sexta ~ sexta agora => 12/03
sábado ~ sab ~ sáb. ~ sabdo ~ sabadão ~ vai ter vaga sábado? ~ tem pra sab => 13/03
domingo ~ dom ~ domigo => 14/03
segunda ~ na segunda ~ pra segunda ~ 2a feira ~ a segunda-feira ~ segunda que vem => 15/03
terça ~ terca ~ 3ª feira ~ próxima terça => 16/03
quarta => 10/03|17/03
próxima sexta ~ sexta que vem ~ sexta q vem ~ prox sexta => 12/03|19/03
sexta da semana que vem ~ semana que vem na sexta ~ sexta da próxima semana ~ próxima sexta dia 19 => 19/03
sexta passada => 05/03
dia 15 ~ dia15 ~ dia quinze ~ 15/03 ~ 15/3 ~ 15-03 ~ 15.03 ~ 15/03/27 ~ 15/03/2027 ~ 2027-03-15 => 15/03
15 de março ~ 15 março ~ 15 mar ~ 15/mar ~ quinze de marco ~ dia 15 do 3 ~ 15 de março de 2027 => 15/03
segunda dia 15 ~ segunda, 15/03 ~ dia 15 (segunda) ~ segunda 15 => 15/03
dia 15 desse mês ~ dia 15 suíte stilo => 15/03
dia 10 => 10/03
dia 5 ~ dia 05 ~ dia 5 do mês que vem ~ mês que vem dia 5 ~ em abril, dia 5 ~ 5 de abr => 05/04
dia 20 do mês que vem ~ abril dia 20 ~ dia 20 em abril => 20/04
dia primeiro ~ dia 1º ~ 1° de abril ~ primeiro de abril ~ dia um => 01/04
dia trinta e um => 31/03
dez de dez ~ 10 de dezembro ~ 10 dez ~ 10 de dezenbro => 10/12
05/03 => 05/03
20/01 => 20/01
05/01 ~ 5 de janeiro => 05/01/2028
15/03 do ano que vem => 15/03/2028
15/03/2020 => 15/03/2020
29/02 => 29/02/2028
31/04 ~ dia 45 ~ 99/99 ~ 30 de fevereiro ~ dia 0 ~ 29/02/2027 ~ 15/13 ~ 15/03/202 => impossible day
dia 31 do mês que vem ~ sexta 31/04 => impossible day
semana que vem ~ em abril ~ mês que vem ~ essa semana ~ no feriado ~ no dia seguinte ~ abril => vague day
depois do carnaval ~ fim do mês ~ segunda quinzena de abril ~ segunda semana de abril => vague day
fim de semana ~ fds ~ esse final de semana => 13/03|14/03
próximo fds => 13/03|14/03|20/03|21/03
fim de semana do dia 20 => 20/03
fds seguinte => 20/03|21/03
fds do dia das mães => 08/05|09/05
fim de semana do corpus christi => 29/05|30/05
sexta dia 15 ~ dia 15, sexta => 12/03|15/03
sábado 20 de junho => 19/06|20/06
amanhã dia 12 => 11/03|12/03
sexta ou sábado ~ dia 12 ou 13 => 12/03|13/03
20 ou 21 de abril => 20/04|21/04
primeiro sábado de abril => 03/04
último sábado de abril => 24/04
segunda sexta de abril => 09/04
primeiro fds de junho => 05/06|06/06
terceiro final de semana de abril => 17/04|18/04
último fim de semana de maio => 29/05|30/05
um sábado de abril => 03/04|10/04|17/04|24/04
natal ~ no natal => 25/12
véspera de natal ~ noite de natal => 24/12
réveillon ~ reveion ~ na virada ~ véspera de ano novo => 31/12
ano novo => 31/12|01/01/2028
dia dos namorados ~ dia dos namorados, 12/06 => 12/06
páscoa ~ domingo de páscoa ~ feriado de páscoa => 28/03
na páscoa!! dia 26 ~ dia 26 da páscoa => 26/03
pro feriado da páscoa, de sexta a domingo ~ de sexta a domingo na páscoa ~ páscoa, de 26 a 28 => 26/03..28/03
páscoa, de quarta a domingo => 24/03..28/03
páscoa, de domingo a quinta => 28/03..01/04
réveillon de 30 a 2 => 30/12..02/01/2028
natal ou dia 26 => 26/03|25/12
no natal, sexta => 24/12|25/12
é 25 quinta ~ 25 (quinta) => 25/03
20 sexta => 12/03|20/03
somos 12 sábado => 13/03
mudar pra 26 a 28 => 26/03..28/03
sexta-feira santa => 26/03
carnaval => 26/02/2028|27/02/2028|28/02/2028|29/02/2028
sábado de carnaval => 26/02/2028
dia das mães => 09/05
corpus christi => 27/05
"""

STAYS = """
sábado pra domingo dia 20 ~ de sábado a domingo, dia 20 => 20/03..21/03
na páscoa? de sexta a domingo => 26/03..28/03
de 26 a 29 de março ~ 26/03 a 29/03 ~ 26-29/03 ~ 26 a 29/03 ~ 26/03 - 29/03 ~ 26/03-29/03 => 26/03..29/03
do dia 26 ao dia 29 ~ dia 26 ao 29 ~ de 26 a 29 ~ 26/03 até 29 ~ entre 26 e 29 de março => 26/03..29/03
do dia 30 ao dia 2 ~ de 30 a 2 de abril ~ 30/03 a 02/04 => 30/03..02/04
de 20 a 23 de abril ~ em abril, de 20 a 23 ~ do dia 20 ao dia 23 do mês que vem => 20/04..23/04
de sexta a domingo ~ sex a dom ~ sexta até domingo ~ sexta, sábado e domingo => 12/03..14/03
de sexta a segunda => 12/03..15/03
de sábado a quinta => 13/03..18/03
de sexta a sexta => 12/03..19/03
de quarta a sexta => 10/03|17/03..12/03|19/03
de hoje pra amanhã ~ hoje e amanhã => 10/03..11/03
de sexta pra sábado ~ entro sexta e saio no dia seguinte ~ dias 12 e 13 ~ 12 e 13 de março => 12/03..13/03
entro dia 5 e saio dia 8 ~ entro 5 e saio 8 ~ chego dia 5 com minha esposa e fico até dia 8 => 05/04..08/04
check-in 12/04 check-out 15/04 ~ checkin: 12/04, checkout: 15/04 ~ entrada 12/04 saída 15/04 => 12/04..15/04
12, 13 e 14 de abril ~ dias 12,13 e 14/04 => 12/04..14/04
28/12 a 02/01 ~ de 28 a 2 de janeiro => 28/12..02/01/2028
29/03 a 26/03 ~ de 29 a 26 de março => 29/03..26/03
de 28 a 31 de abril => 28/04..impossible day
muda pra 26 a 29 de março => 26/03..29/03
até domingo ~ saio domingo => ..14/03
saio dia 29 ~ até o dia 29 ~ muda a saída pro dia 29 => ..29/03
checkout 15/04 ~ checkout 15/04 às 12h => ..15/04
muda de sexta pra sábado ~ troca de sexta para sábado ~ sexta não, sábado => 12/03; 13/03
pode remarcar do dia 15 pro dia 16? ~ muda do dia 15 pro 16 => 15/03; 16/03
dia 15 e dia 20 => 15/03; 20/03
3 noites ~ por 3 dias ~ três diárias ~ 4 dias e 3 noites ~ 3noites => 3 nights
duas diárias ~ 2 noite => 2 nights
uma noite ~ uma diária ~ 1 diaria ~ só um dia => 1 nights
uma semana => 7 nights
dia 20, 2 noites ~ dia 20 por duas noites pra 2 pessoas ~ dia 20 2 diárias => 20/03; 2 nights
sexta 22h até domingo 10h => 12/03..14/03; 22:00..10:00
"""

TIMES = """
muda pra 20h antes de eu pagar ~ põe 20h antes que eu esqueça => 20:00
21h ~ 21hs ~ 21hrs ~ 21 h ~ 21:00 ~ 21:00h ~ 21h00 ~ às 21 ~ as21h ~ 21 horas ~ vinte e uma horas => 21:00
9 da noite ~ nove da noite ~ 9h da noite ~ às 9 à noite ~ 9 de noite ~ 9pm ~ de noite, umas 9 => 21:00
22h30 ~ 22:30 ~ 22h30min ~ 22h 30 ~ às 22.30 ~ as 22,30 ~ às 2230 ~ 22 e 30 ~ dez e meia da noite => 22:30
às 9h ~ 09:00 ~ 09h ~ 9 da manhã ~ chego 9h ~ 9:00 => 09:00
8h30 ~ 8:30 => 08:30
às 9 ~ às nove horas ~ lá pelas 9 ~ por volta das nove ~ pras 9 ~ umas 9 ~ 9 em ponto => 09:00|21:00
oito e meia ~ 8 e meia ~ às oito e trinta => 08:30|20:30
quinze pras oito ~ 15 para as 8 => 07:45|19:45
dez pras nove da noite => 20:50
dez pra meia-noite => 23:50
uma da tarde => 13:00
2 da madrugada ~ duas da manhã => 02:00
meio-dia ~ meio dia ~ ao meiodia ~ às 12 ~ 12:00 => 12:00
meio dia e meia => 12:30
meia-noite ~ meia noite ~ 12 da noite ~ às 24h ~ 24h ~ 24:00 => 00:00+1
meia-noite e meia => 00:30+1
00h ~ 0h ~ 00:00 => 00:00
25h ~ às 27 ~ 20:75 ~ 20h75 ~ 20:5 => impossible time
20h ou 21h ~ 8 ou 9 da noite ~ entre 20h e 21h ~ entre 20 e 21h ~ 20 ou 21h => 20:00|21:00
das 20h às 22h ~ de 8 as 10 da noite ~ das 20 as 22 ~ 20h-22h ~ 20-22h ~ entro 20h e saio 22h => 20:00..22:00
20h até 00h ~ das 8 até meia-noite => 20:00..00:00+1
das 10 às 2 da manhã ~ das 22h às 2 ~ 22h até 2h => 22:00..02:00
das 8 às 10 => 08:00|20:00..10:00|22:00
de 20h pra 21h ~ muda das 20h para as 21h ~ troca de 20 pra 21h => 20:00; 21:00
agora ~ agr ~ pra agora ~ tem vaga agora? ~ o quanto antes ~ agora mesmo ~ pra já => at 10/03 14:00
daqui a 2 horas ~ daqui 2h ~ em duas horas => at 10/03 16:00
daqui meia hora ~ daqui a uns 30 minutos => at 10/03 14:30
em 20 min ~ chego em 20min => at 10/03 14:20
daqui uma hora e meia ~ daqui 1h30 => at 10/03 15:30
daqui a 12 horas => at 11/03 02:00
à noite ~ de noite ~ anoite ~ noite => night
de manhã ~ bem cedo => morning
de madrugada => dawn
"""

LENGTHS = """
por 2 horas ~ 2 horinhas ~ só 2h ~ por umas duas horas ~ 120 minutos => 120 min
ficar 4h ~ período de 4h ~ a de 4 horas ~ período: 4h => 240 min
uma hora e meia de duração ~ por 1h30 ~ 1,5h ~ 90 min => 90 min
meia hora => 30 min
por 24 horas => 1440 min
4h ~ 4hs ~ muda pra 4h => 4h or 04:00
2 horas ~ duas horas ~ quanto é 2 horas? => 2h or 02:00|14:00
uma hora => 1h or 01:00|13:00
12h => 12h or 12:00
muda de 2h pra 4h => 2h or 02:00; 4h or 04:00
muda o período de 2h pra 4h => 120 min; 240 min
não quero pernoite, quero 4 horas ~ pernoite ou 4 horas? => 4h or 04:00|16:00
"""

MESSAGES = """
tem vaga amanhã umas 21h? ~ amanhã à noite às 9 ~ amn 21h ~ boa tarde! amanhã 9 da noite => 11/03; 21:00
hoje a noite 9h ~ essa noite às 9 ~ agora quero hoje 21h => 10/03; 21:00
boa noite, amanhã às 9 => 11/03; 09:00|21:00
amanhã às 9 com café da manhã => 11/03; 09:00|21:00
amanhã cedo ~ amanhã de manhã => 11/03; morning
amanhã à noite => 11/03; night
essa noite ~ hj a noite ~ agora à noite => 10/03; night
essa madrugada => 11/03; dawn
hoje à noite às 2 => 10/03; 02:00+1
hoje à noite, 2 horas => 10/03; night; 120 min
sexta meia noite => 12/03; 00:00+1
dia 20 às 19h, 4h ~ 20/03 19h 4h ~ sábado dia 20 19:00 por 4 horas ~ dia 20 19h - 4h => 20/03; 19:00; 240 min
dia 20 às 19 e 4 horas ~ 20 de março 19 horas 4 horas => 20/03; 19:00; 240 min
23h30 três horas => 23:30; 180 min
4h às 20h ~ a de 4 horas às 20h ~ suíte de 4h as 20h => 240 min; 20:00
por 2 horas, 9h => 120 min; 09:00
amanhã 9h 2 horas => 11/03; 09:00; 120 min
pernoite 10 horas => 10:00|22:00
quero passar a noite, chego às 9 => 09:00|21:00
agora por 2 horas ~ agora, 2 horas => at 10/03 14:00; 120 min
dia 15 dez da noite => 15/03; 22:00
dia 15 pras 8 => 15/03; 08:00|20:00
sexta às 21h dia 12 => 12/03; 21:00
25/03 às 20h, 3 horas, faz por R$ 45,00? ~ 25/03 20h 3h pra 2 pessoas => 25/03; 20:00; 180 min
às 20 suíte master ~ às 20 e 2 pessoas => 20:00
a segunda, amanhã => #2th; 11/03
opção 2 dia 15 ~ 2, dia 15 => #2; 15/03
dia 15 pra 2 => 15/03
quero a 2 para dia 15 ~ a 2 pra 15/03 ~ 2 pra 15/03 => #2; 15/03
dia 15 a 2 ~ dia 15, a 2 => 15/03; #2
sexta 19 => 12/03|19/03
sexta 19 às 20h => 19/03; 20:00
sexta não dá, só semana que vem => 12/03; vague day
amanhã vejo se tem vaga em abril => 11/03; vague day
semana que vem de sexta a domingo => 19/03..21/03
das 22h de sexta às 6h de sábado => 22:00..06:00; 12/03..13/03
muda o horário pra 22 ~ troca por 22h ~ só 22h ~ 1 pernoite 22h => 22:00
ao invés de 20h, 9h => 20:00; 09:00
"""

NUMBERS = """
2 ~ dois ~ a 2 ~ opção 2 ~ 2. ~ 2️⃣ ~ 02 ~ suíte 2 ~ muda pra 2 ~ quero a 2 por favor => #2
um ~ uma ~ opção um => #1
vinte e cinco => #25
a segunda ~ o segundo ~ segunda opção ~ quero a segunda ~ 2ª ~ a 2a ~ gostei da segunda => #2th
1º ~ primeira ~ a primeira ~ o primeiro => #1th
a quarta => #4th
o último ~ a última => #-1th
"""

NOTHING = """
bom dia ~ boa tarde ~ boa noite ~ oi, boa noite! ~ bom fim de semana ~ feliz natal ~ obrigado, até amanhã =>
vai ter vaga? ~ quero um quarto ~ o quarto tem hidro? ~ vista pro mar ~ um mar lindo ~ como eu marco? =>
sou a Amanda ~ safado ~ moro em Natal ~ sou do Rio de Janeiro ~ rua 7 de setembro, 120 ~ vc sab se tem =>
agora quero a outra ~ agora sim ~ agora não ~ e agora? ~ paguei agora ~ até agora nada ~ vou pagar agora =>
R$ 40,00 ~ 40 reais ~ 50 conto ~ r$40 ~ faz por 40? ~ 10% ~ 59,90 ~ cem reais ~ R$ 1.200,00 =>
2 pessoas ~ 15 suítes ~ 2 adultos e 1 criança ~ 3x ~ em 3 vezes ~ somos 4 ~ 2 toalhas ~ suíte pra dois =>
(11) 98765-4321 ~ 11 98765 4321 ~ +55 11 987654321 ~ 123.456.789-09 ~ 01310-100 ~ pedido 123 ~ #1042 =>
vocês abrem 24 horas? ~ é 24h? ~ 24 horas ~ cancelo 2 horas antes ~ paguei faz 40 min ~ 3 dias úteis =>
segunda via ~ primeiro quero saber o preço ~ só um segundo ~ um minuto ~ é minha primeira vez =>
mais tarde ~ a noite toda ~ quanto custa a noite? ~ tem café da manhã? ~ quero uma suíte =>
https://exemplo.com/15/03 ~ ana15@exemplo.com ~ AB123 =>
o pix vence em 30 minutos? ~ fico até meia noite ~ 😀 =>
"""


@pytest.mark.parametrize(
    ("text", "reading"),
    [case for rows in (DAYS, STAYS, TIMES, LENGTHS, MESSAGES, NUMBERS, NOTHING) for case in table(rows)],
)
def test_a_message_is_read_as_meant(text: str, reading: str) -> None:
    assert read(text) == reading


@pytest.mark.parametrize(
    ("today", "text", "reading"),
    [
        ("2027-03-14", "sexta da semana que vem", "19/03|26/03"),
        ("2027-03-14", "fds", "14/03|20/03|21/03"),
        ("2027-03-13", "próximo fds", "20/03|21/03"),
        ("2027-03-13", "sexta que vem", "19/03"),
        ("2027-01-31", "dia 30", "30/03"),
        ("2027-12-31", "amanhã", "01/01/2028"),
        ("2027-12-30", "dia 5 do mês que vem", "05/01/2028"),
        ("2027-01-05", "28/12", "28/12/2026"),
        ("2027-03-01", "28/12 a 02/01", "28/12..02/01/2028"),
        ("2027-02-08", "carnaval", "08/02|09/02"),
        ("2027-01-01", "ano novo", "01/01"),
    ],
)
def test_the_reading_follows_the_calendar(today: str, text: str, reading: str) -> None:
    now = datetime.combine(date.fromisoformat(today), WEDNESDAY.timetz())
    assert read(text, now) == reading
