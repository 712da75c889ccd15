# An invented business. Model-written and model-labelled.
articles:
- title: Diária da Suíte Maresia
  text: "R$ 480,00 para o casal na baixa temporada e R$ 650,00 de dezembro a fevereiro."
  samples: ["Quanto custa a diária da Suíte Maresia?"]
  asked: ["quanto custa a Suíte Maresia?", "valor maresia", "Por quanto sai uma noite na Maresia em janeiro?", "oii vi a maresia no insta e amei, qto ta pra casal?"]
- title: Camas e capacidade da Suíte Maresia
  text: "Acomoda somente duas pessoas, em uma cama king. Não há espaço para colchão extra."
  samples: ["Quantas pessoas cabem na Suíte Maresia?"]
  asked: ["quantas pessoas cabem na maresia?", "cama maresia tamanho", "Três adultos conseguem dormir na Maresia?", "vamos eu meu marido e minha irma, da p por um colchao a mais na marezia?"]
- title: Hidromassagem da Suíte Maresia
  text: "Sim, para duas pessoas, com água aquecida e sais de banho. O uso já está na diária. Pedimos que o motor fique desligado depois das 23h."
  samples: ["A Suíte Maresia tem hidromassagem?"]
  asked: ["a maresia tem hidro?", "banheira maresia", "A jacuzzi da suíte é aquecida?", "é nosso aniversario de casamento e queria mto quarto c banheira, a maresia tem ne?"]
- title: Vista da Suíte Maresia
  text: "Fica no segundo andar, com varanda privativa de frente para o mar. Dá para ver o sol nascer da cama."
  samples: ["A Suíte Maresia tem vista para o mar?"]
  asked: ["a maresia tem vista pro mar?", "varanda maresia", "O que se enxerga da janela da Maresia?", "queria acorda olhando o mar rs, na suite maresia da p ver msm ou é so de ladinho?"]
- title: Climatização da Suíte Maresia
  text: "Tem ar-condicionado split, quente e frio, com controle individual."
  samples: ["ar condicionado maresia"]
  asked: ["tem ar condicionado na maresia?", "split maresia", "A Suíte Maresia é climatizada?", "vamos em julho e sou mto friorenta, o ar da maresia esquenta tb?"]
- title: Diária do Chalé Jabuticaba
  text: "R$ 590,00 na baixa temporada e R$ 790,00 de dezembro a fevereiro, para até quatro hóspedes. O quinto paga R$ 90,00 por noite."
  samples: ["Quanto custa a diária do Chalé Jabuticaba?"]
  asked: ["quanto é a diária do chalé?", "preço jabuticaba", "Quanto vou gastar por noite ficando no chalé?", "boa tarde somos em 4, qnt fica o chale jaboticaba em maio"]
- title: Camas e capacidade do Chalé Jabuticaba
  text: "Recebe até cinco pessoas. Há uma cama queen no térreo e três de solteiro no mezanino, que não é indicado para menores de seis anos."
  samples: ["Quantas pessoas cabem no Chalé Jabuticaba?"]
  asked: ["quantas pessoas cabem no chalé?", "camas jabuticaba", "O chalé comporta uma família de cinco?", "vou c minha esposa e 3 filhos adolecentes, tem cama p todo mundo no jabuticaba?"]
- title: Cozinha do Chalé Jabuticaba
  text: "Sim, com fogão de duas bocas, geladeira, micro-ondas, panelas e louça. Não tem forno. Os mantimentos ficam por conta do hóspede."
  samples: ["O Chalé Jabuticaba tem cozinha?"]
  asked: ["o chalé tem cozinha?", "fogão geladeira chalé", "Consigo preparar minhas próprias refeições no Jabuticaba?", "a gnt quer economizar e fazer janta no chale, precisa leva panela?"]
- title: Lareira do Chalé Jabuticaba
  text: "Funciona de maio a setembro. O primeiro cesto de lenha é cortesia, e os demais custam R$ 30,00 cada."
  samples: ["lareira chalé"]
  asked: ["o chalé tem lareira?", "lenha valor", "Dá para acender um fogo para se aquecer dentro do Jabuticaba?", "vamos em junho tomar um vinho no friozinho, a lareria vai ta funcionando?"]
- title: Churrasqueira do Chalé Jabuticaba
  text: "Fica no quintal do chalé e é exclusiva de quem se hospeda nele. Emprestamos grelha e espetos; traga o carvão."
  samples: ["Posso usar a churrasqueira do chalé?"]
  asked: ["pode usar a churrasqueira?", "churrasco jabuticaba", "Existe lugar para assar uma carne no chalé?", "to pensando em fazer um churras sabado ai no chale, levo espeto e carvao?"]
- title: Diária do Quarto Sabiá
  text: "É a nossa opção mais econômica: R$ 260,00 na baixa temporada e R$ 350,00 de dezembro a fevereiro. Quem vem sozinho paga 20% a menos."
  samples: ["Quanto custa a diária do Quarto Sabiá?"]
  asked: ["quanto custa o quarto sabiá?", "valor sabia", "Qual é o preço da acomodação mais barata?", "vou sozinho a trabalho so p dormir msm, qto sai o sabia p 1 pessoa"]
- title: Camas e capacidade do Quarto Sabiá
  text: "É para até duas pessoas. São duas camas de solteiro, que podemos unir se você avisar antes."
  samples: ["Como são as camas do Quarto Sabiá?"]
  asked: ["como são as camas do sabiá?", "sabiá quantas pessoas", "No Sabiá dá para dois amigos dormirem separados?", "reservei o sabia c meu namorado, tem como junta as cama?"]
- title: Acessibilidade do Quarto Sabiá
  text: "O Sabiá é a nossa única acomodação adaptada. Fica no térreo, sem degraus, com portas de 90 cm, barras de apoio e cadeira de banho."
  samples: ["O Quarto Sabiá é acessível para cadeirante?"]
  asked: ["o sabiá é adaptado para cadeirante?", "quarto pcd", "Qual acomodação serve para quem tem mobilidade reduzida?", "minha mae tem 84 anos usa andador e n sobe escada, tem algum quarto q de p ela?"]
- title: Ventilação do Quarto Sabiá
  text: "Não. Ele tem ventilador de teto e fica na sombra a tarde toda."
  samples: ["O Quarto Sabiá tem ar-condicionado?"]
  asked: ["o sabiá tem ar?", "ventilador sabiá", "O Quarto Sabiá é climatizado?", "vou em janeiro e morro de calor, o sabia é mto abafado? tem ar condicionado nele?"]
- title: Como reservar
  text: "Escolha as datas e a acomodação em https://reservas.mareserena.example. O calendário mostra as vagas em tempo real, e a confirmação chega por e-mail."
  samples: ["Como faço uma reserva?"]
  asked: ["como faço pra reservar?", "link reserva", "Onde vejo as datas livres e garanto um quarto?", "oi gente decidimos ir dia 14, como q eu fecho c vcs?"]
- title: Sinal da reserva
  text: "Pedimos 30% do total em até 24 horas, ou as datas são liberadas. O restante é pago na chegada."
  samples: ["Precisa pagar sinal para reservar?"]
  asked: ["precisa pagar sinal?", "valor sinal reserva", "Tenho que adiantar alguma parte para segurar a data?", "da p deixar p paga td qnd chegar ai ou tem q da entrada?"]
- title: Formas de pagamento
  text: "Pix, dinheiro, débito e crédito em até quatro vezes sem juros. Não aceitamos cheque."
  samples: ["Quais as formas de pagamento?"]
  asked: ["quais formas de pagamento aceitam?", "aceita pix", "Consigo dividir a hospedagem no cartão?", "to meio apertada esse mes, vcs parcela em qnts x?"]
- title: Pedido de cancelamento
  text: "Use o botão Cancelar do e-mail de confirmação ou escreva para reservas@mareserena.example. Se reservou por agência ou site de viagens, o pedido deve ser feito lá."
  samples: ["Como cancelo minha reserva?"]
  asked: ["como cancelar a reserva?", "cancelar hospedagem", "Não vou mais viajar, a quem comunico a desistência?", "oi deu um imprevisto aqui e n vamos mais, reservei por agencia, cancelo c vcs ou c eles?"]
- title: Multa de cancelamento
  text: "Até 14 dias antes da chegada, devolvemos todo o sinal. Entre 13 e 7 dias, devolvemos metade. Com menos de 7 dias, ou se você não aparecer, não há devolução, mesmo em caso de chuva."
  samples: ["Tem multa se eu cancelar?"]
  asked: ["tem multa pra cancelar?", "cancelamento grátis até quando", "Desistindo na semana da viagem, perco o que adiantei?", "faltam 10 dias p minha reserva, se eu desisti agr qnt do sinal volta?"]
- title: Prazo do reembolso
  text: "No Pix, devolvemos em até cinco dias úteis. No cartão, o estorno pode levar até duas faturas."
  samples: ["prazo reembolso"]
  asked: ["qual o prazo do reembolso?", "estorno cartão demora", "Em quantos dias o dinheiro volta para a minha conta?", "cancelei segunda e o pix de vcs ainda n caiu, é normal?"]
- title: Troca de datas
  text: "Sim, uma vez e sem taxa, avisando com sete dias de antecedência. Se o novo período for mais caro, cobramos a diferença."
  samples: ["Posso mudar a data da reserva?"]
  asked: ["posso trocar a data da reserva?", "remarcar estadia", "Tem como adiar a nossa ida para outro fim de semana?", "meu chefe mudou minhas ferias aff, consigo joga a reserva p mes q vem?"]
- title: Estadia mínima
  text: "Duas noites nos fins de semana e quatro no Réveillon e no Carnaval. De domingo a quinta, aceitamos uma só."
  samples: ["mínimo de diárias"]
  asked: ["tem mínimo de diárias?", "mínimo noites carnaval", "Posso me hospedar apenas de sábado para domingo?", "to de passagem na terça e queria dormi so 1 noite, pode?"]
- title: Horário do check-in
  text: "A entrada é das 14h às 22h."
  samples: ["Qual o horário do check-in?"]
  asked: ["que horas é o check-in?", "horario entrada", "A partir de quando o quarto fica liberado no dia da chegada?", "oi to me programando aqui p sexta, o chekin começa q hrs?"]
- title: Entrada antecipada
  text: "Se a acomodação estiver livre, liberamos a partir das 10h por R$ 80,00. Só conseguimos confirmar na véspera."
  samples: ["Posso fazer check-in mais cedo?"]
  asked: ["posso fazer o check-in antes?", "early check-in valor", "Pagando um extra, consigo pegar o quarto ainda de manhã?", "nosso onibus chega 10 e pouco, sera q da p entra antes do horario?"]
- title: Chegada de madrugada
  text: "Sim. Depois das 22h, deixamos a chave em um cofre ao lado do portão e mandamos a senha por mensagem. Avise até as 18h do mesmo dia."
  samples: ["Posso chegar depois das 22h?"]
  asked: ["posso chegar depois das 23h?", "check-in madrugada", "Como pego a chave se eu aparecer muito tarde da noite?", "pegamos mto transito, vamos chega la pra 1 da manha, vai ter como entrar?"]
- title: Horário do check-out
  text: "A saída é até as 11h. Deixe a chave na recepção."
  samples: ["horário check-out"]
  asked: ["qual o horário do check-out?", "hora saída", "Até quando preciso desocupar o quarto no último dia?", "amanha a gnt vai embora, tem q entrega a chave q hrs msm?"]
- title: Saída estendida
  text: "Por R$ 100,00 você fica até as 17h, desde que não haja outro hóspede chegando. Depois disso, cobramos uma diária inteira."
  samples: ["Posso fazer check-out mais tarde?"]
  asked: ["dá pra fazer o check-out mais tarde?", "late checkout preço", "Quanto pago para continuar no quarto durante a tarde do último dia?", "nosso voo é so a noite, rola de fica no quarto ate umas 16h?"]
- title: Café incluído na diária
  text: "Sim, para todas as acomodações. Servimos pães, bolos, frutas, ovos e tapioca feita na hora."
  samples: ["O café da manhã está incluso?"]
  asked: ["café da manhã incluso?", "cardápio café", "A primeira refeição do dia é cobrada à parte?", "esse valor q vi no site ja vem c cafe ou paga separado?"]
- title: Horário do café da manhã
  text: "Das 7h30 às 10h; aos domingos, até as 10h30. Para quem sai antes, deixamos um lanche pronto, se pedido na véspera."
  samples: ["Que horas é servido o café da manhã?"]
  asked: ["que horas é o café?", "horario cafe domingo", "Se eu acordar às dez, ainda consigo comer?", "temos passeio 6h amanha, o cafe ja vai ta servido essa hr?"]
- title: Restrições alimentares
  text: "Sim, avisando com dois dias de antecedência. Preparamos itens veganos, sem lactose e sem glúten, mas a cozinha é a mesma e pode haver traços."
  samples: ["O café tem opção sem glúten ou sem lactose?"]
  asked: ["tem opção sem glúten no café?", "café vegano", "Vocês adaptam a comida para quem tem intolerância a leite?", "minha filha é celiaca, vai te alguma coisa q ela possa come de manha?"]
- title: Animais aceitos
  text: "Recebemos cães e gatos de até 15 kg, vacinados, apenas no Chalé Jabuticaba. Cães-guia são bem-vindos em todas as acomodações."
  samples: ["Vocês aceitam animais?"]
  asked: ["aceitam animais de estimação?", "pet friendly", "Meu cachorro pode se hospedar comigo?", "tenho uma gatinha e n tenho c quem deixa, ela pode ir junto?"]
- title: Taxa de pet
  text: "R$ 60,00 por animal, cobrados uma única vez na estadia. Cão-guia não paga."
  samples: ["taxa pet"]
  asked: ["qual a taxa de pet?", "valor cachorro", "Levar meu bichinho aumenta quanto na conta?", "vou c 2 shitzu, cobra por cada um? é por dia?"]
- title: Cobrança de crianças
  text: "Uma criança de até cinco anos não paga, dormindo com os pais. A partir dos seis, conta como hóspede comum."
  samples: ["Criança paga?"]
  asked: ["criança paga diária?", "cortesia criança idade", "Até quantos anos os pequenos ficam de graça?", "meu menino tem 4 aninhos e dorme c a gente, cobra dele tb?"]
- title: Documentos de menores
  text: "Todo menor de 18 anos deve apresentar RG ou certidão de nascimento. Sem o pai ou a mãe, é necessária autorização com firma reconhecida, mesmo que venha com avós ou tios."
  samples: ["Que documento preciso para hospedar um menor?"]
  asked: ["que documento precisa pra menor?", "autorização menor idade", "Meu neto pode ficar comigo aí sem os pais?", "vou leva minha sobrinha de 13 anos, a mae dela tem q assina algum papel?"]
- title: Horário da piscina
  text: "Abre todos os dias, das 9h às 20h, exceto na segunda de manhã, quando é feita a limpeza."
  samples: ["Qual o horário da piscina?"]
  asked: ["qual horário a piscina abre?", "piscina fecha hora", "É permitido nadar à noite?", "as criança tao doida p entra na picina, ja ta liberada 8h?"]
- title: Lei do silêncio
  text: "Pedimos silêncio das 22h às 8h. Caixas de som e festas não são permitidas em horário nenhum."
  samples: ["Qual o horário de silêncio?"]
  asked: ["tem horário de silêncio?", "caixa de som pode", "Até que horas é tolerado fazer barulho?", "vamos em galera e queria por uma musica alta p comemora, tem problema?"]
- title: Regras para fumantes
  text: "Não, nem nas varandas. Cigarro, vape e narguilé, só no banco do jardim. O descumprimento gera taxa de limpeza de R$ 250,00."
  samples: ["Pode fumar no quarto?"]
  asked: ["posso fumar no quarto?", "área fumante", "Onde é permitido acender um cigarro?", "meu marido usa vape, na varanda pode ou da multa?"]
- title: Visitas de não hóspedes
  text: "Visitantes podem ficar nas áreas comuns das 10h às 19h, após se identificarem na recepção. Não podem entrar nos quartos nem usar a piscina."
  samples: ["Posso receber visitas?"]
  asked: ["pode receber visita?", "regras visitantes", "Alguém que não está hospedado pode entrar para me ver?", "tenho uma prima q mora ai perto, ela pode passa a tarde c a gnt na pousada?"]
- title: Estacionamento
  text: "Sim, uma vaga gratuita e descoberta por acomodação, dentro do terreno. Vans não passam no portão."
  samples: ["Tem estacionamento?"]
  asked: ["vocês têm estacionamento?", "garagem grátis", "Onde deixo o carro durante a estadia?", "vamos dirigindo, tem lugar p guarda o carro ou fica na rua msm?"]
- title: Troca de toalhas e arrumação
  text: "Arrumamos os quartos diariamente, entre 11h e 14h. As toalhas de banho são trocadas a cada dois dias e os lençóis, a cada três. Para trocar antes, fale com a recepção."
  samples: ["troca toalhas"]
  asked: ["quando trocam as toalhas?", "limpeza quarto frequência", "A camareira passa todos os dias?", "oi derrubei suco no lençol aqui, tem como troca hj?"]
unanswered:
# near misses
- "o chalé jabuticaba tem ar condicionado?"
- "o quarto sabiá tem banheira?"
- "a suíte maresia tem lareira?"
- "a maresia tem micro-ondas?"
- "o chalé tem vista pro mar?"
- "o sabiá tem varanda?"
- "quantos metros quadrados tem a suíte maresia?"
- "tem tv no quarto sabiá?"
- "manda fotos do chalé jabuticaba"
- "a piscina é aquecida?"
- "qual a profundidade da piscina?"
- "quanto custa o café da manhã pra quem não é hóspede?"
- "servem o café no quarto?"
- "que horas é o jantar?"
- "o estacionamento tem carregador de carro elétrico?"
- "pega sinal de celular aí?"
- "tem recreação pra criança?"
- "tem veterinário perto pro meu cachorro?"
- "pode levar cachorro na praia daí?"
- "vocês vendem cigarro?"
- "qual a diária do aluguel de bicicleta?"
- "emprestam cadeira de praia?"
- "tem cofre dentro do quarto?"
- "vai ter ceia no réveillon?"
- "qual o horário de visita do farol?"
- "precisa reservar ingresso pra reserva ecológica?"
- "qual o número da chave pix?"
- "qual a voltagem das tomadas do chalé?"
- "os travesseiros da cama são antialérgicos?"
- "em que época tem jabuticaba no pé?"
# absent subjects
- "qual a senha do wifi?"
- "vocês buscam no aeroporto?"
- "qual o endereço da pousada?"
- "emitem nota fiscal pra empresa?"
- "tem massagista?"
- "indicam algum passeio de barco?"
- "tem academia?"
- "esqueci meu óculos aí, acharam?"
- "fazem parceria com influencer?"
- "tem farmácia por perto?"
# remarks
- "o café da manhã estava maravilhoso"
- "acabei de pagar o sinal"
- "ficamos na maresia na nossa lua de mel"
- "as crianças amaram a piscina"
- "já fizemos o check-out, obrigada por tudo"
- "meu cachorro dormiu a viagem inteira"
- "a lareira deixou a noite uma delícia"
- "o reembolso caiu aqui, valeu"
- "deixei o carro no estacionamento e fui a pé"
- "minha tia adorou o quarto sabiá"
