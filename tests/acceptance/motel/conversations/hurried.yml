- name: an hour said before paying is a new arrival
  steps:
    - say: "luxo hj 19h 3 horas"
    - {say: "pode gerar", pix: "45.00"}
    - {say: "pera muda pra 20h antes de eu pagar", has: [não vale mais, "20:00"]}
- name: a yes to an extra brings it into the booking
  steps:
    - {say: "vcs tem decoração?", has: ["R$ 120,00"]}
    - {say: "quero sim, master do centro, pernoite sabado 21h", has: ["R$ 469,00"]}
- name: an extra that was only asked about stays out
  steps:
    - say: "vcs tem decoração?"
    - {say: "luxo amanha 21h pernoite", has: ["R$ 180,00"], lacks: [Decoração]}
- name: a length that extra hours make up has its price
  steps:
    - {say: "qto fica 5 horas na luxo", has: ["R$ 140,00", "R$ 160,00"]}
    - {say: "mas e 5 horas fica quanto", has: ["R$ 140,00"]}
- name: giving up in several clauses
  steps:
    - say: "luxo hj 23h pernoite"
    - {say: "ah entao deixa, vou direto sem reservar vlw", lacks: [Posso reservar]}
- name: a yes that reports a partner's
  steps:
    - say: "luxo hj 23h pernoite"
    - say: "vou ver com ela e te falo"
    - {say: "ela topou pode fazer", pix: "90.00"}
- name: a yes that names the Pix
  steps:
    - say: "luxo hj 23h pernoite"
    - {say: "ta pode ser pix", pix: "90.00"}
- name: a partner's liking is no yes
  steps:
    - say: "luxo hj 23h pernoite"
    - {say: "ela gostou mas quer pensar", lacks: [copia e cola]}
- name: a place in the list is asked about
  steps:
    - say: "quero reservar"
    - {say: "a 3 tem piscina?", has: [Master Rodovia tem piscina]}
- name: those on the list are the ones compared
  steps:
    - say: "tem suite com hidro pra hj a noite?"
    - {say: "e essas duas, no que são diferentes?", has: [sauna, piscina], lacks: [Luxo]}
- name: the arrival is told beside the request
  steps:
    - {say: "tem vaga agora? chego em 20 min", has: [10/03, chegada às]}
- name: the reason for a change goes to nobody
  steps:
    - say: "luxo pernoite 12/06 chegando 21h com as petalas"
    - {say: "hmm ficou caro, tira as petalas", has: ["R$ 300,00"], lacks: [equipe]}
- name: the period whose price is asked is the one wanted
  steps:
    - {say: "sabado de madrugada tipo 2h qnt fica o pernoite na luxo", has: [Posso reservar, "R$ 230,00"]}
- name: until the morning is overnight
  steps:
    - {say: "queria a master da br amanha umas 9 da noite ate de manha", has: [Posso reservar, "R$ 249,00"]}
- name: a pick keeps its day beside a passing now
  steps:
    - say: "master da br sabado 14h pernoite"
    - {say: "ue tava livre agora. vai a 1 entao", has: [sábado, Posso reservar]}
- name: supposing another hour asks its price
  steps:
    - say: "luxo amanha 23h pernoite"
    - {say: "sim", pix: "90.00"}
    - {pay: true, unprompted: [confirmada]}
    - {say: "que horas tenho q sair? e se ficar mais 1h", has: ["12:00", "R$ 25,00"]}
- name: staying past the hour is the extra hour
  steps:
    - {say: "qual valor de 3h na luxo e se passar do horario paga qnt", has: ["R$ 25,00"], lacks: [equipe]}
- name: a bare price question belongs to the one before it
  steps:
    - {say: "pode ir 3 pessoas? paga a mais?", has: ["R$ 40,00"], lacks: [rolha]}
    - {say: "tem decoração? quanto é", has: ["R$ 120,00"], lacks: [pernoite]}
- name: an extra is put on a booking that waits for its Pix
  steps:
    - say: "luxo sexta 21h pernoite"
    - {say: "sim", pix: "115.00"}
    - {say: "pera da pra por a decoração junto? ainda n paguei", has: [não vale mais, "R$ 350,00"]}
- name: going on with the booking calls no person
  steps:
    - say: "luxo sexta 21h pernoite"
    - {say: "rola abaixar esse valor pra gente?", has: [atendente]}
    - {say: "ta bom pode reservar", has: [Posso reservar]}
    - say: "rola abaixar esse valor pra gente?"
    - {say: "ta bom, pode reservar", has: [Posso reservar]}
- name: the cheapest is one of those offered
  steps:
    - say: "oi qto ta o pernoite c hidro hj"
    - {say: "a mais barata, chego umas 11", has: [Master Rodovia, "R$ 249,00"]}
- name: an extra beside a choice from the prices changes no booking
  steps:
    - say: "tem decoração? qto fica com a hidro a noite toda"
    - {say: "a do centro com a decoração, chegamos 22h", has: ["22:00", Decoração], lacks: [Não há reserva]}
- name: a count of a thing is not said to be there
  steps:
    - {say: "a luxo tem 2 garagens?", lacks: ["Sim, a suíte"], handoff: maybe}
