# An invented business. Model-written and model-labelled.
articles:
- title: Acesso
  text: Membros entram 24 horas por dia, com biometria. Visitantes, das 8h às 18h.
  samples: ['Qual o horário de funcionamento?', 'Posso entrar de madrugada?']
  asked: ['funciona 24h?', da p ir domingo, visitante entra ate q horas, fica aberto a noite]
- title: Diária
  text: A diária na mesa compartilhada custa R$ 60,00.
  samples: ['Quanto custa um dia?', 'Tem day pass?']
  asked: ['queria usar so hj, qto fica', valor da diaria, 'tem avulso?', preço de um dia na mesa]
- title: Sala de reunião
  text: A sala de reunião comporta 10 pessoas, tem TV e custa R$ 70,00 por hora.
  samples: ['Vocês alugam sala de reunião?', 'Quantas pessoas cabem na sala?']
  asked: [preciso de um lugar p reunir com cliente, 'cabe 8 na sala?', qto a hora da sala, a sala tem tv p apresentar]
- title: Internet
  text: A conexão é de fibra, com 600 mega e link reserva.
  samples: ['A internet é boa?', 'Tem Wi-Fi?']
  asked: [qual a velocidade do wifi, 'a net cai mto?', da pra fazer videochamada sem travar, tem internet ai]
- title: Café e copa
  text: Café, chá e água são à vontade. A copa tem geladeira e micro-ondas.
  samples: ['Tem café?', 'Posso esquentar minha comida?']
  asked: [da p levar marmita, o cafezinho é gratis, tem microondas, 'tem cozinha?']
- title: Endereço fiscal
  text: O endereço fiscal custa R$ 110,00 por mês e inclui o recebimento de correspondência.
  samples: ['Posso registrar minha empresa aí?', 'Vocês recebem correspondência?']
  asked: [queria usar o endereço de vcs no meu cnpj, tem escritorio virtual, 'recebem cartas e encomendas p mim?',
    valor endereço fiscal]
- title: Impressões
  text: A impressão custa R$ 0,50 por página em preto e branco e R$ 2,00 em cores.
  samples: ['Tem impressora?', 'Quanto custa imprimir?']
  asked: [preciso imprimir um documento, 'tira xerox?', imprime colorido, qto a folha impressa]
- title: Acessibilidade
  text: O prédio tem elevador, rampa e banheiro adaptado.
  samples: ['O espaço é acessível?', 'Tem acesso para cadeirante?']
  asked: ['uso cadeira de rodas consigo entrar?', tem estrutura p pcd, meu socio tem mobilidade reduzida, 'so tem
      escada?']
- title: Bicicletário e garagem
  text: O bicicletário é gratuito. A garagem custa R$ 25,00 por dia.
  samples: ['Tem estacionamento?', 'Onde deixo a bicicleta?']
  asked: [vou de bike tem onde prender, tem vaga p carro, qto custa estacionar, 'garagem é paga?']
- title: Animais
  text: Não é permitida a entrada de animais, exceto cães-guia.
  samples: ['Posso levar meu pet?', 'Aceitam cachorro?']
  asked: [minha gatinha pode ficar cmg, 'pode bicho?', é petfriendly, queria ir c meu cachorrinho]
- title: Reembolso
  text: Reservas desmarcadas até a véspera são estornadas em 5 dias úteis.
  samples: ['Como cancelo uma reserva?', 'Vocês devolvem o dinheiro?']
  asked: ['se eu desistir recebo de volta?', qto tempo p cair o estorno, 'surgiu um imprevisto, perco o valor?',
    ate qnd posso cancelar]
- title: Como chegar
  text: Estamos na Rua Augusta, 1500, a duas quadras da estação Consolação.
  samples: ['Qual o endereço?', 'Fica perto do metrô?']
  asked: [onde é, localizaçao, qual estaçao desço, vcs sao de onde]
unanswered: [tem chuveiro, tem estudio de podcast, alugam notebook, tem contador ai, aceita cartao, pode fumar,
  tem auditorio p 100 pessoas, tem creche, vaga de recepcionista, tem academia no predio, quanto custa o almoço,
  tem armario com chave, fazem happy hour, posso dormir ai, tem unidade no rio, tem carregador p carro eletrico,
  vendem cadeira usada, tem motoboy, quanto custa abrir um mei, tem ar condicionado, tem desconto p ong, qual a
    altura do predio, tem piscina, vcs investem em startup, quanto custa o plano de membro, quanto custa a mesa
    por mês, qual a senha da internet, que horas fecha a garagem, quantos andares tem o prédio, quero fazer uma
    reserva, tem sala privativa, 'a tv tem chromecast?', qual a marca do café, quanto custa o metrô, onde fica o
    banheiro, minha biometria não funciona]
