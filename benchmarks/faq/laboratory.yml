# An invented business. Model-written and model-labelled.
articles:
- title: Coleta de folhas
  text: Para a análise foliar, colha 30 folhas por talhão e envie em saco de papel.
  samples: ['Como coleto as folhas?', 'Quantas folhas devo mandar?']
  asked: [qtas folha precisa, 'pode por as folhas em sacola plastica?', como faz a coleta p analise foliar, como
      embalo as folhas]
- title: Análise de água
  text: A água deve vir em frasco estéril de 1 litro, refrigerada, em até 24 horas.
  samples: ['Como mando a amostra de água?', 'Vocês analisam água de poço?']
  asked: [quero testar a agua do meu poço, 'pode ser em garrafa pet?', quanto de agua tem q mandar, precisa manter
      gelada a agua]
- title: Prazo dos laudos
  text: Os laudos ficam prontos em 7 dias úteis depois que o material chega.
  samples: ['Em quanto tempo sai o resultado?', 'Qual o prazo do laudo?']
  asked: [demora qto pra ficar pronto, qnd sai o resultado, qts dias p o laudo, 'o resultado sai rapido?']
- title: Acesso aos resultados
  text: Os resultados ficam no portal do cliente. O login é o seu CPF ou CNPJ.
  samples: ['Onde vejo meu resultado?', 'Como entro no portal?']
  asked: [como baixo o laudo, qual meu usuario no site, por onde acesso os resultados, onde pego o pdf do resultado]
- title: Preço da análise de solo
  text: A análise química de solo custa R$ 65,00 por amostra. Acima de 20 amostras, R$ 55,00.
  samples: ['Quanto custa a análise de solo?', 'Tem desconto por quantidade?']
  asked: [qto ta a analise de terra, valor por amostra de solo, 'mandando 30 amostra sai mais barato?', preço analise
      solo]
- title: Envio pelos Correios
  text: Envie por Sedex ou transportadora para a Rodovia BR-050, km 72, Uberaba. O custo do envio é do cliente.
  samples: ['Para onde envio as amostras?', 'Posso mandar pelo correio?']
  asked: [qual endereço p mandar, da p despachar por transportadora, quem paga o sedex, mando pra onde]
- title: Visita técnica
  text: Um agrônomo faz a coleta na propriedade, por R$ 2,50 o quilômetro rodado.
  samples: ['Vocês vêm coletar na fazenda?', 'Quanto custa a visita?']
  asked: [alguem pode vir aqui no sitio tirar as amostra, tem agronomo q vem ate a roça, 'cobram deslocamento?',
    fazem visita]
- title: Acreditação
  text: O laboratório é acreditado pelo Inmetro na ISO 17025, e os laudos valem para crédito rural.
  samples: ['O laboratório é certificado?', 'O laudo vale para financiamento?']
  asked: [o banco aceita o laudo de vcs, tem selo do inmetro, 'serve pro pronaf?', vcs tem iso]
- title: Faturamento
  text: Empresas e cooperativas podem pagar por boleto em 28 dias. Pessoas físicas pagam por Pix, antes da análise.
  samples: ['Como é o pagamento?', 'Vocês faturam para empresa?']
  asked: [pago antes ou depois, faz boleto p 28 dias, aceita pix, como q paga]
- title: Guarda das amostras
  text: Guardamos o material por 60 dias, para contraprova.
  samples: ['Por quanto tempo guardam a amostra?', 'Posso pedir contraprova?']
  asked: [da pra refazer a analise com a mesma amostra, 'vcs jogam fora o material depois?', quero contra prova,
    fica guardado qto tempo]
- title: Dias de chuva
  text: Se chover, a visita é transferida para o primeiro dia seco, sem cobrança.
  samples: ['E se chover no dia da visita?', 'A coleta acontece com chuva?']
  asked: [se o tempo fechar como fica, 'ta previsto temporal, vcs vem mesmo assim?', 'chovendo cancela?', 'com mau
      tempo remarca?']
unanswered: [vcs vendem adubo, fazem analise de leite, quanto custa o calcario, fazem exame de sangue, alugam trator,
  tem estagio pra agronomia, fazem mapeamento com drone, qual a cotação da soja, vendem semente, fazem georreferenciamento,
  que horas abre, qual veneno pra lagarta, fazem seguro rural, dao curso, tem estacionamento p caminhao, compram
    milho, furam poço artesiano, analisam combustivel, fazem projeto de irrigação, atendem gado, quanto custa o
    hectare na regiao, tem filial em goias, vendem mudas, fazem teste de dna, quanto custa a análise de água, qual
    o preço da análise foliar, que horas o agrônomo chega, quanto custa a contraprova, 'vocês vendem o frasco?',
  qual o cnpj de vocês, 'vocês dão crédito rural?', quanto tempo demora o sedex, quanto custa a segunda via do laudo,
  qual o melhor solo pra café, quero vender minha propriedade, qual o telefone do inmetro]
