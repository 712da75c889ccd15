# An invented business. Model-written and model-labelled.
articles:
- title: Corte feminino
  text: 'Corte feminino. Preço: R$ 85,00. Duração: 1 hora.'
  samples: [Corte feminino]
  asked: [corte de cabelo feminino, valor corte mulher, 'quanto vocês cobram pra cortar o cabelo da minha esposa?', 'oi to cansada do cabelao, qto ta p cortar chanel']
- title: Corte masculino
  text: 'Corte masculino. Preço: R$ 45,00. Duração: 30 minutos.'
  samples: [Corte masculino]
  asked: [corte de cabelo masculino, preço corte homem, 'quanto fica pro meu marido cortar o cabelo?', 'opa so tenho a hr do almoço, o corte masc demora qto']
- title: Escova simples
  text: 'Escova simples. Preço: R$ 55,00. Duração: 45 minutos.'
  samples: [Escova simples]
  asked: [escova normal, valor escova, 'quanto é só pra deixar o cabelo escovado no secador?', 'tenho um jantar hj, qto tempo leva uma escovinha basica']
- title: Escova progressiva
  text: 'Escova progressiva. Preço: R$ 260,00. Duração: 3 horas.'
  samples: [Escova progressiva]
  asked: [progressiva, progressiva preço, 'quanto custa o alisamento que dura uns meses?', 'amiga meu cabelo ta mto armado, qto ta a progresiva ai']
- title: Coloração de raiz
  text: 'Coloração de raiz. Preço: R$ 120,00. Duração: 1 hora e 30 minutos.'
  samples: [Coloração de raiz]
  asked: [coloração da raiz, retoque raiz valor, 'quanto cobram pra tingir só a parte que cresceu?', 'meus branco ja tao aparecendo dnv, qto fica p pintar a raiz']
- title: Hidratação capilar
  text: 'Hidratação capilar. Preço: R$ 90,00. Duração: 50 minutos.'
  samples: [Hidratação capilar]
  asked: [hidratação no cabelo, hidratação valor, 'quanto é o tratamento pra fios ressecados?', 'voltei da praia c o cabelo uma palha, qto ta p hidratar']
- title: Manicure
  text: 'Manicure. Preço: R$ 35,00. Duração: 40 minutos.'
  samples: [Manicure]
  asked: [manicure simples, manicure preço, 'quanto custa fazer as unhas das mãos?', 'oii to meio corrida hj, so a mao demora qto']
- title: Design de sobrancelhas
  text: 'Design de sobrancelhas. Preço: R$ 40,00. Duração: 30 minutos.'
  samples: [Design de sobrancelhas]
  asked: [design de sobrancelha, sobrancelha valor, 'quanto cobram pra tirar e modelar a sobrancelha?', 'to parecendo uma taturana kkk qto é p fazer a sombrancelha']
- title: Horário de funcionamento
  text: 'Abrimos de terça a sábado, das 9h às 19h. Em dezembro, também às segundas.'
  samples: ['Qual o horário de funcionamento do salão?']
  asked: ['qual o horário do salão?', abre segunda, 'até que horas vocês ficam aí?', 'so folgo no domingo, vcs funciona nesse dia?']
- title: Agendamento
  text: 'Mande por aqui o serviço e o dia desejado, ou use o link do nosso perfil. A recepção confirma em seguida.'
  samples: ['Como faço para agendar um horário?']
  asked: ['como agendo um horário?', marcar horário, 'por onde reservo meu atendimento?', 'oi nunca fui ai, p marcar é por aqui msm ou tem link']
- title: Atendimento sem hora marcada
  text: 'Sim, de terça a quinta, se houver profissional livre. Sexta e sábado, só com agendamento.'
  samples: ['Vocês atendem sem hora marcada?']
  asked: ['atende sem hora marcada?', tem encaixe, 'posso simplesmente chegar e esperar a minha vez?', 'to aqui perto e n agendei nd, se eu passar ai vcs me atende?']
- title: Cancelamento e remarcação
  text: 'Avise com pelo menos 6 horas de antecedência e não haverá custo. Quem falta sem avisar paga 30% do serviço na visita seguinte.'
  samples: ['Como cancelo ou remarco meu horário?']
  asked: ['como remarco meu horário?', desmarcar horário, 'pago alguma coisa se eu não aparecer?', 'meu filho ficou doente e n vou conseguir ir amanha, da p trocar o dia']
- title: Tolerância de atraso
  text: 'Esperamos até 15 minutos. Depois disso, o horário pode ser passado para outra cliente.'
  samples: ['Qual a tolerância de atraso?']
  asked: ['tem tolerância de atraso?', atraso limite minutos, 'perco a vez se chegar um pouco depois do combinado?', 'to presa no transito chego em 10 min, vcs me espera?']
- title: Sinal de reserva
  text: 'Só em serviços acima de R$ 200,00. Pedimos R$ 50,00 por Pix, abatidos do total.'
  samples: ['Preciso pagar sinal para reservar?']
  asked: ['precisa pagar sinal?', valor do sinal, 'tem que adiantar uma parte pra garantir a vaga?', 'no outro salao pediam um pix antes p segurar o horario, ai tbm é assim?']
- title: Devolução do sinal
  text: 'Sim, em até 2 dias úteis, se o cancelamento for feito com 6 horas de antecedência. Caso contrário, o valor fica retido.'
  samples: ['O sinal é devolvido se eu cancelar?']
  asked: ['devolvem o sinal se cancelar?', reembolso sinal, 'desistindo, recebo de volta o que adiantei?', 'desmarquei ontem e ja tinha mandado os 50, qnd vcs estorna']
- title: Formas de pagamento
  text: 'Aceitamos Pix, dinheiro e cartão de débito ou crédito. Acima de R$ 200,00, dividimos em 3 vezes.'
  samples: ['Quais as formas de pagamento?']
  asked: ['quais formas de pagamento tem?', aceita cartão, 'consigo parcelar o serviço?', 'to indo sem dinheiro, vcs tem maquininha ne']
- title: Teste de mecha
  text: 'Sim, antes da primeira química conosco. É gratuito e deve ser feito 48 horas antes.'
  samples: ['Precisa fazer teste de mecha?']
  asked: ['tem que fazer teste de mecha?', teste mecha grátis, 'vocês experimentam o produto num pedacinho do cabelo antes?', 'morro de medo do cabelo quebrar c quimica, vcs testam antes?']
- title: Química em gestantes
  text: 'Não fazemos alisamento em gestantes nem em lactantes. Coloração, só sem amônia e com autorização médica.'
  samples: ['Grávida pode fazer química no cabelo?']
  asked: ['grávida pode fazer química?', progressiva gestante, 'quem está amamentando pode alisar?', 'to de 5 meses esperando uma menina, posso pinta o cabelo ai?']
- title: Garantia dos serviços
  text: 'Ajustamos corte, cor ou alisamento sem custo em até 7 dias. Para esmaltação, o prazo é de 48 horas.'
  samples: ['Se eu não gostar do resultado, vocês refazem?']
  asked: ['se eu não gostar vocês refazem?', garantia serviço, 'a cor ficou manchada, tenho que pagar pra corrigir?', 'fiz a unha ai ontem e ja descascou td, vcs arruma?']
- title: Pacote de noiva
  text: 'Custa R$ 1.200,00 e inclui penteado, maquiagem, unhas e uma prova prévia. Acompanhantes não estão incluídas.'
  samples: ['Quanto custa o dia da noiva?']
  asked: ['quanto é o dia da noiva?', pacote noiva valor, 'o que vem na produção completa pra quem vai casar?', 'caso em outubro!! qto fica p me arrumar ai, cabelo make td']
- title: Antecedência para noivas
  text: 'Reserve com pelo menos 60 dias. Para maio e dezembro, recomendamos 4 meses.'
  samples: ['Com quanta antecedência devo reservar o dia da noiva?']
  asked: ['com que antecedência reservo o dia da noiva?', prazo reserva noiva, 'quantos meses antes do casamento preciso fechar com vocês?', 'vou casar daqui 3 semanas, ta mto em cima p reservar?']
- title: Atendimento em domicílio
  text: 'Não. Todos os serviços são feitos no salão, inclusive os de noivas.'
  samples: ['Vocês atendem em domicílio?']
  asked: ['atendem a domicílio?', atendimento em casa, 'a profissional pode vir até o meu hotel?', 'operei o joelho e n to saindo, alguem vem aqui fazer minha unha?']
unanswered:
# Near misses
- 'quanto custa o corte infantil?'
- 'qual o valor da escova de cabelo que vocês vendem?'
- 'vocês dão curso de manicure?'
- 'quanto é a pedicure?'
- unha de gel valor
- 'quanto custa hidratação facial?'
- hidratação labial preço
- 'quanto fica o botox capilar?'
- cauterização capilar
- 'quanto custa micropigmentação de sobrancelha?'
- 'fazem sobrancelha de henna?'
- 'qual o valor das mechas loiras?'
- 'quanto custa descoloração global?'
- 'fazem coloração pessoal, aquela análise de cartela?'
- 'a progressiva tem formol?'
- 'quantos dias depois da progressiva posso entrar na piscina?'
- 'qual marca de tinta usam na coloração?'
- 'o alicate da manicure é esterilizado?'
- 'vendem cartão presente?'
- 'tem cartão fidelidade?'
- 'pega sinal de celular aí dentro?'
- 'vocês alugam vestido de noiva?'
- 'quanto custa maquiagem pra madrinha?'
- 'tem pacote de debutante?'
- 'fazem massagem pra gestante?'
- 'qual o horário mais vazio do salão?'
- 'estão contratando manicure?'
- 'qual corte combina com rosto redondo?'
- 'aceitam devolução de shampoo?'
- 'alugam o salão pra festa?'
# Subjects the base lacks
- 'tem estacionamento?'
- 'qual o endereço de vocês?'
- 'fazem depilação?'
- 'posso levar meu cachorro?'
- 'tem bronzeamento?'
- 'fazem extensão de cílios?'
- 'emitem nota fiscal?'
- 'tem acesso pra cadeira de rodas?'
- 'fazem parceria com influenciadora?'
- 'acharam um brinco dourado aí?'
# Statements
- amei o corte, todo mundo elogiou
- minha progressiva continua linda
- a manicure de vocês é um amor
- já mandei o pix do sinal
- minha irmã fez o dia da noiva aí ano passado
- a hidratação deixou um cheirinho ótimo
- desculpa pelo atraso da semana passada
- ontem paguei no cartão da minha mãe
- o teste de mecha foi bem tranquilo
- a escova aguentou a festa inteira
