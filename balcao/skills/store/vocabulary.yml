# Words without accents. None of them is particular to one store.

# They link a noun to another: in "quadra de tênis" the thing asked for is not a "tênis".
prepositions: >-
  de do da dos das em no na nos nas num numa para pro pros pras com sem por pelo pela ao aos dessa desse daquela daquele
  nessa nesse
articles: o a os as um uma uns umas esse essa esses essas este esta aquele aquela algum alguma alguns algumas outro outra
possessives: meu minha meus minhas

# After a product's name they begin a question about it, as in "a mochila tem bolso?".
predicates: tem eh e vem serve cabe pode aguenta possui sao

# They name nothing.
fillers: >-
  oi ola opa ei bom boa dia tarde noite tudo bem moca moco amigo amiga gente pessoal favor gentileza obrigado valeu ok
  beleza certo entendi legal ah hum sim nao mas ou que qual quais quanto quanta quantos quantas quando como onde se so
  ja ainda tambem entao ai aqui la ne mesmo muito mais menos agora hoje eu me mim voce voces seu sua seus suas ele ela
  eles elas dele dela isso outros outras tem ten teem tenha teria teriam tinha ter temos ha existe possui possuem
  trabalha trabalham vende vendem vendendo vender venda vendas quero queria quer querendo gostaria preciso precisa precisava
  precisando procuro procura procurando busco busca buscando atras estou esta estao estava ta to vou vi ver olhar saber
  sabe mostra mostrar mostre manda mandar mande passa passar envia diz dizer informar pode poderia posso consigo
  consegue faco comprar compro compra adquirir encomendar interesse interessado interessada gostei tenho acaso verdade
  custa custam custando sai saindo fica ficam eh e sao seria preco precos valor valores estoque disponivel disponiveis
  disponibilidade esgotado esgotada esgotou acabou voltou sobrou loja lojinha site produto produtos item itens catalogo
  link links foto fotos imagem detalhes informacoes opcao opcoes modelo modelos tipo tipos marca cor cores tamanho
  tamanhos tam numero numeros numeracao n num unidade unidades par pares dois duas tres quatro cinco primeiro primeira
  segundo segunda terceiro terceira ultimo ultima promocao promocoes promo oferta ofertas liquidacao barato barata baratos baratas
  baratinho baratinha baratinhos baratinhas
  conta novo nova novidade novidades algo coisa coisas dar haha amanha urgente vai voltar volta olhada
  olhando

# A clause that has one of these, and no product that goes by it, is about the service and not about what is sold.
after_sale: troca trocar trocam troco devolver devolucao devolvo defeito garantia comprei pedi recebi chegou
# They ask for an exchange or a return, and give no reason for it.
reporting: >-
  troca trocar troco devolver devolucao devolvo reembolso estorno dinheiro comprei pedi recebi pedido compra encomenda
  fazer abrir solicitar solicito pedir ontem semana passada email para
# These too, unless they say what the product is for: "mochila pra levar no passeio".
service: >-
  chega entrega entregam entregar frete prazo envio enviam retirar retirada parcela parcelar parcelam parcelado vezes
  pix boleto cartao credito debito dinheiro pagar pagamento fiado atacado varejo revenda online fisica pessoalmente
  aceita aceitam permitido proibido levar trazer entrar esqueci perdi deixei aluga alugam alugar aluguel empresta
  emprestam incluso incluido inclui suite suites quarto quartos chale diaria pernoite hospedagem recepcao reserva
  reservar passeio passeios ingresso ingressos pedido encomenda nota tempo

colours: >-
  preto branco azul verde vermelho amarelo rosa roxo lilas laranja marrom cinza bege dourado prateado vinho nude marinho
  estampado
sizes: pp p m g gg xg xgg eg xs xl xxl

# A name that starts with one of these is called by its next word too.
bundles: jogo kit conjunto combo par mini pack
# On their own they say too little for one product to be like another: a "guarda-chuva" is no "guarda-sol".
need_a_complement: guarda porta protetor capa saco caixa mesa jogo maquina kit
# Offered as the nearest thing when the store has nothing by the first name.
alike: {camisa: camiseta, blusa: camiseta, blusinha: camiseta, camiseta: camisa, casaco: jaqueta, jaqueta: casaco,
        short: bermuda, bermuda: short, sapato: tenis, xampu: shampoo}
units: {litro: l, lt: l, quilo: kg, kilo: kg, grama: g, gr: g, volt: v}
not_diminutives: calcinha camisinha sombrinha bainha farinha linha cozinha galinha sardinha campainha espinha cadeirinha

# Where a message with no punctuation may be cut, and how the things in a piece are counted. moves.yml says what it does.
openers: >-
  quero queria vou coloca poe bota adiciona acrescenta inclui separa manda me tira remove exclui retira cancela esquece
  troca muda deixa prefiro melhor pode so nao alias pensando fecha finaliza quanto qual quais como onde quando tem voces
  aceita aceitam parcela chega entrega entregam meu se obrigado valeu pago
more: mais tambem junto adiciona adicionar acrescenta acrescentar add esqueci faltou
size_marks: tamanho tamanhos tam numero numeracao num no calco calca visto veste uso
count_units: x unidade unidades un und unid par pares peca pecas
other_units: h hora horas ano anos vezes dia dias pessoas noites
measures: kg g l ml cm mm m v w gb litro litros quilo quilos kilo kilos grama gramas gr volts
attributes: tamanho tam cor numero numeracao sabor voltagem
size_names: {pequeno: p, medio: m, grande: g}
