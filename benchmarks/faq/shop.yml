# An invented business. Model-written and model-labelled.
articles:
- title: Prazo de entrega
  text: Enviamos em até 2 dias úteis. A entrega leva de 5 a 12 dias úteis, conforme a região.
  samples: ['Qual o prazo de entrega?', 'Em quantos dias chega?']
  asked: ['demora mto pra chegar?', qnd vcs postam, se eu comprar hj chega qdo, qto tempo leva pra vir pro nordeste]
- title: Frete
  text: O frete é calculado pelo CEP no carrinho e sai de graça em compras acima de R$ 250,00.
  samples: ['Quanto é o frete?', 'Tem frete grátis?']
  asked: ['a entrega é paga?', a partir de qto nao paga envio, valor do frete p salvador, 'frete gratis?']
- title: Trocas e devoluções
  text: Você tem 7 dias para devolver e 30 para trocar. A primeira troca é por nossa conta.
  samples: ['Como faço uma troca?', 'Posso devolver?']
  asked: [o vestido nao serviu, 'me arrependi da compra, oq faço', 'ficou grande, consigo outro numero?', qual prazo
      p trocar]
- title: Tabela de medidas
  text: Trabalhamos do PP ao G3. A tabela de medidas está na página de cada peça.
  samples: ['Quais tamanhos vocês têm?', 'Como sei o meu tamanho?']
  asked: [tem plus size, 'visto 48, tem pra mim?', onde vejo as medidas, vai ate qual numeração]
- title: Pagamento
  text: Aceitamos boleto, Pix com 5% de desconto e cartão em até 5 vezes sem juros.
  samples: ['Quais as formas de pagamento?', 'Parcela sem juros?']
  asked: ['da pra dividir?', a vista tem desconto, pode ser boleto, aceitam cartao de credito]
- title: Cupom de primeira compra
  text: Use o cupom BEMVINDA para ter 10% de desconto na primeira compra.
  samples: ['Tem cupom de desconto?', 'Há desconto na primeira compra?']
  asked: [tem algum codigo promocional, 'nunca comprei, ganho desconto?', cupon, oi tem cupom ai pra mim]
- title: Atacado
  text: Vendemos no atacado para CNPJ, com pedido mínimo de 20 peças.
  samples: ['Vocês vendem no atacado?', 'Qual o pedido mínimo para revenda?']
  asked: [quero revender as roupas de vcs, 'sou lojista, como compro', minimo de peças atacado, 'vende em quantidade
      pra loja?']
- title: Cuidados com as peças
  text: Lave à mão, com água fria, e seque à sombra. Não use alvejante.
  samples: ['Como lavo a peça?', 'Pode ir na máquina?']
  asked: [posso por na maquina de lavar, pode usar agua sanitaria, como lavar o vestido, 'seca no sol?']
- title: Loja física
  text: Somos uma loja apenas online e não temos ponto de retirada.
  samples: ['Vocês têm loja física?', 'Posso retirar pessoalmente?']
  asked: [da pra buscar ai, onde fica a loja, posso ir provar pessoalmente, 'é so pela internet?']
- title: Embalagem para presente
  text: Embalamos para presente por R$ 6,00, com um cartão escrito à mão.
  samples: ['Vocês embrulham para presente?', 'Posso mandar um cartão junto?']
  asked: ['é pra dar de presente, vem embrulhado?', da p por um bilhetinho, qto custa a embalagem, tem caixa de
      presente]
- title: Nota fiscal
  text: A nota fiscal é enviada por e-mail assim que o pedido é faturado.
  samples: ['Vocês emitem nota fiscal?', 'Onde está minha nota?']
  asked: [nao recebi a nf, 'vem com nota?', preciso da nota fiscal, mandam a nota por email]
- title: Garantia
  text: Peças com defeito de fabricação têm garantia de 90 dias.
  samples: ['As peças têm garantia?', 'Veio com defeito, o que faço?']
  asked: [a costura abriu em uma semana, chegou rasgado, qto tempo de garantia, o ziper veio quebrado]
unanswered: [vcs vendem sapato, tem roupa masculina, fazem ajuste de barra, quero ser modelo de vcs, fazem parceria
    com influencer, quanto custa o vestido azul, de onde vem o tecido, tem vale presente, alugam vestido de festa,
  fazem uniforme personalizado, qual o horario de atendimento, quando é a black friday, tem aplicativo, esqueci
    minha senha, vende perfume, aceita ethereum, vaga pra costureira, compram roupa usada, tem biquini, quem é a
    dona da marca, como apago minha conta, qual o prazo pra declarar imposto de renda, tem moda infantil, qual o
    tiktok de vcs, quanto custa a peça, qual o email de vocês, qual o cnpj de vocês, qual o preço no atacado, qual
    o cep de vocês, meu carrinho sumiu, quero fazer uma compra, que horas a loja abre, qual o prazo do boleto, tem
    peça de linho, quanto custa o tamanho g3, qual a cor da moda]
