# Like tuning.yml, but written afterwards and not used to change the search.
plurals:
  vcs vendem chinelos?: Chinelo
  tem camisas sociais?: Camisa Social
  quais relógios vcs tem: Relógio
  tem carregadores?: Carregador
  procuro travesseiros: Travesseiro
  tem protetores solares?: Protetor
  quanto são as facas: Faca
  tem cartões de memória: Cartão
  vendem liquidificadores: Liquidificador
  tem guarda-sóis?: Guarda-Sol
accents:
  tem lampada de led: Lâmpada
  colchao de solteiro: Colchão
  tem areia higienica?: Areia
  sandalia trancada: Sandália
  quero um anel solitario: Anel
  cordao de cracha tem?: Cordão
  caderno de 10 materias: Caderno
  tem bóia?: Boia
typos:
  tem garafa termica: Garrafa
  ventiladro: Ventilador
  tem cobetor?: Cobertor
  quero um sabonte: Sabonete
  vcs tem parafuzo: Parafuso
  tem panel de presao: Panela
  cadera de praia: Cadeira
  tem fome de ouvido: Fone
  tem rassão pra gato: Ração para Gatos
  ocolos de sol: Óculos
  tem caneka: Caneca
  batão vermelho: Batom
  tem coxão inflavel: Colchão
  pinsel de maquiagem: Pincel
colours and sizes:
  tem tênis azul 41?: Tênis de Corrida
  tem um tenis numero 35: Tênis Casual
  calça tamanho 40 tem: Calça Jeans
  tem toalhas azuis: Toalha
  calça M: Calça de Moletom
  ventilador 110 volts: Ventilador
  ração 3 kg: Ração para Gatos
  fone branco: Fone
sentences:
  bom dia moça, vc teria um vestido longo pra casamento?: Vestido
  minha furadeira queimou, quanto tá uma nova?: Furadeira
  tava olhando a bolsa de couro no site, tem marrom?: Bolsa
  oi td bem? queria saber se tem boné: Boné
  preciso urgente de um carregador: Carregador
  qual a ração mais barata pra cães: Ração Golden
  ainda sobrou alguma saia midi?: Saia
  vcs receberam mais coleiras?: Coleira
  to querendo dar uma olhada nas malas: Mala
  tem capinha de celular?: Capa
non-products:
  vendem gato?: null
  tem praia perto?: null
  vendem ouro?: null
  vendem chocolate?: null
  tem cama?: null
  vendem saco de dormir?: null
  tem bolso?: null
  vendem carro?: null
  tem sauna?: null
  vendem couro?: null
  vendem mola?: null
  tem aula de futebol?: null
  a furadeira chegou quebrada: null
  vendem telefone?: null
  parcela no cartão?: null
  vendem capacete?: null
  vendem corda?: null
  tem banheiro?: null
  vendem cadeado?: null
  vendem porta?: null
