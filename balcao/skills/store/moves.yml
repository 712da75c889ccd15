# Model-written examples for moves.py, respelled and without accents. Each line is a pattern: {a|b} is either, and
# <name> is one of the parts. THING is a kind of product, DETAIL another of the catalogue's words, OPTION a size or a
# colour, PLACE an ordinal, CODE a long number, and UNKNOWN a word that is neither here nor in the catalogue.

parts:
  lead: "||||||entao|ah|ok|beleza|sim|e|agora|por favor|oi|bom|ai|eu|ta|mas|opa|show|isso|pode ser|moca|nao|prezados|olha"
  tail: "|||||||por favor|entao|ai|para mim|mesmo|ne|aqui|haha|ta|logo|para minha UNKNOWN|para o meu UNKNOWN|de presente|por gentileza|mesmo haha"
  option: "OPTION|OPTION|NUMBER|tamanho OPTION|no tamanho NUMBER|numero NUMBER|no NUMBER|na cor OPTION|tamanho NUMBER"
  thing: "THING|THING|THING <option>|THING OPTION|THING NUMBER|THING de UNKNOWN|THING UNKNOWN"
  one: "o <thing>|a <thing>|a <thing>|os <thing>|essa THING|aquele THING|<thing>|esse|essa|ele|ela|a OPTION|o NUMBER|a PLACE|o outro|a outra|a de DETAIL|a DETAIL|os NUMBER|a de PRICE|a mais barata|o UNKNOWN|a UNKNOWN"
  some: "um <thing>|uma <thing>|NUMBER <thing>|NUMBER <thing>|NUMBER|um|uma|NUMBER unidades|NUMBER pares|um par de THING|NUMBER OPTION|uma OPTION|NUMBER <option>|NUMBER desse|uma dessa|uma de cada|NUMBER de cada|NUMBER do NUMBER|NUMBER da OPTION|um UNKNOWN|NUMBER UNKNOWN|uma duzia"
  item: "<one>|<some>"
  value: "<option>|OPTION|NUMBER|NUMBER unidades|uma|NUMBER OPTION"

add: |
  <lead> {quero|vou querer|vou levar|quero levar|quero comprar|levo|vou de|fico com|vou ficar com} <item> <tail>
  <lead> {quero|vou querer|vou levar|vou pegar|pego|vou comprar|compro} <item> <tail>
  <lead> {quero|vou querer|me ve} {um|uma|o|a|NUMBER|} THING {||OPTION|NUMBER}
  <lead> {queria|gostaria de} {NUMBER|NUMBER <thing>|uma THING OPTION|um THING tamanho NUMBER|a THING OPTION|esse|essa}
  <lead> {queria|gostaria de|quero|preciso} {comprar|levar|pedir|encomendar} <item> <tail>
  <lead> {me ve|me da|manda|me manda|separa|separa para mim|ve para mim|guarda|reserva|anota} <some> <tail>
  <lead> {me ve|separa|me separa|pode separar|guarda|anota|pode mandar|manda} <item> <tail>
  <lead> {coloca|poe|bota|adiciona|acrescenta|inclui|add|joga|mete|coloque|ponha} <item> {||no carrinho|junto|tambem|ai}
  <lead> {pode|da para|tem como|quero|consegue} {colocar|por|botar|adicionar|incluir|acrescentar} <item> {||junto|?|tambem ?}
  <lead> {coloca|poe|bota|adiciona|quero|vou levar|me ve|manda|inclui} {mais|tambem|junto|ai} <some> <tail>
  <lead> {quero|vou levar|vou querer|leva} <item> {tambem|junto|a mais}
  <lead> {coloca|poe|bota|adiciona|inclui|quero|vou levar} <item> {para|so para} {dar|ganhar|ter|completar|fechar|chegar no} {o|} {frete gratis|frete|desconto|valor}
  <lead> {mais|tambem} <some> <tail>
  <lead> <item> {tambem|eu quero|vou levar|pode colocar|eu levo|vou querer|quero}
  <lead> {quero|eu quero|vou levar|vou querer|quero sim|pode colocar|coloca|pode por|adiciona|levo|quero comprar} <tail>
  <lead> {queria|gostaria de|preciso|vou|vim} comprar
  <lead> {coloca|poe|adiciona|pode colocar|bota} {no carrinho|junto|tambem|ai}
  <lead> {gostei|amei|adorei|curti} {|dessa|desse} {vou levar|quero|vou querer|fico com ele}
  <lead> {pode ser|vai|serve|aceito} <item> <tail>
  <lead> {vou|vamos|quero|acho que vou} {arriscar|tentar|testar|experimentar|apostar no|optar pelo|escolher} <one> <tail>
  <lead> {esqueci|faltou|esqueci de por|ficou faltando} {a|o|uma|NUMBER} <thing>
  <lead> {preciso de|queria|gostaria de} NUMBER {<thing>|unidades|desse|pares|OPTION}
  <lead> {como|onde} {compro|faco para comprar|eu compro} {esse|essa|ele|ela} {?|}
  <lead> {quero|coloca|poe|vou levar} {outra|outro|outra igual|mais uma|mais um} {|THING|OPTION}
  <lead> {desejo|solicito|necessito de|pretendo levar|peco} {|comprar|adquirir|encomendar|pedir} <some> <tail>
  <lead> {gostaria de|queria|quero|tenho interesse em|vim} {adquirir|encomendar|solicitar|comprar} <some> <tail>
  <lead> {me arruma|me arranja|me vende|me consegue|me descola|voces conseguem me vender|pode me vender} <some> {||?}
  <lead> {to precisando de|estou precisando de|to querendo|estou querendo} {|umas|uns} NUMBER <thing> <tail>
  <lead> {meu pedido e|o pedido e|segue o pedido|meu pedido vai ser} <some>
  <lead> {deixa|mantem|fica|pode deixar|pode manter|vai} {essa|esse|a OPTION|o OPTION} mesmo <tail>
remove: |
  <lead> {tira|remove|exclui|apaga|retira|cancela|esquece|corta|deleta|risca|arranca} <item> {||do carrinho|dai|por favor|fora}
  <lead> {pode|quero|da para|tem como|melhor|vou} {tirar|remover|excluir|cancelar|retirar} <item> {||?|do carrinho}
  <lead> {nao quero|nao quero mais|nao vou levar|nao vou querer|nao vou mais levar|dispenso|sem} <one> {||nao|mais}
  <lead> {desisti|desisto|nao preciso|nao precisa|nao preciso mais} {da|do|dessa} THING {|OPTION|nao}
  <lead> <one> {pode tirar|nao quero mais|eu nao quero|tira|nao vou levar|nao|nao precisa|fica para depois|deixa para la}
  <lead> deixa <one> {para la|para depois|de fora|para proxima|quieto}
  <lead> {deixa para la|deixa quieto} {a|o} THING
  <lead> {menos|diminui} {uma|um|uma THING|NUMBER THING}
  <lead> {uma|um|NUMBER} {|THING} a menos
  <lead> {tira|remove|apaga|limpa|esvazia|pode tirar} {tudo|tudo do carrinho|todas|o carrinho|todos os itens}
  <lead> {tira|pode tirar|remove|tira isso} <tail>
change: |
  <lead> {troca|muda|altera|substitui|pode trocar|quero trocar|quero mudar} <one> {por|pela|pelo|para|para o} <item> <tail>
  <lead> {troca|muda|altera|passa|corrige|aumenta|diminui|baixa|sobe|pode mudar|ajusta} {|<one>|o tamanho|a cor|a quantidade} para <value>
  <lead> {da para|posso|tem como|consegue} {trocar|mudar} {|<one>|o tamanho} {para|por|pela} <value> {?|}
  <lead> {na verdade|alias|pensando bem|errei|ops|mudei de ideia|quer dizer|desculpa} {|e|sao|quero|vou querer|era|vou levar|coloca} {<value>|<item>}
  <lead> {melhor|prefiro|acho melhor|vou preferir|acho que prefiro|melhor levar} {<value>|<item>} <tail>
  <lead> {|quero|coloca|poe|manda} <item> {em vez|ao inves|no lugar} {de|da|do} {OPTION|THING|NUMBER|THING OPTION}
  <lead> {em vez|ao inves|no lugar} {de|da|do} {OPTION|THING|NUMBER} {|quero|coloca|poe} <item>
  <lead> {a|o} THING {e|era|tem que ser|troca para|muda para|pode ser|pode ser|pode ser em|vai ser|sao|eu quero} <value>
  <lead> {quero|queria|posso|preciso|vou} {mudar|trocar|alterar} {o tamanho|a cor|o numero} {|da THING|do THING|?}
  <lead> {muda|troca} {o tamanho|a cor|a THING}
  <lead> {quero|queria|prefiro} {outra cor|outro tamanho|outro numero}
  <lead> {sao|era|eram|e para ser|deixa|faz|eu disse|eu falei|eu pedi} {NUMBER|NUMBER THING|OPTION|NUMBER unidades}
  <lead> {|quero|deixa|vou levar|e|coloca|era} {so|apenas|somente} {uma|um|NUMBER} {|THING|unidade|OPTION} <tail>
  <lead> {uma|um|NUMBER} {|THING} {so|apenas|ta bom|ja basta}
  <lead> {errei|confundi|troquei|escolhi errado|falei errado} {o tamanho|a cor|o numero}
  <lead> {troca|muda|passa|altera} {|de} {NUMBER|NUMBER THING|OPTION} {por|para} {NUMBER|NUMBER THING|OPTION|THING OPTION}
  <lead> {|sao|e} {NUMBER|NUMBER THING|THING OPTION|OPTION} em vez de {NUMBER|OPTION|NUMBER THING}
  <lead> {diminui|reduz|baixa|aumenta|sobe|pode diminuir|pode aumentar} para NUMBER {THING|THING OPTION|unidades} <tail>
keep: |
  <lead> {|quero|deixa|vou levar|fico|vou ficar|vou querer|manda} {so|apenas|somente} {|com} {a|o|as} {THING|THING|THING OPTION|OPTION} <tail>
  <lead> so {quero|vou levar|vou querer} {a|o} THING <tail>
bare: |
  {|ah|ah|ok|e} e {um|uma|a|o|NUMBER} <thing>
  <lead> <item> <tail>
  <lead> <one> <tail>
  <lead> <some> <tail>
  <lead> <value> <tail>
  {<option>|NUMBER|OPTION|PLACE|DETAIL|THING|OPTION OPTION|NUMBER OPTION|OPTION NUMBER|opcao NUMBER|UNKNOWN|outra OPTION}
  <lead> {calco|visto|uso|eu uso|meu numero e|meu tamanho e|ele calca|ela veste|acho que|o tamanho e} {NUMBER|OPTION}
  <lead> {todas|todos|tudo|ambas|as NUMBER|os NUMBER} {|no|na|de|em} <option> <tail>
  <lead> <option> {para todas|para todos|nas NUMBER|em todas|serve|ta bom|ta otimo|da certo|resolve} <tail>
  <lead> {acho que|pode mandar|pode vir|manda|vai de|vou de} <option> {|mesmo|serve|ta bom} <tail>
  <lead> e de <some> <tail>
total: |
  <lead> {quanto|qual} {da|fica|deu|ficou|e|vai dar|ta|sai|seria|esta dando} {o total|tudo|no total|o valor total|tudo junto|ate agora|a compra|meu carrinho|a soma} {?|}
  <lead> {quanto|em quanto} {da|deu|ficou|vai dar|vai ficar|ta dando|daria|fecha} {?||isso ?}
  <lead> {|qual o|qual e o|e o|me passa o|me fala o|manda o|ve o} {total|valor total|valor final|subtotal|total da compra} {?|}
  <lead> quanto {da|fica|sai|custa|custam|ficaria|e|sairia|ficam|pago por|seria} {NUMBER <thing>|NUMBER|os NUMBER|NUMBER unidades|NUMBER desse|NUMBER OPTION|os NUMBER juntos|ambos} {?|}
  <lead> quanto {da|daria|ficaria} {a|o|um|uma} <thing> {?|}
  <lead> {qual o|qual seria o|} {valor|preco|total} {de|para} NUMBER {|<thing>} {?|}
  <lead> {se eu levar|levando|se eu comprar|comprando|se eu pegar} <some> {|quanto fica|da quanto|fica quanto|sai quanto} {?|}
  <lead> {NUMBER <thing>|NUMBER|os NUMBER|tudo|isso tudo} {da quanto|fica quanto|sai quanto|quanto fica|quanto da|sai por quanto} {?|}
  <lead> {ver|mostra|me mostra|cade|como ta|como ficou|deixa eu ver|quero ver|o que tem no|confere} {o|meu|o meu|} carrinho {?|}
  <lead> o que {eu ja pedi|eu coloquei|ja tem ai|eu escolhi|ja escolhi|voce anotou|eu pedi ate agora} {?|}
  <lead> {soma|soma tudo|faz a conta|calcula|soma ai|carrinho|deu quanto|ficou quanto|da quanto} <tail> {?|}
done: |
  {|nao} nao {quero|preciso de|vou querer|vou levar} mais nada {||nao|obrigado}
  <lead> {so isso|e so isso|e so|so|somente isso|apenas isso|e isso|era isso|so isso mesmo|so esse|so essa|so esses|e tudo|era so isso} <tail>
  <lead> {mais nada|nada mais|nao quero mais nada|nao preciso de mais nada|mais nada nao|nada|por enquanto e so|por hoje e so|por enquanto so isso} <tail>
  <lead> {ja ta bom|ta bom assim|ja deu|chega|pronto|terminei|acabei|ta otimo assim|assim ta bom} <tail>
  {pronto|prontinho|terminei|acabei|chega|basta} {||entao|por hoje|haha}
  {acho que|creio que|por enquanto} {e isso|e so|e so isso|ta bom|ja deu|era isso} <tail>
pay: |
  <lead> {|pode|quero|vamos|bora|ja pode|vou} {fechar|finalizar|concluir|encerrar|fecha|finaliza|encerra} {||o pedido|a compra|o carrinho|assim|a conta|meu pedido} <tail>
  {|quero|pode} {fechar|finalizar|concluir|fecha|finaliza} {pedido|compra|carrinho}
  <lead> {|me|pode|ja|pode me} {manda|mandar|gera|gerar|envia|passa} {o link|o link de pagamento|o link para pagar|o pix|o link ai|o link de novo|o boleto} <tail>
  <lead> {quero|vou|bora|posso|ja quero} pagar {||agora|ja|logo}
  <lead> {como|onde} {pago|eu pago|faco para pagar|finalizo|fecho o pedido|faco o pagamento} {?|}
  <lead> {pode mandar|pode gerar|fechou|fechado|manda ver|pode seguir|pode continuar|pode enviar|pode fazer o pedido} <tail>
  <lead> {pode fazer|faz|pode montar} {meu pedido|o meu pedido|minha compra} <tail>
  e {fecha|pode fechar|finaliza|ja fecha|manda o link|ja pode fechar}
  <lead> {cade o link|qual o link|perdi o link|nao achei o link|o link nao chegou|e o link} {?|}
payment: |
  <lead> {vou|quero|prefiro|queria} {pagar|fazer|passar} {no|com|em|por|via|de} {cartao|pix|boleto|credito|debito|cartao de credito} <tail>
  <lead> {pago|vai ser|pagamento|} {no|com|por} {cartao|pix|boleto|credito|debito}
address: |
  <lead> {meu|o} {cep|endereco|cpf|telefone} {e|} {CODE|rua UNKNOWN NUMBER|avenida UNKNOWN|UNKNOWN NUMBER}
  <lead> {entrega|entregar|manda|e para entregar|moro} {na rua|na avenida|no cep|no endereco} {UNKNOWN|UNKNOWN NUMBER|CODE}
  <lead> {precisa|nao precisa|voce quer|quer|onde coloco|onde passo} {do|o|meu|do meu} {endereco|cep|cpf} {?|}
  {rua|avenida} UNKNOWN {|NUMBER|UNKNOWN NUMBER}
ask: |
  <lead> {tem|voces tem|voce tem|teria|vende|vendem|voces vendem|ainda tem|trabalham com|chegou} {<thing>|<option>|<item>|UNKNOWN} {?||ai ?|em estoque ?}
  <lead> {quanto custa|quanto e|quanto ta|quanto esta|qual o preco da|qual o valor do|preco da|quanto sai|valor da|quanto ta saindo|quanto fica} {<one>|THING|a THING|uma THING|} {?|}
  <lead> {procuro|estou procurando|to procurando|busco|preciso de|to precisando de|estou atras de|estou a procura de|precisa de} {um|uma|} {<thing>|UNKNOWN|presente|algo} <tail>
  <lead> {queria|gostaria de} {um|uma} {THING|THING de UNKNOWN|UNKNOWN|presente} {|para levar no UNKNOWN|para UNKNOWN}
  <lead> {quero|queria|posso|deixa eu|gostaria de} {ver|olhar|conhecer|saber da|saber o preco da|saber se tem|saber o valor de|saber sobre} {<one>|THING|mais|outras opcoes|os produtos}
  <lead> {mostra|me mostra|ver|manda foto da|manda a foto do|tem foto da|manda o link da|me fala da} {THING|<one>|mais|outros}
  <lead> <item> {?|tem ?|tem|quanto custa ?|quanto ta|quanto e|preco|ainda tem ?|qual o valor ?}
  <lead> <one> {e de|tem|vem com|serve para|e|aguenta|cabe|fica|e boa para} {UNKNOWN|DETAIL|UNKNOWN UNKNOWN} {?|}
  <lead> {qual|quais|que} {tamanho|cor|cores|numeros|a medida|a diferenca|o material|opcoes} {|tem|da THING|do OPTION|voces tem} {?|}
  <lead> {como|onde} {faco para comprar|compro|eu compro|que compra} {?||aceita pix}
  <lead> {|visto NUMBER|calco NUMBER|tenho NUMBER} {qual|que} {tamanho|numero|THING} {pego|levo|eu pego|compro|serve|voce indica} {?|}
  <lead> {quanto e|qual|quanto fica|qual o valor do|como e|tem|e|quanto da|ja inclui|ja e com} {o|} {frete|prazo|desconto|entrega} {|para UNKNOWN|gratis|para o CODE} {?|}
  <lead> {aceita|aceitam|posso pagar com|da para pagar no|pode ser no|tem desconto no} {pix|cartao|boleto|dinheiro} {?|}
  <lead> {parcela|parcelam|da para parcelar|faz|divide} {|em NUMBER vezes|em quantas vezes|sem juros} {?|}
  <lead> {chega|entrega|entregam|demora|chega ate|quando chega|em quantos dias chega|manda para|posso retirar} {|UNKNOWN|em UNKNOWN|amanha|sexta|quanto tempo|na loja} {?|}
  <lead> {se nao servir|se ficar UNKNOWN|se eu nao gostar|depois|e se nao couber} {|posso trocar|da para trocar|troca|posso devolver} {?|}
  <lead> {posso trocar|voces trocam|como funciona a troca|tem troca|tem garantia|pode devolver} {|depois|se nao servir} {?|}
  <lead> {quero|queria|tem|procuro|me ve|quero comprar} {algo|alguma coisa|um presente|um THING|THING} {ate|de ate|por menos de|na faixa de} {PRICE|NUMBER|uns PRICE}
  <lead> {quero|queria|tem} {algo|alguma coisa|um presente|outra coisa} {|mais barato|para UNKNOWN|para DETAIL|parecido}
  <lead> {como|onde|quando|porque|que horas|o que|para que|quantos|quantas} {UNKNOWN|e UNKNOWN|voces UNKNOWN|tem|precisa disso} {|UNKNOWN} {?|}
  <lead> {pode|posso|da para|tem como} {UNKNOWN|levar|entrar com|usar|ir de|lavar} {a|o|minha|meu} {THING|UNKNOWN} {no UNKNOWN|na UNKNOWN|ai|no passeio|no quarto} {?|}
other: |
  {oi|ola|bom dia|boa tarde|boa noite|tudo bem|obrigado|valeu|tchau|haha|ok|sim|nao|beleza|show|ta|isso|certo|entendi|legal|por favor|ah|hum|perfeito|pode|pode ser|claro|confirmo} {||obrigado|moca|sim|entao}
  {na verdade|alias|pensando bem|errei|ops|mudei de ideia|desculpa|entao|mas|e|quer dizer|ah nao|nao pera|melhor nao|ah esqueci|esqueci de uma coisa|ah e}
  <lead> {pera|espera|calma|vou pensar|vou ver|deixa eu pensar|nao sei|depois eu vejo|ja volto|um minuto|vou ver com meu UNKNOWN|vou mostrar para o meu UNKNOWN}
  <lead> {cancela|desisto|deixa para la|esquece|nao quero mais|nao quero|deixa|desisti|nao vou levar|quero cancelar|pode cancelar} {||tudo|a compra|o pedido|meu pedido|nada}
  <lead> {comprei|pedi|recebi|ganhei|paguei|ja comprei|encomendei} <item> {|ontem|semana passada|mes passado|errado|com voces|no site}
  <lead> {a|o|minha|meu} THING {veio|chegou|ficou|nao chegou|esta|nao serviu|que comprei|que eu pedi|veio com} {|UNKNOWN|errado|com defeito|pequeno|grande|apertado|OPTION}
  <lead> {quero|preciso|queria|vou} {devolver|trocar} {a|o} {THING|produto} {que comprei|que chegou|que recebi|do pedido NUMBER|que veio}
  <lead> {veio|chegou|mandaram} {OPTION|errado|UNKNOWN|o NUMBER|outra THING}
  <lead> {cade|quero rastrear|onde esta|quero ver|status do|ve|quero saber do} {meu pedido|o pedido NUMBER|minha compra|minha encomenda} {?|}
  <lead> {quero|queria|preciso|vou} {falar com|chamar} {um atendente|alguem|uma pessoa|a UNKNOWN}
  <lead> {quero|queria|vou} {reservar|agendar|marcar|me cadastrar|fazer|ir|cancelar a reserva|dormir} {|uma suite|um quarto|o passeio|UNKNOWN|a DETAIL|para sexta|amanha}
  <lead> {quero|queria|vou querer|me ve} {uma suite|um quarto|o passeio|um desconto|a nota|ajuda|meu dinheiro|uma informacao|o cadastro}
  <lead> {achei|que|muito|ta|e|ficou} {caro|bonito|linda|legal|UNKNOWN|barato|otimo}
  <lead> {gostei|amei|adorei|nao gostei} {|dessa|da THING|muito}
  <lead> {e|vai ser} {para|presente para|de presente para} {minha UNKNOWN|o meu UNKNOWN|mim|UNKNOWN|amanha|presente}
  <lead> {meu UNKNOWN|minha UNKNOWN|ele|ela|eu} {tem|tenho|faz|gosta de|adora|precisa de|ja tem} {NUMBER anos|UNKNOWN|uma THING|THING}
  <lead> {faz|faz por|tira|deixa por|me da|baixa|fecha por} {PRICE|um desconto|PRICE que eu levo|desconto|o frete}
  <lead> {faz|sai|deixa|fecha|consegue|nao faz} por {NUMBER|PRICE|menos} {?|}
  <lead> {vou comprar|compro|vou olhar|vejo} {pelo site|no site|depois|mais tarde|amanha|outro dia|na loja fisica}
  <lead> {perdi|esqueci|deixei} {meu|minha|o meu|a minha} {THING|UNKNOWN} {|no quarto|ai|na UNKNOWN}
  <lead> {quero|queria|preciso|vou} {mudar|trocar|corrigir|alterar} {|o nome|o email|meu email|uma coisa|a quantidade}
  <lead> {meu nome e|meu email e|o email e|email|nome|sou a|me chamo|o nome ta errado|o email certo e|no nome de|segue}
  <lead> {apaga|exclui|remove} {meus dados|meu cadastro|meu numero|minha conversa}
  <lead> {ja paguei|paguei|fiz o pix|ta pago|acabei de pagar|repete|nao entendi|reiniciar|menu}
  <lead> {amanha|hoje|sexta|sabado|dia NUMBER|NUMBER horas|as NUMBER horas|NUMBER pessoas|NUMBER dias} {|as NUMBER|a noite}
  <lead> {nao quero|nao vou levar|nao vou querer|nao preciso de} {|mais} nada disso <tail>
  {|na verdade|ah|entao} nao quero mais nada disso
  <lead> {tentei|nao consigo|nao consegui|fui|nao ta deixando|deu erro ao|estou tentando} {comprar|pagar|finalizar|fechar o pedido|finalizar a compra} {|no site|pelo site|ontem|a THING}
  <lead> {pedido|meu pedido|anota meu pedido|segue|lista|prezados}
  <lead> {vou deixar|fica|deixa} para {outro dia|depois|a proxima|outra hora}
  UNKNOWN {UNKNOWN|UNKNOWN UNKNOWN|de UNKNOWN|o UNKNOWN|que UNKNOWN}
