- name: a word that several rows have gives them all
  steps:
    - {say: "qnt custa analise de solo", has: ["R$ 45,00", "R$ 98,00"], lacks: ["R$ 110,00"]}
    - {say: "qual a diferença da basica pra completa", has: [5 dias, 8 dias]}
    - {say: "qnt é a completa", has: ["R$ 98,00"], lacks: ["R$ 45,00"]}
- name: a word that no row has gives none
  steps:
    - {say: "quanto custa analise de sangue", lacks: ["R$"], handoff: maybe}
- name: a worried question still gets the owner's answer
  steps:
    - {say: "recebi meu laudo e o ph deu 4,8 isso é ruim?", has: [ácido], lacks: [SAMU]}
- name: what they do is no part of their name
  steps:
    - {say: "sou o Joao planto cafe e queria fazer analise de solo", has: [Joao], lacks: [Joao planto]}
- name: a count beside a yes
  steps:
    - say: "vcs fazem analise de agua? qnt tempo demora"
    - {say: "quero sim sao 2 amostras", has: ["amostras: 2"], lacks: [Sua pergunta]}
- name: a count that is said again
  steps:
    - say: "quero um orçamento"
    - say: "Luciana Prado lu@caixademo.com.br"
    - {say: "ja falei 2", has: ["amostras: 2"]}
- name: rows with one name are all given, however near one is
  steps:
    - {say: "qto ta a analise de solo", has: ["R$ 45,00", "R$ 98,00"]}
- name: two rows are named after a preface
  steps:
    - say: "Tenho um cafezal em Minas e gostaria de saber o preço e o prazo da análise foliar e da de nematoides."
      has: ["R$ 110,00", "R$ 190,00"]
- name: the request keeps its count and its kind
  steps:
    - say: "preciso de orçamento pra 12 amostras solo completa"
    - {say: "joao batista ferreira joao@caixademo.com.br", has: ["amostras: 12", solo completa]}
- name: only one
  steps:
    - say: "quero um orçamento"
    - {say: "Luciana Prado luciana@caixademo.com.br é só uma amostra", has: ["amostras: 1"]}
- name: counts of several kinds are added up, and kept in words
  steps:
    - {say: "qual o prazo da foliar e da de nematoide", has: ["Nematoides: R$ 190,00 · Prazo: 15 dias úteis"]}
    - {say: "quero sim, 3 foliar e 2 nematoide", has: [E-mail]}
    - {say: "Sergio Matos sergio@caixademo.com.br", has: ["Número de amostras: 5", 3 foliar e 2 nematoide]}
- name: a count of a kind is an order
  steps:
    - {say: "quanto custa a basica", has: ["R$ 45,00"]}
    - {say: "vou fazer 4 da basica", has: ["amostras: 4"]}
- name: a choice and a count, after the offer has lapsed
  steps:
    - {say: "boa tarde qnto custa analise de solo?", has: ["R$ 45,00"]}
    - {say: "qual a diferença da basica pra completa?", has: ["R$ 98,00"]}
    - {say: "quero a completa, sao 4 amostras", has: ["amostras: 4"]}
