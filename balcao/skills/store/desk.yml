# The desk's words for this skill. balcao/desk/origins.yml explains the keys.

slots:
  store_shelf.names: [produtos, Nuvemshop]
  cart.items: [itens, Nuvemshop]
  cart.name: [nome, customer]
  cart.email: [e-mail, customer]
  order_email: [e-mail, customer]
  order_number: [número do pedido, customer]
  order_told.number: [pedido, Nuvemshop]
  order_found: []
amounts:
  "*cart*": Nuvemshop
  store_shelf*: Nuvemshop
  "*order_*": Nuvemshop
  "*store*": Nuvemshop
services:
  "*nuvemshop*": Nuvemshop
  "*tiendanube*": Nuvemshop

forms: {order_form: Pedidos, cart_form: Compras}
steps:
  product: na escolha do produto
  variant: na escolha do tamanho ou da cor
  which: no carrinho
  more: no carrinho
  add: no carrinho
  contact: no nome e no e-mail
  choice: na escolha do pedido
intents:
  buy: compra
  find_product: procura produto
  track_order: acompanha pedido
