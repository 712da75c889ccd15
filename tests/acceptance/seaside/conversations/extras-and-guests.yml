- name: a yes that adds something is no yes to the summary
  steps:
    - {say: "bangalo 16 a 18/04 casal, em nome de Ana Lima", has: ["R$ 1.280,00"]}
    - {say: "vi no insta q vcs colocam pétalas, quero isso tb! qto é?", has: ["R$ 150,00", não está na sua reserva]}
    - {say: "sim inclui", has: ["R$ 1.430,00"]}
    - {say: "e a decoração entrou?", has: [já está somado]}
    - {say: "da pra fazer late checkout? quanto é", has: ["R$ 120,00", não está somado]}
    - {say: "blz, coloca o late checkout entao", has: [não está somado, "R$ 1.430,00"]}
    - {say: "sim", pix: "429.00"}
- name: to ask about an extra does not spoil the yes that follows
  steps:
    - {say: "bangalo 23 a 25/04 casal, em nome de Ana Lima", has: ["R$ 1.280,00"]}
    - {say: "e vcs fazem alguma decoração lá?", has: ["R$ 150,00"]}
    - {say: "pode gerar", pix: "384.00"}
- name: each pet pays, and its owner is no guest
  steps:
    - {say: "standard 19 a 21/03 casal com cachorro, em nome de Ana Lima", has: ["R$ 700,00"]}
    - {say: "na vdd vou levar 2 cachorros, o da minha mae vai junto", has: [2 adultos, "R$ 800,00"], handoff: maybe}
    - {say: "a taxa ta pros 2 cachorros?", has: [já está somado, "R$ 800,00"]}
    - {say: "tira um cachorro", has: ["R$ 700,00"]}
    - {say: "vou levar um cachorro e um gato", has: ["R$ 800,00"]}
    - {say: "vou precisar ficar mais um dia, sai segunda", has: [19/03, 22/03, "R$ 1.140,00"]}
    - {say: "sim", pix: "342.00"}
- name: who stays behind is not counted, and no answer is repeated for it
  steps:
    - {say: "vista mar de 6 a 8 de abril p 3 adultos", has: [3 adultos]}
    - {say: "Juliana Prado. ah e tem estacionamento?", has: [gratuito, "R$ 860,00"]}
    - {say: "ih pera, minha irma nao vai mais, somos so 2", has: ["R$ 680,00"], lacks: [gratuito]}
    - {say: "nao", has: [O que você quer mudar]}
    - {say: "2 adultos e 2 cachorros", has: [06/04, "R$ 880,00"]}
- name: a room for each couple keeps the party
  steps:
    - {say: "somos 3 casais, queria ver pra 14 a 16 de maio", has: [6 adultos]}
    - {say: "nao, cada casal no seu quarto", has: [Standard, "R$ 1.800,00"]}
    - {say: "o standard, em nome de Thiago Mendes", has: [3 × Standard, 6 adultos]}
    - {say: "sao 6 pessoas, 2 em cada quarto", has: [6 adultos, "R$ 1.800,00"]}
- name: questions at the summary
  steps:
    - {say: "voltei, ela gostou do vista mar. 4 a 6 de maio", has: [Vista Mar, Quantas pessoas]}
    - {say: "vcs tem berço?", has: [berço grátis]}
    - {say: "2 adultos, em nome de Roberto Dias", has: ["R$ 680,00"]}
    - {say: "e se chover posso cancelar?", has: [7 dias], lacks: [Sua pergunta]}
    - {say: "mas posso chegar 23h?", has: [22h]}
    - {say: "Posso pagar o restante no cartão, parcelado?", has: [3x], lacks: [atendente]}
- name: a day inside a question moves nothing, and who gives up is taken off
  steps:
    - {say: "familia de 21 a 23/05 pra 5 adultos, em nome de Ana Lima", has: ["R$ 1.240,00"]}
    - {say: "domingo pode ficar ate mais tarde?", has: [21/05, "R$ 1.240,00"], handoff: maybe}
    - {say: "na vdd meu cunhado nao vai mais, só 4", has: [4 adultos, "R$ 1.080,00"]}
    - {say: "sao 2 cachorros na vdd, minha sogra nao vai poder ficar com o outro", has: [4 adultos, "R$ 1.280,00"]}
    - {say: "blz gera ai q eu pago", pix: "384.00"}
    - {say: "consigo pagar so a noite, segura pra mim?", has: [vale até], handoff: maybe}
- name: ages need no word for years after the children
  steps:
    - {say: "quero o familia pra 2 adultos e 3 crianças", has: [3 crianças]}
    - {say: "seria de 7 a 9 de junho. as crianças tem 3, 7 e 10", has: ["3, 7 e 10 anos"]}
- name: the way there is the address
  steps:
    - {say: "como chega ai", has: [Jabaquara]}
