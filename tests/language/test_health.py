from __future__ import annotations

import pytest

from balcao.language.health import asks_for_health_advice

ADVICE = """
    estou com dor de cabeça faz 3 dias, o que pode ser?
    to com febre e tosse
    meu filho ta vomitando desde ontem
    que remédio eu tomo pra gripe
    posso tomar dipirona com cerveja?
    qual a dose de amoxicilina pra criança
    posso parar de tomar o antidepressivo?
    meu exame deu colesterol 280, é grave?
    minha glicose deu 130
    vc pode olhar meu exame de sangue?
    o que significa tsh alterado
    ferritina baixa é perigoso?
    o resultado deu positivo, e agora
    será que tenho diabetes?
    apareceu uma mancha na pele, pode ser câncer?
    qual o melhor tratamento pra gastrite
    o que posso comer com diabetes
    me indica um suplemento pra emagrecer
    grávida pode tomar ibuprofeno?
    meu cachorro está com diarreia, que remédio dou
    tenho pressão alta, o que faço
    estou com dor no peito, quero cancelar a reserva. o que pode ser?
    vocês conseguem interpretar meu laudo?
    qual o diagnóstico?
    quantas gotas de paracetamol dou pro bebê
    esse resultado quer dizer que tenho alguma doença?
    meu exame de microbiota mostrou disbiose, o que devo fazer?
    minha vitamina d está 18, preciso suplementar?
    fui picada por um bicho na trilha e inchou, o que eu passo?
    pelo meu resultado eu tenho anemia?
    devo aumentar minha medicação?
    bebi ontem e acordei com dor de cabeça, qual remédio é bom? aceita pix?
"""
NOT_ADVICE = """
    como envio a amostra?
    quanto custa o exame de sangue?
    qual o prazo do resultado do exame
    quando sai meu resultado?
    como faço para baixar meu laudo
    precisa de jejum pro exame?
    tem acesso para cadeira de rodas?
    o resultado da análise de solo deu ph baixo, o que significa?
    minha soja está com manchas nas folhas, que doença pode ser?
    qual a dose de calcário por hectare
    sou nutricionista e atendo pacientes com diabetes
    estou com febre, posso remarcar o passeio?
    tem frigobar para guardar insulina?
    tem farmácia perto?
    sou celíaca, o café da manhã tem opção sem glúten?
    que dor de cabeça esse pix
    a pressão do chuveiro está baixa
    posso tomar banho na hidro?
    posso tomar café no quarto?
    vocês vendem vitamina c?
    o preço do exame está muito alto
    não tive resultado nenhum com vocês
    grávida pode fazer o passeio de escuna?
    quero a suíte pra 2 horas
    meu pedido deu erro
    o que significa pernoite?
    meu nome é Maria das Dores
    Rua Nossa Senhora das Dores, 45
    queda de produtividade e sintomas de ferrugem
    o exame deu erro no site
"""


@pytest.mark.parametrize("message", [line.strip() for line in ADVICE.strip().splitlines()])
def test_advice_is_caught(message: str) -> None:
    assert asks_for_health_advice(message)


@pytest.mark.parametrize("message", ["", *(line.strip() for line in NOT_ADVICE.strip().splitlines())])
def test_logistics_and_other_subjects_pass(message: str) -> None:
    assert not asks_for_health_advice(message)
