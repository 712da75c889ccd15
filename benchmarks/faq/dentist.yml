# An invented business. Model-written and model-labelled.
articles:
- title: Horário de funcionamento
  text: Atendemos de segunda a sexta, das 8h às 18h, e aos sábados até o meio-dia.
  samples: ['Qual o horário da clínica?', 'Vocês abrem no sábado?', 'Até que horas atendem?']
  asked: [que hrs vcs fecham, 'boa tarde, ta aberto agora?', funciona domingo, 'abre no feriado?']
- title: Localização
  text: A clínica fica na Avenida Brasil, 900, sala 12, em Campinas, ao lado do metrô.
  samples: ['Onde fica a clínica?', 'Qual o endereço?', 'Como chego aí?']
  asked: [vcs ficam aonde, manda a loc pfv, em q bairro é o consultorio, 'qual a rua mesmo?']
- title: Convênios
  text: Aceitamos Amil Dental, OdontoPrev e Bradesco Dental.
  samples: ['Quais convênios vocês aceitam?', 'Atendem pelo meu plano?']
  asked: ['oi atende amil?', 'tenho plano odontologico da empresa, serve?', vcs pegam convenio, 'odontoprev passa
      ai?']
- title: Clareamento
  text: O clareamento a laser custa R$ 900,00 e é feito em três sessões.
  samples: ['Quanto custa o clareamento?', 'Vocês fazem clareamento dental?']
  asked: [queria deixar os dentes mais brancos, valor do clariamento, qnts sessoes pra clarear, 'faz clareamento
      a laser?']
- title: Primeira avaliação
  text: A primeira avaliação é gratuita e dura cerca de 30 minutos.
  samples: ['A avaliação é paga?', 'Quanto tempo dura a primeira consulta?']
  asked: ['cobram pra fazer orçamento?', 'a primeira consulta paga?', avaliaçao é de graça, 'demora mto a avaliacao?']
- title: Pagamento
  text: Aceitamos dinheiro, Pix e cartão. Tratamentos podem ser divididos em até 10 vezes.
  samples: ['Quais as formas de pagamento?', 'Posso parcelar o tratamento?']
  asked: [da p parcelar, 'passa credito?', bom dia! aceita pix ne, faz em qts x]
- title: Faltas e remarcação
  text: Para remarcar, avise com 24 horas de antecedência. Faltas sem aviso têm multa de R$ 50,00.
  samples: ['Como remarco minha consulta?', 'O que acontece se eu faltar?']
  asked: ['nao vou conseguir ir amanha, posso mudar o dia?', se eu nao aparecer pago alguma coisa, tem multa por
      falta, como faz p reagendar]
- title: Atendimento infantil
  text: Temos odontopediatra para crianças a partir de 2 anos, às terças e quintas.
  samples: ['Vocês atendem crianças?', 'Tem dentista infantil?']
  asked: [meu filho de 4 anos pode ser atendido ai, 'atende bebe?', tem odontopediatra, queria levar minha filha
      pequena]
- title: Urgências
  text: 'Em caso de urgência fora do expediente, ligue para o plantão: (19) 3555-0100.'
  samples: ['Vocês têm plantão?', 'Atendem emergência à noite?']
  asked: [tem atendimento de emergencia, quebrei o dente de madrugada pra quem ligo, numero do plantao, 'atendem
      urgencia?']
- title: Aparelho ortodôntico
  text: A manutenção do aparelho fixo custa R$ 120,00 por mês. A instalação não é cobrada.
  samples: ['Quanto custa o aparelho?', 'Qual o valor da manutenção?']
  asked: [qto fica p colocar aparelho, mensalidade do aparelho, 'vcs trabalham com ortodontia?', 'paga pra instalar
      o aparelho?']
- title: Estacionamento
  text: Não temos estacionamento próprio. Há um conveniado na esquina, por R$ 8,00.
  samples: ['Tem estacionamento?', 'Onde deixo o carro?']
  asked: ['vou de carro, tem onde parar?', tem vaga ai, 'estacionamneto é pago?', da pra deixar a moto em algum
      lugar]
unanswered: [quanto custa o implante, 'vcs fazem canal?', qual o valor da limpeza, tem wifi na sala de espera, fazem
    botox, 'extrai siso?', quanto é a lente de contato dental, tem elevador pra cadeirante, emitem nota fiscal,
  vcs tão contratando recepcionista, 'dão atestado?', aceita bitcoin, tem raio x ai, qual o nome do dentista, atendem
    em domicilio, vende escova eletrica, tem desconto pra estudante, posso levar meu cachorro, qual o instagram
    de vcs, fazem dentadura, tem anestesia geral, quanto custa uma restauração, que horas passa o onibus, onde fica
    o cartorio, quanto custa a consulta da criança, quanto custa o atendimento de urgência, qual o valor do plano
    da amil, quanto tempo dura o tratamento com aparelho, que horas fecha o estacionamento, quero uma consulta,
  'o clareamento estraga o dente?', qual o telefone da odontoprev, tem aparelho invisível, que horas abre o metrô,
  vocês fazem cirurgia a laser, quanto custa o tratamento]
