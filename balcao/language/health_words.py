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
    nao (?:tem|ha) remedio, alto padrao, ate a tampa, ferro de passar
    vitamina de (?:banana|frutas?|morango|abacate)
    das dores, dores d[eo] (?:indaia|campos|rio), (?:sem|nenhuma) dor
    (?:como|onde) (?:eu )?baixo, de coracao, olho da cara, de olho
""")
NOT_A_PATIENT = _any_of(r"""
    solos?, terra, foliar, folhas?, lavouras?, plantas?, plantac*, plantio, safra, soja, milho, cafezal, pasto
    pastagem, adub*, calcario, calagem, hectares?, pragas?, talhao, carro, motor, notebook, celular, enem
    vestibular, detran
    produtividade, ferrugem, lagartas?, cultivo, colheita, cana, nematoides?
""")
A_PERSON = _any_of(r"""
    (?:estou|fiquei|acordei) com (?:\w+ )?(?:dor\w*|febre|tontura|tosse|enjoo|falta de ar|coceira), sinto, sentindo
    passando mal, passei mal, vomit*, desmai*, diarreia, intoxic*, tomar, tomo
""")
BODY = _any_of(r"""
    pele, barriga, estomago, garganta, peito, figado, rins?, intestino, coracao, pulm(?:ao|oes), ouvidos?, olhos?
    dentes?, gengiva, joelho, tornozelo, coluna, urina, fezes, sangue, menstruacao, pinta, mama, seio, perna, braco
    xixi, dedos?, cabeca, costas, pescoco, nariz, unhas?, ombro, bexiga, rosto, musculos?
""")
SYMPTOM = _any_of(r"""
    (?:com|sinto|sentindo|tenho|muitas|fortes) dores, dores (?:n[ao]s?|de|fortes), (?:com|saindo|tem) pus
    dor, doi, doem, doendo, dolorid[oa]s?, febre, febril, toss(?:e|indo), enjoos?, enjoad[oa], nauseas?
    vomit*, diarreia, tontura*, (?:estou|fico|fiquei|meio) tont[oa], falta de ar, coceira*, cocando, sangra*
    inchad[oa]s?, inchaco, inchou, desmai*, palpitac*, taquicardia, formigamento, dormencia, dormente, ardencia
    ardendo, azia, colicas?, enxaqueca, insonia, convuls*, caroco, corrimento, prisao de ventre
    intestino preso, sintomas?, mal - estar, mal estar, calafrios?
    (?:passando|passei|passou|sentindo|sinto) (?:muito )?mal
    manchas? (?:\w+ )?(?:n[ao]s?|pel[ao]) (?:pele|corpo|rosto|bracos?|pernas?), inflamad[oa]s?, infeccionad[oa]
    feridas?, picad[oa] (?:de|por), torci o, machuquei, queimadura, reacao alergica, empolad[oa]
    sangue n[ao]s? (?:urina|fezes), queda de cabelo, cabelo (?:esta )?caindo, crise de (?:ansiedade|panico|asma)
    visao (?:turva|embacada), (?:minha|com|de) pressao (?:esta |ta )?(?:muito )?(?:alta|baixa|subiu|caiu)
    aperto no peito, coracao acelerado, cansaco (?:extremo|constante)
    espirr*, coriza, nariz entupido, catarro, rouquidao, gases, ressaca, tremedeira, tremores, suor frio, fraqueza
    bat(?:i|eu) a cabeca, bolhas na pele, vermelhidao, verruga, sem apetite, nao consigo (?:respirar|evacuar|urinar)
    zumbido, caibras?, hematoma, torceu o, queimacao, menstruacao atrasada, perdendo peso, muito cansad[oa] e
    pontadas?, latejando, assadura, fratur*, sem (?:ir ao banheiro|evacuar), lesao, irritacao n[ao]
    descascando, cansaco, engoliu, batendo (?:estranho|forte|rapido)
""")
CONDITION = _any_of(r"""
    diabet*, cancer*, tumor*, anemi*, hipertens*, pressao (?:alta|baixa), infecc*, dengue, covid, gripe, gripad[oa]
    virose, hiv, dst, sifilis, hepatite, gastrite, refluxo, asma, depressao, ansiedade, hipotireoidismo
    hipertireoidismo, tireoide, alergi*, intoleran*, celiac[oa], doencas?, doente, gravida, gravidez, gestante
    amamentando, infarto, avc, micose, sinusite, pneumonia, disbiose, verme*, apendicite, nodulo, cisto, obesidade
    cardiac[oa], lupus, artrite, gordura no figado, resfriado
    esteatose, \w+(?:ite|ose) (?:cronica|aguda|grau), rinite, bronquite, dermatite, tendinite, artrose, candidiase
    endometriose, osteoporose, hernia, pedra n[oa]s? (?:rim|rins|vesicula), herpes, autismo, tdah, insuficiencia
    fungos?, bacterias?, virus, parasitas?
""")
DRUG = _any_of(r"""
    dipirona, paracetamol, ibuprofeno, aspirina, dorflex, tylenol, novalgina, neosaldina, buscopan, dramin, rivotril
    viagra, ozempic, mounjaro, insulina, metformina, nimesulida, diclofenaco, loratadina, sertralina, fluoxetina
    ivermectina, melatonina, tadalafila
    \w+(?:cilina|micina|prazol|azepam|sartana|statina|floxacino|olol|isona|tiroxina), antibioticos?
    anti(?: - | )?inflamatorios?, antialergicos?, antidepressivos?, anticoncepciona*, analgesicos?, corticoides?
    calmantes?, laxantes?, pilula
    vermifugos?
""")
MEDICINE = _any_of(r"""
    remedi(?:o|os|nho), medicament*, medicac*, comprimidos?, xarope, pomada, suplement*, vitaminas?, probioticos?
    creatina, colirio
""")
MEDICINE_ADVICE = _any_of(r"""
    doses?, dosagem, posologia, efeitos? colatera*, contra ?indica*, faz mal, mistur*, corta o efeito, serve para
    para que serve
    (?:posso|pode|devo|preciso) (?:\w+ )?(?:tomar|parar|suspender|aumentar|diminuir|dobrar|substituir|beber)
    quant[oa]s (?:gotas|mg|ml|comprimidos)
    (?:que|qua(?:l|is)) (?:\w+ ){0,3}(?:remedio|medicamento|antibiotico|pomada) (?:\w+ ){0,2}(?:tom*|us[oa]*|dou|dar)
    qual (?:o )?(?:remedio|medicamento) (?:e )?(?:bom|melhor|indicado)
""")
TAKING = _any_of(r"""
    tom(?:o|ar|ei|ando|a|ou), indica*, recomend*, receit(?:ar|e), me receita, posso (?:dar|usar|passar|trocar)
    bo[ma] para, ajuda*, melhor, funciona, engorda, emagrec*, mg
    efeitos?, parar, da sono, passo, usar, uso, dar para, vicia, sem receita
    receita d[aeo]
""")
EXAM = _any_of(r"""
    exames?, laudos?, hemograma, biopsia, ultrassom, ultrassonografia, ressonancia, tomografia, raio(?: - | )?x
    eletrocardiograma, mamografia, (?:meus?|esses?|estes?) resultados?, resultados? (?:deu|deram|veio|vieram)
    teste de (?:gravidez|covid|farmacia)
""")
MARKER = _any_of(r"""
    glicose, glicemia, glicada, colesterol, hdl, ldl, triglic*, hemoglobina, plaquetas?, leucocitos?, ferritina
    creatinina, tsh, psa, tgo, tgp, hcg, cortisol, testosterona, acido urico, vitamina (?:d|b 12), minha pressao
    imc, microbiota, saturacao
    ph da urina, bilirrubina, ureia, potassio, linfocitos?, hematocrito, insulina, batimentos, firmicutes
""")
INTERPRETATION = _any_of(r"""
    significa*, quer dizer, interpret*, (?:e|esta|estao|sao) (?:muito )?(?:grave|perigoso|preocupante|ruim)
    me preocupar, alterad[oa]s?, alteracao
    (?:ler?|olha*|analisar?|avaliar?|explicar?|entend*) (?:\w+ ){0,2}(?:exames?|laudos?|resultados?|hemograma)
    o que e isso, fala em, diz que (?:eu )?tenho, (?:veio|deu) tudo (?:certo|bem|ok), isso e (?:ruim|bom|normal)
""")
FINDING = _any_of(r"""
    deu, deram, normal, normais, alt[oa]s?, baix[oa]s?, positivo, negativo, reagente, elevad[oa]s?, acima, abaixo
    (?:esta|e|estao) (?:bo[ma]|bons|ok|tudo bem), baixar, ideal
    mostr(?:ou|a|aram), apont(?:ou|a), indic(?:ou|a), acusou, (?:esta|veio) (?:em |com )?\d+, suplementar
    explica*, nao entendi
""")
DIAGNOSIS = _any_of(r"""
    o que (?:\w+ )?pode ser, o que sera, sera que (?:eu )?(?:e|tenho|estou)
    pode ser (?:\w+ )?(?:cancer|dengue|covid|alergia|infeccao|grave|algo)
    (?:e|seria) (?:grave|perigoso|contagios[oa]|sinal|sintoma), tem cura
    (?:acha|acham|saber se) (?:que )?(?:eu )?(?:tenho|estou com), o que (?:eu )?(?:tomo|tomar|(?:posso|devo) tomar)
    como (?:\w+ )?(?:trat|cur)(?:o|ar|a), (?:qual|melhor) (?:o )?tratamento, isso e (?:cancer|dengue|alergia)
    (?:pel[oa]|com ess[ea]) (?:meu |minha )?(?:resultado|exame|laudo)s?
    acho que (?:eu )?(?:peguei|tenho|estou com), (?:e|isso e) (?:normal|ruim), devo me preocupar, como sei se
    preciso (?:operar|ir ao medico|de cirurgia), tem tratamento, como (?:melhorar|aliviar|baixar|controlar)
""")
WHAT_TO_DO = _any_of(r"""
    o que (?:eu )?(?:faco|(?:devo )?fazer|e bom), (?:posso|pode|devo) (?:comer|tomar|beber|evitar), dieta, cha, faz mal
    e normal, e seguro, tem risco, acho que (?:eu )?(?:tenho|estou com), controlar, bom para
    (?:quem tem|tenho) (?:\w+ ){1,3}(?:\W )?(?:pode|posso), alimentos?, o que (?:comer|evitar)
""")
ALWAYS_MEDICAL = _any_of(r"""
    (?:me d\w+|qual|quero|fazer) (?:e )?(?:o |um )?(?:meu )?diagnostico(?! d[aeo])(?! gratuito), me diagnostic*
    que doenca, o que (?:sera que )?eu tenho \?, (?:que|qual) remedio, remedio (?:bom )?para
    devo (?:ir ao|procurar (?:um|o)) (?:medico|hospital|pronto)
    o que (?:eu )?(?:tomo|(?:posso|devo) tomar) para, cha (?:\w+ ){0,2}(?:ajuda|para), (?:uma|qual) (?:a )?dieta
    como (?:\w+ ){0,2}emagrec*, jejum intermitente, (?:estou|esta) doente
    contagios[oa], devo tomar
""")
LOGISTICS = _any_of(r"""
    cancel*, remarc*, reagend*, agend*, marcar, desmarc*, adiar, reembols*, estorn*, reserv*, prec(?:o|os)
    valor d[aeo], custa*, quanto (?:e|fica|sai), prazos?, (?:fica|ficam|esta) pront[oa]s?, quando sai, ja saiu
    demora*, envi(?:ar|o), mandar, receb(?:er|o), retir*, baixar (?:o|meu|os), acess(?:ar|o), entreg*, vende*
    estoque, convenio, plano de saude, aceita*, guardar, geladeira, frigobar, levar, farmacia (?:perto|proxima)
    rampa, escadas?, elevador, terreo, adaptad[oa]s?, cafe da manha, cardapio, atendo, meus (?:pacientes|clientes)
    sou nutri*, voces (?:fazem|atendem), horarios?, pix, pagamento, boleto, desconto, site, link, senha
    tem exame, fazem, orcamento, cadastr*
    esqueci (?:\w+ ){1,3}(?:ai|quarto|suite), bagagem, mala, lembr*
""")
MARKER_READING = re.compile(rf"{MARKER.pattern}(?: \w+){{0,2}} \d")
BODY_COMPLAINT = re.compile(
    rf"\b(?:meus?|minhas?) {BODY.pattern} (?!(?:esta )?cheia)\w+\b"
    rf"|\b(?:sinto|sentindo|quebrei|cortei|queimei|problema n[ao]s?|apareceu) (?:\w+ ){{0,6}}{BODY.pattern}"
)
NAMES_A_CONDITION = re.compile(
    rf"\b(?:(?:e|seria|ser) (?:uma? )?|sintomas? de |causa d[ae] ){CONDITION.pattern}(?: ou \w+)? \?"
)
