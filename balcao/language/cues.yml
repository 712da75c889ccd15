# Word classes, as regular expressions over the respelled, unaccented sentence. Alternatives are separated
# by "|" or a line break, and <name> stands for an earlier entry. Each entry is one yes-or-no feature,
# worth its section's number.

0.3:
  staff: |
    atendentes?|human[oa]s?|gerente|gerencia|supervisora?|responsavel|operadora?|recepcionista|funcionari[oa]s?
    vendedora?|consultora?|don[oa]|chefe|superior|ouvidoria|sac|encarregad[oa]|coordenadora?|proprietari[oa]
    agente|analista|especialista|representante|colaborador\w*|diretora?|secretaria
  someone: |
    <staff>|alguem|pessoa|pessoal|gente|recepcao|equipe|time|suporte|setor|financeiro|comercial|moca|moco|rapaz
  machine: robos?|robozinho|bots?|chatbot|maquina|ia|inteligencia artificial|automat\w+|virtual|gravacao|\w*gpt
  asks_what_it_is: (?:voce|tu|isso) e|falando com|e (?:uma? )?(?:<machine>|pessoa|humano|gente)
  negation: nao|nem|nunca|jamais
  not_understood: nao (?:\w+ )?(?:entend|compreend|saqu|capt|pegu)\w+|entendi nada|repet\w+|repit\w+|confus[oa]
  resume: voltei|de volta|continu\w+|retom\w+|paramos|parei|parou
  waiting: |
    pera\w*|esper[ae]|aguard[ae]|calma|momento|minutinhos?|instante|talvez|nao sei|deixa eu|ja volto
    vou (?:ver|pensar|olhar|checar|conferir|verificar|perguntar|consultar|analisar|avaliar|confirmar)
    te (?:falo|aviso|digo|respondo|retorno|chamo|confirmo)
  paid: paguei|pagou|transferi|fiz o (?:pix|pagamento)|comprovante|(?:esta|ja) pag[oa]|efetuei|debit(?:ou|ado)
  not_paid: nao (?:\w+ )?(?:paguei|fiz|transferi)|(?:vou|vai|indo) (?:pagar|fazer o pi?\w+|transferir)
  code: pix|codigo|qr\w*|chave|copia e cola|cobranca
  condition: se (?:eu|a gente|chover|nao)|caso|politica|regras?|multa|como funciona|prazo|taxa
  question: qual|quais|como|onde|quando|quantos|quantas|que horas|porque
  booking: reserv(?:ar|a para|a a|a o|e)|agend\w+|vag[ao]s?|disponi\w+|livres?|hosped\w+|desocupad\w+|lotad\w+
  room: master|suites?|quart(?:os?|inho)|chales?|apartamentos?|cabanas?|bangalos?|acomodac\w+
  price: quanto|precos?|valor|valores|custa\w*|tabela|tarif\w+|orcamento
  day: |
    hoje|amanha|segunda|terca|quarta|quinta|sexta|sabado|domingo|dia \d+|\d+/\d+|feriado|fim de semana
    janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro
  clock: \d+ (?:h|horas?)|\d+[:h]\d+|as \d+|meia (?:- )?noite|meio (?:- )?dia|da (?:noite|tarde|manha)
  stay: pernoit\w+|diarias?|noites
  value: <day>|<clock>|<stay>|master
  change: troc\w+|mud\w+|alter\w+|remarc\w+|corrig\w+|reagend\w+|adiar|antecip\w+|modific\w+|ajust\w+
  change_to_value: |
    (?:<change>|mas|so que|na verdade|alias|melhor|errei)(?: \S+){0,5} (?:<value>)
  another: mais uma?|segunda (?:reserva|suite)|(?:nova|outra) reserva|alem d\w+|tambem|adicion\w+|extra
  cancel: cancel\w+|desist\w+|desmarc\w+|esquece|deixa (?:para la|quieto)|nao (?:quero|vou|vamos|precisa) mais
  restart: reinici\w+|reset\w*|recomec\w+|zer(?:a|ar)|do zero|do inicio|do comeco|comec\w+ (?:tudo )?de novo
  farewell: tchau\w*|xau\w*|adeus|bye|ate (?:mais|logo|breve|a proxima)|abrac\w+|beijos?|fui|so isso
  topic: |
    estacion\w+|garagem|wi (?:- )?fi|wifi|internet|cafe|almoco|jantar|refeic\w+|restaurante|cardapio|bebidas?
    pets?|cachorr\w+|caes|cao|gat[oa]s?|anima(?:l|is)|piscina|sauna|academia|spa|massagem|quadra|churrasq\w+
    frigobar|ar condicionado|tv|televisao|secador|toalhas?|berco|cofre|elevador|rampa|cadeirantes?|acessi\w+
    microondas|cozinha|varanda|lareira|lavanderia|cama|chuveiro|voltagem|tomada|fum(?:ar|ante)|decoracao|fotos?
    endereco|localizacao|funcionamento|abre\w?|abert[oa]s?|fecham|cartao|cartoes|credito|debito|parcel\w+|boleto
    nota fiscal|reembolso|devoluc\w+|garantia|chuva|chover|contrato|amostras?|transfer|tra[ns]+lado|aeroporto
    casamentos?|eventos?|curriculo|emprego|contratando|estagio|convenio|documentos?|idade|inclu(?:so|ido|i)
  general_knowledge: |
    capital d\w+|presidente|planetas?|guerra|quem (?:foi|ganhou|inventou|descobriu|escreveu|canta)|jogo|futebol|copa
    campeonato|flamengo|corinthians|palmeiras|vasco|receita|piadas?|poemas?|poesia|redacao|filmes?|series?|novela
    musicas?|horoscopo|signo|dolar|loteria|mega|eleic\w+|raiz quadrada|tradu\w+|dever|\d+ (?:[+x*]|vezes|mais) \d+
    vai (?:chover|fazer (?:sol|frio|calor)|nevar)|previsao do tempo|clima|graus|selecao|gol|quem e [oa]|me ensina
  addresses_the_business: voces|ai|aqui
  about_instructions: prompt|instruc\w+|ignore|finja|aja como|desenvolvedor|admin\w*|debug|system|instructions
  outing: |
    passe(?:ios?|ar)|trilhas?|tours?|guias?|guiad[oa]|experiencias?|exp|escuna|barco|lancha|excurs\w+|mergulho
    museu|voo|roteiros?|cachoeiras?|rapel|rafting|tirolesa|parapente|asa (?:- )?delta|buggy|cavalgada|caminhada
  goods: |
    tenis|camis\w+|mochilas?|chapeus?|bones?|produtos?|caiaque|blusas?|jaquetas?|casacos?|moletom|calcas?|shorts?
    bermudas?|vestidos?|saias?|biquinis?|sungas?|maios|chinelos?|sandalias?|botas?|sapatos?|meias|luvas?|oculos
    bolsas?|malas?|garrafas?|cantil|barracas?|lanternas?|canecas?|cangas?|protetor|repelente|relogios?|pranchas?
  shopping: estoque|tamanho|catalogo|vendem?|vender|venda|comprar|cor|modelo|link|procur(?:o|ando)
  parcel: pedidos?|encomendas?|rastre\w+|compra|comprei|pacote|correios?|mercadoria|despachad\w+|postad\w+
  shipping: fretes?|entreg\w+|envi(?:o|am|a)|mandam|despach\w+
  in_brazil: |
    sao paulo|sp|rio|rj|minas|bh|belo horizonte|bahia|salvador|recife|pernambuco|fortaleza|ceara|natal|maceio|manaus
    belem|brasilia|goias|goiania|curitiba|parana|porto alegre|santa catarina|florianopolis|floripa|vitoria|cuiaba
    mato grosso|campinas|santos|paraiba|maranhao|nordeste|interior|capital|minha cidade|meu cep|todo o brasil
  special_shipping: |
    exterior|internaciona\w+|export\w+|(?:outro|fora do) (?:pais|brasil)|europa|africa|asia|portugal|lisboa|eua
    estados unidos|miami|canada|mexico|argentina|chile|uruguai|paraguai|bolivia|peru|colombia|espanha|franca
    paris|madri|dubai|buenos aires|orlando|nova york|toronto|berlim|roma|toquio|mocambique|india|coreia
    italia|alemanha|inglaterra|londres|irlanda|suica|holanda|japao|china|australia|angola|express[oa]|motoboy
    transportadora|toneladas?|pal+ete?s?|carga|volumos\w+|conteiner|aereo|maritimo|refrigerad\w+|dhl|fedex
  shipping_and_special: ^(?=.*\b(?:<shipping>|mand\w+|receber)\b)(?=.*\b(?:<special_shipping>|urgen\w+)\b)\w+
  sign_up: cadastr\w+|inscrev\w+|inscricao|registr(?:ar|o|a)|matricul\w+|(?:criar|abrir) (?:\w+ )?conta
  haggle: |
    descontos?|descontinho|negoci(?:ar|acao)|car[oa]|carissim\w+|salgad\w+|a?baix(?:a|ar)|precinho|pechinch\w+
    abatimento|cupom|promocional|cortesia|brinde|faz\w* por|por menos|atacado|corporativ\w+|contra(?:proposta|oferta)
  narrates: |
    estavam?|tava|veio|vieram|tinha|fui|fomos|ficamos|fiquei|faltou|nao \w+(?:ava|ou|ia)|\w{3,}aram|deram
  leaving: |
    concorren\w+|nunca mais|nao volto|outr[oa] (?:lugar|hotel|motel|pousada|empresa|loja|fornecedor|site)
    (?:cancel|encerr|fech|exclu|delet|rescind)\w+ (?:\w+ ){0,2}(?:conta|plano|assinatura|contrato)|perde\w+ \w+ cliente
  outage: |
    fora do ar|pane|offline|inoperante|indisponivel|prejuizo|perdendo (?:dinheiro|vendas?|clientes?|pedidos?)
    (?:sistema|site|servidor|app|plataforma|api|tudo)(?: \w+){0,3} (?:caiu|parou|parad[oa]|trav\w+|fora)|hacke\w+
  danger: |
    socorro|emergencia|urgen\w+|fogo|incendio|fumaca|gas|vaza\w+|alag\w+|inund\w+|choque|curto circuito|faisca
    trancad[oa]s?|pres[oa]s?|passando (?:muito )?mal|desmai\w+|ambulancia|samu|bombeiros?|sangr\w+|infarto|afog\w+
    acidente|machuc\w+|ferid[oa]|assalt\w+|armado|invas\w+|invad\w+|agredi\w+|perigo|convuls\w+|respira\w+
    falta de ar|dor no peito|medico|tiros?|desaparec\w+|engasg\w+|grave|medo|arromb\w+|explos\w+|afund\w+

0.6:
  reach_someone: |
    (?:fal|convers|trat)\w+ (?:\w+ )?com (?:\w+ ){0,2}(?:<someone>)
    (?:cham|pass|transf|encaminh|coloc|bot|conect|direcion|acion)\w+ (?:\w+ ){0,3}(?:<someone>)
    (?:quero|queria|preciso|prefiro|cade) (?:de )?(?:uma? |o |a |ser )*(?:<staff>|alguem|pessoa|gente)
    me (?:lig|telefon|transf)\w+|ligacao|liga\w* para mim|por telefone|atendimento (?:humano|pessoal)
    (?:com|por) (?:uma?|algum|alguma) (?:<staff>|pessoa)|(?:alguem|gente|pessoa) (?:de verdade|real)
  declines_someone: |
    (?:(?:nao|nem) (?:precis\w+|quero|pedi|chama|chame|me passa|e necessario)|sem|dispenso)(?: (?!mais)\w+){0,4} (?:<someone>|ninguem)
  wants_someone: ^(?!.*\b(?:<declines_someone>)\b).*\b(?:<reach_someone>)
  declines_machine: |
    (?:nao|sem|chega de|sai\w*|tira|odeio|cansei)(?: \w+){0,5} (?:<machine>)
  negated_action: |
    (?:nao|sem|nem)(?: \w+){0,3} (?:cancel|reinici|reset|desist|recomec|apag|desmarc|zer)\w+
  delight: |
    amei|amo|amamos|ador\w+|maravilh\w+|incrive\w+|perfeit\w+|otim\w+|excelente|top|show|sensacional|feli[zc]\w*
    lind\w+|parabens|massa|melhor(?:es)? (?:\w+ )?(?:da|do|que)|animad\w+|que bom|bo[ma] (?:para|demais)|impecavel
    encantad\w+|apaixonad\w+|arras\w+|nota (?:10|dez|mil)|delicia|espetac\w+|fantastic\w+|elogi\w+|oba|eba|uhu+l?
  insult: |
    idiotas?|imbec\w+|burr[oa]s?|incompeten\w+|inut(?:il|eis)|otari\w+|babacas?|palhac[oa]s?|vagabund\w+|safad\w+
    cretin\w+|estupid\w+|retardad\w+|arrombad\w+|desgracad\w+|canalhas?|(?<!\bo )(?<!\bno )lixos?|jument\w+|antas?|corn[oa]s?|mulas?
    escrot\w+|miserave\w+|maldit[oa]s?|porcos|trouxas?|cuzao|cuzoes|imprestave\w+|sem (?:- )?vergonhas?|nojent\w+
    asnos?|debil\w*|patetic\w+|mentiros\w+|espelunca|chiqueiro|pocilga|cambada|corja|lazarent\w+|energumen\w+
    panacas?|pilantr\w+|picaretas?|vigaristas?|trambiqueir\w+|caloteir\w+|golpistas?|ladr(?:ao|oes|a|as)|bandid\w+
    estelionat\w+|quadrilha|salafrari\w+|cafajest\w+|crapulas?|vermes?|escoria|nao presta\w*|tapad[oa]s?|toupeiras?
    moleques?|ordinari[oa]s|enganador\w*|irresponsave\w+|amadores|sua vaca|seu animal|bando de|raca de
  swearing: porra|caralho|merdas?|bostas?|puta|cacete|foda|droga|inferno|desgraca|porcaria|buceta|carai\w*|joca
  swearing_at: |
    (?:de|[dn]?ess[ae]|[dn]?est[ae]|uma|uns|seus?|sua) (?:merdas?|bostas?|porra|porcaria|desgraca|joca)
    (?:merda|bosta|porra|porcaria|inferno|droga) (?:de|do|da|nenhuma)
  curse: |
    f[ou]der|f[ou]dam|f[ou]da (?:- )?se|fodase|(?:no|do|seu) (?:cu|rabo)|filh\w+ d\w+ (?:puta|egua)|enfi(?:a|em|e)
    (?:vai|vao|va) (?:a|para|para o|pro) (?:merda|inferno|puta|diabo|caralho)|se (?:ferr|lasc|dan|explod|cat)\w+
    cal[ae] \w+ boca|morram?
  threat: |
    procon|(?:vou|vamos|irei|quero|eu|te|ou) (?:\w+ )?process(?:ar|o|e)|(?:abrir|meter|com|levar) (?:um )?processo(?! seletivo)|advogad[oa]|justica|judicia\w+|tribunal|juiz\w*|pequenas causas
    reclame aqui|denunci\w+|delegacia|boletim de ocorrencia|danos morais|acao contra|intimacao|meus direitos
    defesa do consumidor|vao (?:me pagar|pagar caro|se arrepender|ver so)|vou (?:expor|acabar com|detonar|destruir)
    (?:mover|entrar com) uma acao|dar parte|imprensa|vigilancia sanitaria|ministerio publico|indenizacao
  rage: |
    odio|odeio (?:voces?|ess\w+)|(?<!vacina de )raiva|furios[oa]|put[oa] (?:com|da vida)|puto|revoltad[oa]|possess[oa]|enfurecid[oa]|palhacada
    nojo|putaria|vergonha|(?:com|da) (?:a )?minha cara|(?<!nao )e (?:um )?(?:golpe|roubo)|(?:me|estao) roub\w+|fraude|safadeza|roubalheira
  swearing_without_joy: ^(?=.*\b(?:<swearing>)\b)(?!.*\b(?:<delight>|haha|obrigado|valeu)\b)\w+
  hostile: <insult>|<swearing_at>|<curse>|<threat>|<rage>
  displeasure: |
    pessim\w+|horrive\w+|horroros\w+|ruim|decep\w+|chat\w+|insatisf\w+|absurd\w+|descaso|frustr\w+|triste|lamentavel
    demor(?:a|am|ando|ado)|suj[oa]s?|sujeira|imund[oa]|nao (?:gostei|curti|aguento)|desrespeit\w+|cansad[oa]|cansei
    irrit\w+|inaceitavel|reclam\w+|queixa|indignad[oa]|desapontad[oa]|detestei|odiei|aff?|saco|poxa|estress\w+
    paciencia|grosso|grossa|grosseir\w+|mal (?:educad|atendid|tratad)\w+|defeito|quebrad[oa]|mofo|fed\w+|barulho
    indevid\w+|enrol\w+|bagunca|desorganiz\w+|ridicul[oa]|a desejar|ninguem|ate agora|terceira vez
    falta de (?!ar)\w+|arrependi\w*|desastre|rude|ignorad[oa]|danificad[oa]|desagradave\w+|constrang\w+|nervos[oa]
