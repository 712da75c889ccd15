# Model-written and model-labelled. A query maps to the start of the name that must come first, or to null when
# nothing may be offered.
plurals:
  tem botas?: Bota
  vcs tem sandálias: Sandália
  quero ver os vestidos: Vestido
  tem colares?: Colar
  quanto custam os anéis: Anel
  tem cordões?: Cordão
  procuro pincéis: Pincel
  tem batons?: Batom
  vendem cobertores?: Cobertor
  tem colchões infláveis?: Colchão
  preço dos ventiladores: Ventilador
  tem meia?: Kit 3 Meias
  tem lençóis de casal?: Jogo de Lençol
  quero 2 lâmpadas: Lâmpada
  tem rações pra gato?: Ração para Gatos
  vcs tem papéis A4?: Papel
  tem fones bluetooth: Fone
  preciso de parafusos: Parafuso
accents:
  tem oculos de sol?: Óculos
  relogio digital: Relógio
  quanto ta a calca jeans: Calça Jeans
  tem bone?: Boné
  racao golden: Ração Golden
  tem cartao de memoria?: Cartão
  PANELA DE PRESSAO: Panela
  queria uma garrafa termica: Garrafa
  tem cafe em graos: Café
  sabonete liquido tem?: Sabonete
  vende cadarco?: Cadarço
  tem camiseta de algodao: Camiseta
typos:
  tem xinelo?: Chinelo
  quero uma camizeta: Camiseta
  tem jaqeta corta vento?: Jaqueta
  vcs tem mohcila: Mochila
  furadera bosch: Furadeira
  tem liquidificado?: Liquidificador
  quanto custa o travisseiro: Travesseiro
  tem xampu?: Shampoo
  tem carregado usb: Carregador
  procuro sandalha: Sandália
  tem tualha de banho: Toalha
  tem vistido longo?: Vestido
  colera pra cachorro: Coleira
  tem tenes de corida: Tênis de Corrida
  protetor solra: Protetor
  tem cadreno?: Caderno
  tem condisionador: Condicionador
  quero um relojio: Relógio
  tem bolça de couro: Bolsa
  tem wey protein?: Suplemento
colours and sizes:
  tem tênis branco?: Tênis Casual
  tem tênis no 42?: Tênis de Corrida
  tenis vermelho 37: Tênis Casual
  tem calça cinza G?: Calça de Moletom
  calça 44: Calça Jeans
  tem camiseta preta GG?: Camiseta
  camisa azul tamanho M: Camisa Social
  tem saia verde?: Saia
  furadeira 220v: Furadeira
  ração de 15kg: Ração Golden
  tem whey de chocolate?: Suplemento
  tem tênis feminino?: Tênis Casual
  bolsas marrons: Bolsa
  tem em 36 o tênis de lona?: Tênis Casual
sentences:
  boa tarde! vi no insta uma jaqueta amarela, ainda tem?: Jaqueta
  oi, aqui é a Bia, vcs trabalham com fone sem fio?: Fone
  tô precisando de uma mala pra viajar semana que vem: Mala
  queria dar um colar de presente pra minha mãe: Colar
  gostaria de saber o valor da cadeira de praia: Cadeira
  por acaso vcs teriam guarda sol?: Guarda-Sol
  me manda o link daquela bota de couro pfv: Bota
  meu filho quer uma bola de futebol: Bola
  tem alguma coisa pra academia?: Luva
  qnto ta saindo a faca: Faca
  a mochila de notebook ainda tá disponível?: Mochila
  tem bosch?: Furadeira
non-products:
  tem piscina?: null
  tem academia?: null
  vendem cerveja?: null
  vendem cachorro?: null
  vendem notebook?: null
  vcs vendem celular?: null
  tem caneta?: null
  tem bolo?: null
  vendem guarda-chuva?: null
  tem protetor de tela?: null
  tem quadra de tênis?: null
  tem estacionamento?: null
  aceita cartão?: null
  tem wifi?: null
  posso trocar a calça?: null
  meu tênis descolou: null
  qual o frete do colchão?: null
  tem sala de reunião?: null
  vendem madeira?: null
  tem calcinha?: null
  tem vaga de emprego?: null
  vendem mesa?: null
  tem janela?: null
  vendem bicicleta?: null
  tem cola?: null
  vendem boi?: null
  tem campo de futebol?: null
  tem banho quente?: null
  vendem prato?: null
  a bota tem garantia?: null
