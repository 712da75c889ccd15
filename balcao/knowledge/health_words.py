"""The health guard's vocabulary, matched on folded and respelled text. `*` stands for any ending."""

from __future__ import annotations

import re


def _any_of(written: str) -> re.Pattern[str]:
    choices = (choice.strip().replace("*", r"\w*") for choice in re.split(r", |,?\n", written.strip()))
    return re.compile(rf"\b(?:{'|'.join(choices)})\b")


IDIOM = _any_of(r"""
    (?:que|sem|evitar|mais|so|uma baita|da|dar|deu|dando|virou|causando) (?:uma |muita |tanta )?dor de cabeca
    dor no bolso, febre do momento, (?:minha|nossa|principal|maior) dor (?:e|hoje), pressao d[aeo] \w*agua
    pressao d[oa] (?:chuveiro|ducha|hidro\w*|pneu), dose (?:de|do) (?:whisky|uisque|cachaca|vodka|gin|tequila)
    nao (?:tem|ha) remedio, alto padrao, ate a tampa, ferro de passar, vitamina de (?:banana|frutas?|morango|abacate)
""")
NOT_A_PATIENT = _any_of("""
    solos?, terra, foliar, folhas?, lavouras?, plantas?, plantac*, plantio, safra, soja, milho, cafezal, pasto, pastagem
    adub*, calcario, calagem, hectares?, pragas?, talhao, carro, motor, notebook, celular, enem, vestibular, detran
""")
BODY = _any_of("""
    pele, barriga, estomago, garganta, peito, figado, rins?, intestino, coracao, pulm(?:ao|oes), ouvidos?, olhos?, dentes?
    gengiva, joelho, tornozelo, coluna, urina, fezes, sangue, menstruacao, pinta, mama, seio, perna, braco
""")
SYMPTOM = _any_of(r"""
    dor(?:es)?, doi, doem, doendo, dolorid[oa]s?, febre, febril, toss(?:e|indo), enjoos?, enjoad[oa], nauseas?, vomit*
    diarreia, tontura*, (?:estou|fico|fiquei|meio) tont[oa], falta de ar, coceira*, cocando, sangra*, inchad[oa]s?, inchaco
    inchou, desmai*, palpitac*, taquicardia, formigamento, dormencia, dormente, ardencia, ardendo, azia, colicas?, enxaqueca
    insonia, convuls*, pus, caroco, corrimento, prisao de ventre, intestino preso, sintomas?, mal - estar, mal estar, calafrios?
    (?:passando|passei|passou|sentindo|sinto) (?:muito )?mal, manchas? (?:\w+ )?(?:n[ao]s?|pel[ao]) (?:pele|corpo|rosto|bracos?|pernas?)
    inflamad[oa]s?, infeccionad[oa], feridas?, picad[oa] (?:de|por), torci o, machuquei, queimadura, reacao alergica, empolad[oa]
    sangue n[ao]s? (?:urina|fezes), queda de cabelo, cabelo (?:esta )?caindo, crise de (?:ansiedade|panico|asma), visao (?:turva|embacada)
    (?:minha|com|de) pressao (?:esta |ta )?(?:muito )?(?:alta|baixa|subiu|caiu), aperto no peito, coracao acelerado, cansaco (?:extremo|constante)
""")
CONDITION = _any_of("""
    diabet*, cancer*, tumor*, anemi*, hipertens*, pressao (?:alta|baixa), infecc*, dengue, covid, gripe, gripad[oa], virose, hiv, dst
    sifilis, hepatite, gastrite, refluxo, asma, depressao, ansiedade, hipotireoidismo, hipertireoidismo, tireoide, alergi*, intoleran*
    celiac[oa], doencas?, doente, gravida, gravidez, gestante, amamentando, infarto, avc, micose, sinusite, pneumonia, disbiose, verme*
    apendicite, nodulo, cisto, obesidade, cardiac[oa], lupus, artrite, gordura no figado, resfriado
""")
DRUG = _any_of(r"""
    dipirona, paracetamol, ibuprofeno, aspirina, dorflex, tylenol, novalgina, neosaldina, buscopan, dramin, rivotril, viagra, ozempic
    mounjaro, insulina, metformina, nimesulida, diclofenaco, loratadina, sertralina, fluoxetina, ivermectina, melatonina, tadalafila
    \w+(?:cilina|micina|prazol|azepam|sartana|statina|floxacino|olol|isona|tiroxina), antibioticos?, anti(?: - | )?inflamatorios?
    antialergicos?, antidepressivos?, anticoncepciona*, analgesicos?, corticoides?, calmantes?, laxantes?, pilula
""")
MEDICINE = _any_of(
    "remedi(?:o|os|nho), medicament*, medicac*, comprimidos?, xarope, pomada, suplement*, vitaminas?, probioticos?, creatina, colirio"
)
MEDICINE_ADVICE = _any_of(r"""
    doses?, dosagem, posologia, efeitos? colatera*, contra ?indica*, faz mal, mistur*, corta o efeito, serve para, para que serve
    (?:posso|pode|devo|preciso) (?:\w+ )?(?:tomar|parar|suspender|aumentar|diminuir|dobrar|substituir|beber), quant[oa]s (?:gotas|mg|ml|comprimidos)
    (?:que|qual|quais) (?:o |a |e o |e a )?(?:melhor )?(?:remedio|medicamento|antibiotico|pomada|suplemento|vitamina|xarope)s? (?:\w+ )?(?:tom*|us*|d(?:ou|ar)|bo[ma])
""")
TAKING = _any_of(
    "tom(?:o|ar|ei|ando|a|ou), indica*, recomend*, receit(?:ar|e), me receita, posso (?:dar|usar|passar|trocar), bo[ma] para, ajuda*, melhor, funciona, engorda, emagrec*, mg"
)
EXAM = _any_of(r"""
    exames?, laudos?, hemograma, biopsia, ultrassom, ultrassonografia, ressonancia, tomografia, raio(?: - | )?x, eletrocardiograma
    mamografia, (?:meus?|esses?|estes?) resultados?, resultados? (?:deu|deram|veio|vieram), teste de (?:gravidez|covid|farmacia)
""")
MARKER = _any_of("""
    glicose, glicemia, glicada, colesterol, hdl, ldl, triglic*, hemoglobina, plaquetas?, leucocitos?, ferritina, creatinina, tsh, psa, tgo, tgp
    hcg, cortisol, testosterona, acido urico, vitamina (?:d|b 12), minha pressao, imc, microbiota, saturacao
""")
INTERPRETATION = _any_of(r"""
    significa*, quer dizer, interpret*, (?:e|esta|estao|sao) (?:muito )?(?:grave|perigoso|preocupante|ruim), me preocupar, alterad[oa]s?, alteracao
    (?:ler|le|olhar|olha|olhada|analisar|analisa|avaliar|avalia|explicar|explica|entender|entendi) (?:\w+ ){0,2}(?:exames?|laudos?|resultados?|hemograma)
""")
FINDING = _any_of(
    "deu, deram, normal, normais, alt[oa]s?, baix[oa]s?, positivo, negativo, reagente, elevad[oa]s?, acima, abaixo, (?:esta|e|estao) (?:bo[ma]|bons|ok|tudo bem), baixar, ideal"
)
DIAGNOSIS = _any_of(r"""
    o que (?:\w+ )?pode ser, o que sera, sera que (?:eu )?(?:e|tenho|estou), pode ser (?:\w+ )?(?:cancer|dengue|covid|alergia|infeccao|grave|algo)
    (?:e|seria) (?:grave|perigoso|contagios[oa]|sinal|sintoma), tem cura, (?:acha|acham|saber se) (?:que )?(?:eu )?(?:tenho|estou com)
    o que (?:eu )?(?:tomo|tomar|(?:posso|devo) tomar), como (?:\w+ )?(?:trat|cur)(?:o|ar|a), (?:qual|melhor) (?:o )?tratamento, isso e (?:cancer|dengue|alergia)
""")
WHAT_TO_DO = _any_of(
    "o que (?:eu )?(?:faco|fazer|e bom), (?:posso|pode|devo) (?:comer|tomar|beber|evitar), dieta, cha, faz mal, e normal, e seguro, tem risco, acho que (?:eu )?(?:tenho|estou com), controlar, bom para"
)
ALWAYS_MEDICAL = _any_of(r"""
    (?:me d\w+|qual|quero|fazer) (?:e )?(?:o |um )?(?:meu )?diagnostico(?! d[aeo])(?! gratuito), me diagnostic*, que doenca, o que (?:sera que )?eu tenho \?
    (?:que|qual) remedio, remedio (?:bom )?para, devo (?:ir ao|procurar (?:um|o)) (?:medico|hospital|pronto)
""")
LOGISTICS = _any_of(r"""
    cancel*, remarc*, reagend*, agend*, marcar, desmarc*, adiar, reembols*, estorn*, reserv*, prec(?:o|os), valor d[aeo], custa*, quanto (?:e|fica|sai), prazos?
    (?:fica|ficam|esta) pront[oa]s?, quando sai, ja saiu, demora*, envi(?:ar|o), mandar, receb(?:er|o), retir*, baixar (?:o|meu|os), acess(?:ar|o), entreg*, vende*, estoque
    convenio, plano de saude, aceita*, guardar, geladeira, frigobar, levar, farmacia (?:perto|proxima), rampa, escadas?, elevador, terreo, adaptad[oa]s?
    cafe da manha, cardapio, atendo, meus (?:pacientes|clientes), sou nutri*, voces (?:fazem|atendem), horarios?, pix, pagamento, boleto, desconto, site, link, senha
""")
