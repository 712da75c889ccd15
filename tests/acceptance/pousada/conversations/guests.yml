- name: the ages are asked for when they change the price
  steps:
    - {say: "família de 07/06 a 09/06, 2 adultos e 2 crianças", has: [idade]}
    - {say: "4 e 12", has: [nome]}
    - {say: "wanderleia kowalski", has: ["R$ 1.140,00", Wanderleia Kowalski]}
    - {say: "vou levar meu cachorro", has: ["R$ 1.220,00"]}
- name: a yes takes the one stay that would work
  steps:
    - {say: "standard de 18/06 a 19/06", has: [2 diárias, 20/06]}
    - {say: "pode ser", has: [pessoas]}
    - {say: "2", has: [nome]}
    - {say: "Nina Costa", has: ["R$ 760,00"]}
- name: the rules on guests are told
  steps:
    - {say: "minha filha de 4 anos paga diária?", has: [até 5 anos]}
    - {say: "o família é pra quantos?", has: [5 pessoas, "R$ 90,00"]}
