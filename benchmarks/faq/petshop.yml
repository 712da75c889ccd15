# An invented business. Model-written and model-labelled.
articles:
- title: Banho e tosa
  text: O banho custa de R$ 50,00 a R$ 90,00, conforme o porte. A tosa custa mais R$ 40,00.
  samples: ['Quanto custa o banho?', 'Vocês fazem tosa?', 'Qual o preço para cachorro grande?']
  asked: [qto ta o banho p shih tzu, queria cortar o pelo do meu poodle, valor banho e tosa, 'vcs lavam cachorro?']
- title: Leva e traz
  text: Buscamos e devolvemos o animal em casa num raio de 5 km, por R$ 15,00.
  samples: ['Vocês buscam o pet em casa?', 'Tem táxi dog?']
  asked: ['vcs vem pegar ele aqui?', tem leva e tras, 'nao tenho como levar, buscam?', qual a taxa pra buscar]
- title: Vacinas
  text: Aplicamos as vacinas V10, antirrábica e da gripe, sem hora marcada.
  samples: ['Quais vacinas vocês aplicam?', 'Precisa agendar a vacina?']
  asked: [tem vacina de raiva, da pra vacinar meu filhote ai, 'aplica v10?', 'oi, vcs dao vacina']
- title: Hotelzinho
  text: A diária do hotel para cães custa R$ 80,00. É preciso apresentar a carteira de vacinação.
  samples: ['Vocês hospedam cachorro?', 'Quanto é a diária do hotel?']
  asked: ['vou viajar, posso deixar meu dog ai uns dias?', tem hospedagem, valor da diaria, oq precisa p ficar no
      hotelzinho]
- title: Horários
  text: Abrimos todos os dias, das 8h às 20h, inclusive em feriados.
  samples: ['Que horas vocês abrem?', 'Abre no domingo?']
  asked: [ate q horas fica aberto, vcs tao funcionando hj, horario de vcs, 'fecha pro almoço?']
- title: Entrega de ração
  text: Entregamos ração no mesmo dia para pedidos feitos até as 16h. A entrega é grátis acima de R$ 100,00.
  samples: ['Vocês entregam ração?', 'Qual a taxa de entrega?']
  asked: [tem delivery, 'se eu pedir agora chega hj?', cobra frete, 'mandam a racao aqui em casa?']
- title: Castração
  text: A castração é feita às quartas, com jejum de 8 horas. O valor depende do peso.
  samples: ['Vocês fazem castração?', 'Precisa de jejum para castrar?']
  asked: [queria castrar minha gata, que dia tem castraçao, 'castra macho?', ele pode comer antes da castracao]
- title: Formas de pagamento
  text: Pix, débito ou crédito em até 3 parcelas. Não aceitamos cheque.
  samples: ['Como posso pagar?', 'Aceitam cartão?']
  asked: ['divide no cartao?', pode ser no pix, aceita cheque, 'tem maquininha?']
- title: Programa de fidelidade
  text: A cada dez banhos, o próximo é por nossa conta.
  samples: ['Tem cartão fidelidade?', 'Ganho algum banho grátis?']
  asked: [como funciona a fidelidade, 'cliente frequente ganha alguma coisa?', depois de quantos banhos ganho um,
    tem programa de pontos]
- title: Onde estamos
  text: Rua das Acácias, 45, bairro Floresta, Belo Horizonte.
  samples: ['Qual o endereço?', 'Onde fica a loja?']
  asked: [onde vcs ficam, passa o endereco, me manda a localizacao, fica em qual cidade]
- title: Trocas
  text: Acessórios sem uso podem ser trocados em 7 dias, com a nota fiscal.
  samples: ['Posso trocar um produto?', 'Qual o prazo de troca?']
  asked: ['a coleira ficou pequena, e agora', quero devolver a caminha q comprei, 'faz troca?', comprei o tamanho
      errado]
unanswered: [vcs fazem adestramento, tem filhote pra vender, quanto custa a consulta com veterinario, vende aquario,
  fazem ultrassom, tem estacionamento, quanto é o saco de golden 15kg, atendem cavalo, tem cremação, 'colocam microchip?',
  vaga de emprego pra tosador, tem plano de saude pet, vcs passeiam com o cachorro, aceitam doação de ração, fazem
    limpeza de tartaro, tem feira de adoção, qual o cnpj de vcs, vende antipulgas, tem wifi ai, fazem festa de aniversario
    pra cachorro, quanto custa a coleira, vcs tem franquia, que horas é o jogo hoje, onde fica o banco mais perto,
  quanto custa a vacina, qual o preço da ração, quanto tempo demora o banho, que horas é o checkout do hotel, quais
    marcas de ração vocês têm, quanto custa a carteira de vacinação, 'vocês emitem nota fiscal?', 'tem câmera no
    hotel?', qual shampoo usam no banho, quanto custam os acessórios, meu cachorro late muito, qual o peso ideal
    do gato]
