# An invented business. Model-written and model-labelled.
articles:
- title: Aluguel do salão
  text: 'Só o espaço, com mesas e cadeiras, custa R$ 2.200,00 de segunda a quinta e R$ 3.500,00 de sexta a domingo. A limpeza está incluída.'
  samples: ['Quanto custa o aluguel do salão?']
  asked: ['quanto é o aluguel do salão?', valor locação espaço, 'por quanto sai apenas o lugar, sem comida?', 'oi to vendo local pro niver da minha mae num sabado, qto ta p alugar']
- title: Capacidade do salão
  text: 'Cabem 180 pessoas sentadas ou 250 em pé.'
  samples: ['Quantas pessoas cabem no salão?']
  asked: ['cabem quantas pessoas?', lotação máxima, 'o espaço comporta 200 convidados?', 'minha familia é enorme kkk uns 170 sentado, sera q cabe']
- title: Preço do buffet
  text: 'O coquetel sai por R$ 75,00 por pessoa e o jantar, por R$ 120,00. O mínimo é de 50 convidados.'
  samples: ['Quanto custa o buffet por pessoa?']
  asked: ['quanto é o buffet por pessoa?', preço buffet, 'qual o valor da comida por cabeça?', 'vai ser umas 80 pessoas c jantar, qto fica o bufe']
- title: Cardápio do buffet
  text: 'O coquetel tem dez tipos de salgados, mini sanduíches e docinhos. O jantar tem entrada, duas carnes, massa, saladas e sobremesa. Os dois incluem água, suco e refrigerante.'
  samples: ['O que tem no cardápio do buffet?']
  asked: ['o que tem no cardápio?', menu jantar, 'quais comidas são servidas aos convidados?', 'to quase fechando o coquetel, vem oq nele? refri ta incluso?']
- title: Restrições alimentares
  text: 'Sim. Preparamos pratos veganos, sem glúten e sem lactose, se você avisar 15 dias antes. A cozinha não é livre de traços de glúten.'
  samples: ['Vocês têm opções para quem tem restrição alimentar?']
  asked: ['tem opção pra restrição alimentar?', cardápio vegano, 'adaptam os pratos pra quem não come carne?', 'minha sobrinha é intolerante a lactose, vcs faz algo separado p ela?']
- title: Agendamento da degustação
  text: 'As degustações são às quartas, às 19h. Reserve por aqui com uma semana de antecedência.'
  samples: ['Como agendo a degustação?']
  asked: ['como marco a degustação?', degustação dias, 'quando posso ir provar a comida?', 'eu e meu noivo qria experimentar os pratos antes, como faz p marca']
- title: Custo da degustação
  text: 'Não, para até duas pessoas. Cada acompanhante a mais paga R$ 45,00.'
  samples: ['A degustação é paga?']
  asked: ['a degustação é cobrada?', valor degustação, 'tem algum custo pra provar o menu?', 'minha mae e minha sogra querem ir junto na degustaçao, elas paga?']
- title: Visita ao espaço
  text: 'Recebemos visitas de terça a sábado, das 10h às 16h, sem agendamento. Em dias de evento, só até o meio-dia.'
  samples: ['Posso visitar o espaço?']
  asked: ['posso visitar o salão?', horário visita, 'dá pra conhecer o lugar pessoalmente antes de decidir?', 'vi as fotos e amei, consigo passar ai quinta p dar uma olhada?']
- title: Reserva da data
  text: 'A data fica garantida com o contrato assinado e um sinal de 30%. Sem isso, seguramos por apenas 3 dias.'
  samples: ['Como faço para reservar a data?']
  asked: ['como reservo a data?', sinal reserva, 'quanto dou de entrada pra garantir o meu dia?', 'decidimos q vai ser ai msm!! oq precisa p segurar o dia 14']
- title: Formas de pagamento
  text: 'Aceitamos Pix, boleto e cartão em até 10 vezes. À vista, há 5% de desconto.'
  samples: ['Quais as formas de pagamento?']
  asked: ['quais formas de pagamento aceitam?', parcela cartão, 'fica mais barato pagando tudo de uma vez?', 'n tenho td agora, da p dividir a festa em qts x']
- title: Prazo de quitação
  text: 'O saldo deve estar pago 10 dias antes do evento. Parcelas no cartão podem vencer depois.'
  samples: ['Até quando preciso quitar a festa?']
  asked: ['até quando tenho que quitar?', prazo quitação, 'posso acertar o restante no dia do evento?', 'ja dei a entrada, o resto tem q ta pago qts dias antes']
- title: Cancelamento da festa
  text: 'Com mais de 90 dias de antecedência, devolvemos 80% do valor pago. Entre 90 e 30 dias, metade. Com menos de 30 dias, não há devolução.'
  samples: ['Se eu cancelar a festa, recebo o dinheiro de volta?']
  asked: ['se cancelar recebo o dinheiro de volta?', multa cancelamento, 'quanto eu perco desistindo do evento?', 'infelizmente n vai ter mais casamento, vcs devolve oq ja paguei?']
- title: Troca de data
  text: 'Sim, uma vez sem custo, avisando 60 dias antes. Depois desse prazo, a taxa é de R$ 500,00.'
  samples: ['Posso mudar a data da festa?']
  asked: ['posso trocar a data?', remarcar evento taxa, 'tem como adiar a comemoração pra outro mês?', 'meu pai vai operar bem na semana da festa, da p jogar mais p frente']
- title: Duração da festa
  text: 'São 5 horas de evento. A festa deve terminar, no máximo, às 3h da manhã.'
  samples: ['Quantas horas dura a festa?']
  asked: ['quantas horas de festa?', horário limite término, 'por quanto tempo o espaço fica à nossa disposição?', 'a galera é animada, pode ir ate q hrs da madrugada']
- title: Hora extra
  text: 'Cada hora adicional custa R$ 450,00, ou R$ 900,00 com o buffet servindo. Pode ser contratada durante o evento.'
  samples: ['Quanto custa a hora extra?']
  asked: ['quanto é a hora extra?', hora adicional valor, 'o que vocês cobram se passarmos do tempo contratado?', 'se tiver bombando e a gnt quiser esticar mais 1h, fica qto']
- title: Crianças na contagem
  text: 'Até 5 anos não pagam. De 6 a 10 anos, pagam metade.'
  samples: ['Criança paga o buffet?']
  asked: ['criança paga?', idade isenção criança, 'os pequenos entram na conta como adultos?', 'na lista tem uns 12 sobrinho de 3 a 8 anos, cobra inteiro deles?']
- title: Bebida alcoólica própria
  text: 'Sim. Cobramos rolha de R$ 20,00 por garrafa de vinho ou destilado. Cerveja não tem taxa.'
  samples: ['Posso levar minha própria bebida alcoólica?']
  asked: ['posso levar bebida alcoólica?', taxa de rolha, 'cobram pra servir o vinho que eu comprar por fora?', 'achei cerveja em promoçao no atacado, pode leva pra festa?']
- title: Decoração
  text: 'Não. Você pode trazer seu decorador ou contratar a nossa, a partir de R$ 1.400,00. É proibido furar as paredes.'
  samples: ['A decoração está incluída?']
  asked: ['a decoração tá inclusa?', decoração valor, 'vocês enfeitam o salão ou fica por minha conta?', 'minha tia é decoradora e qr fazer de presente, pode ser ela?']
- title: Som e música ao vivo
  text: 'DJ e banda são permitidos, por conta do cliente. Temos caixas de som e um microfone. Após a meia-noite, o volume deve ser reduzido.'
  samples: ['Posso levar DJ ou banda?']
  asked: ['pode levar banda?', equipamento de som, 'é permitido música ao vivo?', 'meu primo tem um grupo de pagode, eles pode tocar ai?']
- title: Estacionamento
  text: 'Temos 60 vagas gratuitas. Não há manobrista.'
  samples: ['Tem estacionamento para os convidados?']
  asked: ['tem estacionamento?', vagas carros, 'onde o pessoal deixa os veículos durante a festa?', 'vem mta gente de fora dirigindo, paga p estacionar ai?']
unanswered:
# Near misses
- 'vocês alugam mesas e cadeiras pra usar em outro lugar?'
- 'quanto custa o aluguel de pula-pula?'
- 'quantos metros quadrados tem o salão?'
- 'o salão tem ar condicionado?'
- 'indicam algum salão de beleza por perto?'
- 'quanto custa o buffet de churrasco?'
- 'qual o preço do buffet de café da manhã?'
- 'quanto é o cento de salgados pra retirar?'
- 'posso levar pra casa a comida que sobrar?'
- 'vocês imprimem o cardápio personalizado?'
- 'quanto tempo dura a degustação?'
- 'fazem cartão de visita?'
- 'tem gerador reserva se faltar luz?'
- 'pega sinal de celular aí?'
- 'vocês fazem o cartão de agradecimento dos convidados?'
- 'tem desconto pra igreja?'
- 'tem monitor pra cuidar das crianças?'
- 'tem cadeirão pra criança?'
- 'quanto custa um garçom extra?'
- 'quanto custa o open bar?'
- 'qual marca de refrigerante vocês servem?'
- 'quanto cobra um DJ?'
- 'quem paga a taxa do ecad da música?'
- 'que horas o decorador pode entrar pra montar?'
- 'quais flores vocês usam na decoração?'
- 'o estacionamento é coberto?'
- 'tem vaga de garçom?'
- 'tem sala pra troca de roupa da noiva?'
- 'vendem ingresso pra festa de réveillon?'
- 'as mesas são redondas ou quadradas?'
# Subjects the base lacks
- 'qual o endereço?'
- 'tem piscina?'
- 'vocês têm fotógrafo?'
- 'pode soltar fogos?'
- 'tem banheiro acessível?'
- 'aceitam cachorro?'
- 'emitem nota fiscal?'
- 'tem hotel perto?'
- 'vocês têm alvará dos bombeiros?'
- 'acharam um paletó cinza aí?'
# Statements
- a degustação de ontem estava uma delícia
- a decoração ficou linda, obrigada
- paguei o boleto hoje de manhã
- todo mundo elogiou o buffet
- as crianças se divertiram muito
- fizemos a visita sábado e meu noivo gostou
- a banda do meu casamento era ótima
- achei o estacionamento bem organizado
- já mostrei o cardápio pra minha mãe
- minha prima alugou o salão ano passado
