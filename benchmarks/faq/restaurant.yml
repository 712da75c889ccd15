# An invented business. Model-written and model-labelled.
articles:
- title: Horário
  text: Servimos almoço de terça a domingo, das 11h30 às 15h, e jantar de quinta a sábado, das 19h às 23h.
  samples: ['Que horas vocês abrem?', 'Abrem para o jantar?']
  asked: ['abre segunda?', ate q hrs serve almoço, vcs funcionam a noite, ta aberto hj]
- title: Reservas de mesa
  text: Reservamos mesas para grupos de 6 ou mais pessoas, com tolerância de 15 minutos.
  samples: ['Precisa reservar?', 'Como reservo uma mesa?']
  asked: ['somos em 10, guarda uma mesa?', faz reserva p casal, se eu atrasar perco a mesa, da pra reservar]
- title: Opções vegetarianas
  text: Temos pratos veganos, vegetarianos e sem glúten, marcados no cardápio.
  samples: ['Tem opção vegana?', 'Há pratos sem glúten?']
  asked: ['nao como carne, tem algo p mim', 'minha mae é celiaca, tem opção', tem comida vegetariana, 'prato vegano
      tem?']
- title: Taxa de rolha
  text: Você pode trazer o seu vinho. A taxa de rolha é de R$ 45,00 por garrafa.
  samples: ['Posso levar meu vinho?', 'Quanto é a rolha?']
  asked: ['cobra rolha?', pode levar bebida de casa, se eu levar um espumante paga quanto, taxa de rolha valor]
- title: Espaço kids
  text: Temos brinquedoteca com monitora nos fins de semana, e cadeirões para bebês.
  samples: ['Tem espaço para crianças?', 'Tem cadeirinha de bebê?']
  asked: [tem parquinho, 'meus filhos tem onde brincar?', tem area kids, tem cadeirao]
- title: Delivery
  text: Entregamos pelo iFood num raio de 6 km. Também é possível retirar no balcão.
  samples: ['Vocês fazem entrega?', 'Posso pedir para viagem?']
  asked: ['tao no ifood?', 'manda aqui em casa?', posso pedir e passar pra pegar, tem tele entrega]
- title: Música ao vivo
  text: Às sextas há samba ao vivo a partir das 20h. O couvert artístico é de R$ 12,00.
  samples: ['Tem música ao vivo?', 'Cobra couvert?']
  asked: [vai ter show sexta, qto é o couver, que dia tem banda, tem som ao vivo hj]
- title: Vale-refeição
  text: Aceitamos Alelo, Sodexo, VR e Ticket, além de Pix e cartões.
  samples: ['Aceitam vale-refeição?', 'Quais as formas de pagamento?']
  asked: [passa alelo, aceita vr, posso pagar no debito, 'pix pode?']
- title: Aniversariantes
  text: O aniversariante ganha uma sobremesa. Pode trazer bolo, sem taxa.
  samples: ['Aniversariante ganha alguma coisa?', 'Posso levar bolo?']
  asked: ['é meu niver, tem cortesia?', pode levar o bolo, queria comemorar meu aniversario ai, tem brinde p aniversariante]
- title: Pets
  text: Cães na guia são bem-vindos na varanda.
  samples: ['Aceitam animais?', 'Posso ir com meu cachorro?']
  asked: ['é pet friendly?', meu dog pode entrar, da pra levar meu bichinho, 'vou com meu golden, tudo bem?']
- title: Manobrista
  text: Temos serviço de valet por R$ 20,00.
  samples: ['Tem estacionamento?', 'Quanto custa o valet?']
  asked: [onde deixo o carro, tem manobrista, tem lugar pra estacionar, qto é o valet]
- title: Internet
  text: A rede é Cantina e a senha está impressa no cardápio.
  samples: ['Tem Wi-Fi?', 'Qual a senha da internet?']
  asked: [senha do wifi, tem net ai, como conecto no wi fi, tem wireless p cliente]
unanswered: [quanto custa a feijoada, tem rodizio de pizza, fazem buffet de casamento, tem area de fumante, qual
    o endereço, passa o jogo do flamengo ai, tem rampa p cadeira de rodas, 'precisa de garçom?', vendem marmita
    congelada, tem chopp artesanal, pode ir de bermuda, tem ar condicionado, esqueci meu guarda chuva ai, quem é
    o chef, tem cafe da manha, quanto é a caipirinha, dao aula de culinaria, sou fornecedor de bebidas com quem
    falo, tem vista pro mar, cobram 10% do garçom, tem sushi, tem hotel perto, aceita dolar, me passa a receita
    do pudim, quanto custa o almoço, qual o preço do prato vegano, me manda o cardápio, quanto custa a garrafa de
    vinho da casa, quanto tempo demora a entrega, quanto custa a sobremesa, quem é o cantor de sexta, o que tem
    no jantar, vocês vendem bolo, qual a taxa de entrega, quantas mesas tem, tem guia turístico]
