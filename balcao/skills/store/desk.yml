# The desk's words for this skill. balcao/desk/origins.yml explains the keys.

slots:
  store_shelf.names: [produtos, Nuvemshop]
  order_email: [e-mail, customer]
  order_number: [número do pedido, customer]
  order_told.number: [pedido, Nuvemshop]
  order_found: []
amounts:
  store_shelf*: Nuvemshop
  "*order_*": Nuvemshop
  "*store*": Nuvemshop
services:
  "*nuvemshop*": Nuvemshop
  "*tiendanube*": Nuvemshop

forms: {order_form: Pedidos}
steps:
  choice: na escolha do pedido
intents:
  find_product: procura produto
  track_order: acompanha pedido
