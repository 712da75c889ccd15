# An invented business. Model-written and model-labelled.
articles:
- title: Hemograma
  text: 'Hemograma. Preço: R$ 28,00. Prazo: 1 dia útil. Jejum: não precisa.'
  samples: [Hemograma]
  asked: [hemograma completo, valor hemograma, 'quanto custa o exame que conta plaquetas e leucócitos?', 'bom dia a medica pediu um emograma, qto fica']
- title: Glicemia de jejum
  text: 'Glicemia de jejum. Preço: R$ 14,00. Prazo: 1 dia útil. Jejum: 8 horas.'
  samples: [Glicemia de jejum]
  asked: [glicemia em jejum, preço glicemia, 'quanto sai pra medir o açúcar no sangue?', 'vou fazer o de glicose amanha cedo, fico qtas hrs sem comer']
- title: Hemoglobina glicada
  text: 'Hemoglobina glicada. Preço: R$ 42,00. Prazo: 2 dias úteis. Jejum: não precisa.'
  samples: [Hemoglobina glicada]
  asked: [exame de hemoglobina glicada, glicada valor, 'qual o preço do HbA1c?', 'sou diabetico e o dr pediu a glicada, fica pronta em qts dias']
- title: Colesterol total e frações
  text: 'Colesterol total e frações. Preço: R$ 45,00. Prazo: 1 dia útil. Jejum: 12 horas.'
  samples: [Colesterol total e frações]
  asked: [colesterol e frações, colesterol preço, 'quanto pago pra dosar HDL e LDL?', 'oi meu marido vai fazer o de colestrol, precisa ta em jejum?']
- title: TSH
  text: 'TSH. Preço: R$ 36,00. Prazo: 2 dias úteis. Jejum: 4 horas.'
  samples: [TSH]
  asked: [exame TSH, tsh prazo, 'quanto custa a dosagem do hormônio tireoestimulante?', 'trato da tireoide e preciso repetir o tsh, ta qto ai']
- title: Vitamina D
  text: 'Vitamina D. Preço: R$ 78,00. Prazo: 4 dias úteis. Jejum: não precisa.'
  samples: [Vitamina D]
  asked: [exame de vitamina D, vit d valor, 'vocês dosam 25-hidroxivitamina D?', 'a nutri mandou ver minha vitamina d, demora mto p sair?']
- title: Vitamina B12
  text: 'Vitamina B12. Preço: R$ 56,00. Prazo: 3 dias úteis. Jejum: 8 horas.'
  samples: [Vitamina B12]
  asked: [dosagem de vitamina B12, b12 preço, 'quanto é o exame de cobalamina?', 'virei vegana e qria ver como ta minha b12, tem q ir de jejum?']
- title: Beta HCG
  text: 'Beta HCG. Preço: R$ 48,00. Prazo: no mesmo dia. Jejum: não precisa.'
  samples: [Beta HCG]
  asked: [exame beta hcg, bhcg valor, 'quanto custa o teste de gravidez pelo sangue?', 'moça minha menstruaçao ta atrasada, o beta sai hj msm?']
- title: Urina tipo 1
  text: 'Urina tipo 1. Preço: R$ 20,00. Prazo: 1 dia útil. Jejum: não precisa.'
  samples: [Urina tipo 1]
  asked: [exame de urina tipo 1, EAS preço, 'qual o valor do sumário de urina?', 'to c ardencia e pediram exame de urina simples, qto é']
- title: PSA total
  text: 'PSA total. Preço: R$ 52,00. Prazo: 2 dias úteis. Jejum: 4 horas.'
  samples: [PSA total]
  asked: [exame PSA, psa valor, 'quanto custa o exame de sangue da próstata?', 'meu pai tem 60 anos e o uro pediu psa, fica pronto qnd']
- title: Horário de coleta
  text: 'Coletamos de segunda a sexta, das 6h30 às 11h, e aos sábados, das 7h às 10h. Não abrimos em domingos e feriados.'
  samples: ['Qual o horário de coleta?']
  asked: ['qual o horário da coleta?', coleta sábado, 'até que horas posso chegar pra tirar sangue?', 'entro no trabalho 7h30, q hrs vcs começam a colher']
- title: Agendamento na unidade
  text: 'Não. Na unidade, o atendimento é por ordem de chegada.'
  samples: ['Preciso agendar para fazer exame?']
  asked: ['precisa agendar o exame?', ordem de chegada, 'é só aparecer aí ou tem que reservar horário?', 'qria ir ai amanha tirar sangue, tem q marca antes?']
- title: Pedido de coleta domiciliar
  text: 'Envie o endereço e a foto do pedido médico até as 16h do dia anterior. Atendemos apenas na área urbana.'
  samples: ['Como solicito a coleta domiciliar?']
  asked: ['como peço coleta domiciliar?', agendar coleta em casa, 'alguém pode vir tirar sangue na minha residência?', 'minha vó é acamada e n consegue ir ai, como faço p vcs virem']
- title: Taxa da coleta domiciliar
  text: 'Custa R$ 35,00 por endereço, além dos exames. Maiores de 70 anos não pagam.'
  samples: ['Quanto custa a coleta domiciliar?']
  asked: ['quanto é a coleta domiciliar?', taxa domicílio, 'cobram a mais pra vir até a minha casa?', 'somos 2 aqui p colher em casa, paga o deslocamento 2x?']
- title: Resultado pela internet
  text: 'Entre no nosso site com o protocolo e a senha impressos no comprovante. O laudo pode ser baixado em PDF.'
  samples: ['Como vejo o resultado pela internet?']
  asked: ['como vejo meu resultado na internet?', resultado online, 'onde baixo o laudo em pdf?', 'fiz exame segunda e n qria ir ate ai, da p ver pelo cel?']
- title: Perda do protocolo
  text: 'Mande uma foto do seu documento por aqui, e geramos uma nova senha em até 2 horas.'
  samples: ['Perdi o protocolo e a senha, o que faço?']
  asked: ['perdi o protocolo, o que faço?', recuperar senha resultado, 'sumiu o comprovante com meu código de acesso, como consigo outro?', 'lavei a calça c o papelzinho da senha dentro kkk e agr']
- title: Retirada do resultado por terceiros
  text: 'Sim, com o protocolo e um documento com foto. Laudos de HIV são entregues somente ao paciente.'
  samples: ['Outra pessoa pode retirar meu resultado?']
  asked: ['outra pessoa pode pegar o resultado?', retirada por terceiros, 'meu marido consegue buscar o laudo no meu lugar?', 'minha mae fez exame ai e ta viajando, eu posso pega pra ela?']
- title: Convênios aceitos
  text: 'Atendemos Vida Serrana, Saúde Ipê e Plano Alvorada. Não atendemos pelo SUS.'
  samples: ['Quais convênios vocês aceitam?']
  asked: ['quais convênios aceitam?', atende sus, 'consigo fazer pelo meu plano de saúde?', 'oi tenho o vida serrana pela firma, passa ai?']
- title: Pedido médico
  text: 'Não, se for particular. Pelo convênio, é obrigatório e deve ter sido emitido há no máximo 60 dias.'
  samples: ['Preciso de pedido médico?']
  asked: ['precisa ter pedido médico?', validade pedido médico, 'posso fazer exame por conta própria, sem requisição?', 'a guia q o dr me deu ja tem 3 meses, ainda vale no convenio?']
- title: Formas de pagamento
  text: 'Aceitamos dinheiro, Pix e cartão. Acima de R$ 150,00, parcelamos em até 3 vezes.'
  samples: ['Quais as formas de pagamento?']
  asked: ['quais formas de pagamento aceitam?', aceita pix, 'dá pra dividir o total no crédito?', 'meus exames deu 400 reais, vcs parcela em qts x']
- title: Água durante o jejum
  text: 'Sim, em pequena quantidade. Café, chá, suco, bala e chiclete quebram o jejum.'
  samples: ['Posso beber água durante o jejum?']
  asked: ['pode beber água no jejum?', café quebra jejum, 'se der sede antes de tirar sangue, o que posso tomar?', 'masquei um chiclete agr sem pensar, estraguei o jejun?']
- title: Remédios antes do exame
  text: 'Não suspenda nada sem orientação do seu médico. Informe na recepção tudo o que você usa.'
  samples: ['Posso tomar meus remédios antes do exame?']
  asked: ['posso tomar remédio antes do exame?', suspender medicamento, 'tenho que parar a medicação de uso contínuo pra colher?', 'tomo losartana td dia cedo, amanha tomo normal ou espero tirar o sangue']
- title: Como colher a urina
  text: 'Use a primeira urina da manhã. Faça a higiene, despreze o primeiro jato e colha o restante em frasco estéril. Entregue em até 2 horas.'
  samples: ['Como faço a coleta de urina?']
  asked: ['como fazer a coleta da urina?', preparo coleta urina, 'tem que ser o primeiro xixi do dia?', 'enchi o potinho de xixi as 6h, tenho qto tempo p levar ai']
- title: Frasco coletor
  text: 'Sim, de graça, na recepção. Também aceitamos o de farmácia, desde que seja estéril.'
  samples: ['Vocês fornecem o frasco para a coleta?']
  asked: ['vocês fornecem o frasco?', pote coletor grátis, 'pego o recipiente aí ou tenho que comprar?', 'ja tenho um potinho da farmacia lacrado aqui, serve esse?']
- title: Coleta infantil
  text: 'Sim, desde recém-nascidos, com equipe treinada. Menores de 18 anos devem vir com um responsável.'
  samples: ['Vocês fazem coleta em crianças?']
  asked: ['fazem coleta em criança?', coleta bebê, 'adolescente pode ir tirar sangue sozinho?', 'minha nenem tem 5 meses, vcs tem gente q sabe colher dela?']
- title: Declaração de comparecimento
  text: 'Emitimos a declaração com o horário em que você esteve aqui. Não damos atestado para o dia inteiro.'
  samples: ['Vocês dão declaração de comparecimento?']
  asked: ['dão declaração de comparecimento?', atestado de horas, 'consigo um papel pra justificar o atraso no trabalho?', 'meu chefe é chato, vcs dao algo provando q eu tava ai?']
unanswered:
# Near misses
- 'quanto custa o exame de vitamina C?'
- vitamina B6
- 'qual o valor da vitamina A?'
- preço do T4 livre
- 'quanto é o PSA livre?'
- insulina de jejum valor
- 'fazem curva glicêmica?'
- 'quanto custa eletroforese de hemoglobina?'
- 'qual o preço da hemocultura?'
- 'quanto custa urina de 24 horas?'
- urocultura prazo
- 'qual o valor do FSH?'
- beta 2 microglobulina
- 'quanto custa bilirrubina total e frações?'
- 'quanto é o exame de HIV?'
- 'meu tsh deu 7, isso é alto?'
- 'o que comer pra baixar o colesterol?'
- 'qual a dose de vitamina D que devo tomar?'
- 'vocês aplicam injeção de b12?'
- 'como faço a coleta de fezes?'
- 'posso colher urina menstruada?'
- 'fazem análise de água de poço?'
- 'vocês vendem remédio?'
- 'tem médico aí pra consulta?'
- 'quanto custa a mensalidade do plano alvorada?'
- 'vocês têm cartão de desconto?'
- 'o resultado pode ser emitido em inglês?'
- 'quantas horas de jejum pra endoscopia?'
- 'fazem coleta em cachorro?'
- 'posso abater os exames na declaração do imposto de renda?'
# Subjects the base lacks
- 'tem estacionamento?'
- 'onde fica o laboratório?'
- 'fazem ultrassom?'
- 'tem vacina da gripe?'
- 'aceitam estagiário de biomedicina?'
- 'tem rampa pra cadeirante?'
- 'fazem teste de paternidade?'
- 'qual a senha do wifi?'
- 'posso ir na academia antes?'
- 'como faço uma reclamação na ouvidoria?'
# Statements
- meu hemograma deu tudo normal
- a moça da coleta tem a mão muito leve
- já peguei o resultado, obrigada
- o beta deu positivo, estamos muito felizes
- comecei a tomar vitamina D semana passada
- deixei o frasco na recepção hoje cedo
- paguei no pix quando estive aí
- minha avó adorou a coleta domiciliar
- colesterol alto é de família aqui em casa
- entreguei a declaração no RH ontem
