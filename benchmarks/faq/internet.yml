# An invented business. Model-written and model-labelled.
articles:
- title: Planos residenciais
  text: 'Temos 300 mega por R$ 89,90, 500 mega por R$ 109,90 e 800 mega por R$ 139,90 mensais. Todos são de fibra óptica.'
  samples: ['Quais são os planos de internet e os valores?']
  asked: ['quais os planos e valores?', preço 500 mega, 'quanto vou gastar por mês pra ter fibra em casa?', 'oi to pesquisando net aqui pro meu ape, qto ta o pacote mais barato d vcs']
- title: Plano empresarial
  text: 'Sim. O link dedicado para CNPJ começa em R$ 349,00 por mês, com reparo em até 4 horas.'
  samples: ['Vocês têm plano para empresas?']
  asked: ['tem plano para empresa?', link dedicado cnpj, 'existe alguma opção corporativa pro meu escritório?', 'bom dia abri uma loja e queria por a net como pessoa juridica, vcs fazem']
- title: Área de cobertura
  text: 'Atendemos toda a área urbana de Serra Mansa e de Porto dos Ipês. Na zona rural, só a comunidade Água Fria.'
  samples: ['Vocês têm cobertura no meu bairro?']
  asked: ['tem cobertura no meu bairro?', cidades atendidas, 'a fibra de vocês chega na zona rural?', 'moro aqui no centro de porto dos ipes, sera q vcs atende aqui']
- title: Documentos para contratar
  text: 'Envie foto do RG ou da CNH, CPF e comprovante de residência. O titular deve ter 18 anos ou mais.'
  samples: ['Quais documentos preciso para contratar?']
  asked: ['que documentos precisa pra contratar?', documentação cadastro, 'o que tenho que apresentar pra virar cliente?', 'quero fechar hj mas to sem o rg, serve a cnh pra assinar']
- title: Taxa de instalação
  text: 'É grátis no contrato com fidelidade. Sem fidelidade, custa R$ 250,00.'
  samples: ['Quanto custa a instalação?']
  asked: ['quanto é a instalação?', taxa instalação, 'pago alguma coisa pra vocês virem colocar a internet?', 'a outra empresa queria 300 conto so pra instalar, vcs cobram tbm']
- title: Prazo de instalação
  text: 'Instalamos em até 3 dias úteis após a aprovação do cadastro. Em caso de chuva forte, o serviço é remarcado.'
  samples: ['Qual o prazo para a instalação?']
  asked: ['qual o prazo de instalação?', instalação quantos dias, 'fechando hoje, quando vocês vêm colocar a fibra?', 'trabalho home office e to c pressa, demora mto pra instalr?']
- title: Acompanhante na visita técnica
  text: 'Não. Qualquer pessoa maior de 18 anos, com documento, pode receber a equipe.'
  samples: ['O titular precisa estar em casa na visita do técnico?']
  asked: ['o titular precisa estar na visita?', quem pode receber técnico, 'minha mãe pode abrir a porta pra equipe no meu lugar?', 'vou ta no serviço qnd o tecnico vier, so vai ter meu filho de 16 em casa pode ser']
- title: Fidelidade
  text: 'A permanência mínima é de 12 meses. Também é possível contratar sem fidelidade, pagando a instalação.'
  samples: ['O contrato tem fidelidade?']
  asked: ['o plano tem fidelidade?', tempo de fidelidade, 'sou obrigado a ficar quantos meses com vocês?', 'vou morar so 5 meses na cidade, da pra assinar sem fidelidad?']
- title: Pedido de cancelamento
  text: 'O titular deve ligar para a central ou ir à loja com documento. Guarde o número do protocolo.'
  samples: ['Como faço para cancelar a internet?']
  asked: ['como faço pra cancelar?', cancelamento plano, 'não quero mais o serviço, como encerro o contrato?', 'boa tarde vou embora do pais e preciso cancela a net, falo c quem']
- title: Multa de cancelamento
  text: 'São R$ 30,00 por mês que faltar para completar a fidelidade. Depois de 12 meses, não há cobrança.'
  samples: ['Qual o valor da multa por cancelamento?']
  asked: ['qual o valor da multa pra cancelar?', multa quebra de contrato, 'quanto pago se sair antes de um ano?', 'to com vcs faz 7 meses, se eu cancelar agr vou ter q pagar qto']
- title: Devolução dos equipamentos
  text: 'O roteador é emprestado e deve ser entregue na loja, com a fonte, até 10 dias após o cancelamento. Se não for devolvido, cobramos R$ 320,00.'
  samples: ['Preciso devolver o roteador depois de cancelar?']
  asked: ['preciso devolver o roteador?', devolução equipamento, 'encerrei o contrato, o que faço com o aparelho de vocês?', 'cancelei semana passada e o modem ainda ta aqui, entrego aonde']
- title: Segunda via do boleto
  text: 'Baixe no aplicativo, em Faturas, ou na Área do Cliente do site. Lá também aparece o código de barras.'
  samples: ['Como tiro a segunda via do boleto?']
  asked: ['como pego a segunda via?', 2 via boleto, 'onde consigo baixar a fatura deste mês?', 'oi perdi o papel da conta e preciso do codigo de barras p pagar hj']
- title: Formas de pagamento
  text: 'Aceitamos boleto, Pix e cartão de crédito. Dinheiro, somente na loja.'
  samples: ['Quais as formas de pagamento?']
  asked: ['quais formas de pagamento tem?', aceita pix, 'dá pra acertar a mensalidade em dinheiro?', 'to sem saldo na conta esse mes, vcs passam cartao de credito?']
- title: Débito automático
  text: 'Ative no aplicativo, em Pagamentos, informando agência e conta. Começa a valer na fatura seguinte.'
  samples: ['Como coloco a fatura em débito automático?']
  asked: ['como coloco em débito automático?', ativar débito automático, 'tem como a mensalidade sair sozinha da minha conta todo mês?', 'vivo esquecendo de pagar kkk queria cadastrar no deb automatico']
- title: Troca do vencimento
  text: 'Sim, para os dias 5, 10, 15 ou 25, uma vez a cada seis meses. Não pode haver fatura em aberto.'
  samples: ['Posso mudar a data de vencimento?']
  asked: ['posso trocar a data de vencimento?', alterar vencimento, 'queria passar a pagar todo dia 15, é possível?', 'troquei de emprego e agr recebo dia 20, da p jogar o boleto pra outro dia']
- title: Juros por atraso
  text: 'Cobramos multa de 2% e juros de 1% ao mês, somados à fatura seguinte.'
  samples: ['Tem juros se eu pagar atrasado?']
  asked: ['tem juros se pagar com atraso?', multa atraso boleto, 'quanto aumenta a conta se passar do vencimento?', 'esqueci a fatura q venceu sexta, vai vir mto acrescimo?']
- title: Bloqueio por falta de pagamento
  text: 'O sinal é suspenso com 15 dias de atraso. Avisamos por SMS antes.'
  samples: ['Com quantos dias de atraso a internet é bloqueada?']
  asked: ['com quantos dias a internet é bloqueada?', prazo corte atraso, 'até quando posso ficar devendo sem perder o sinal?', 'minha conta venceu faz uma semana, vcs ja vao corta?']
- title: Liberação após o pagamento
  text: 'Com Pix, o sinal volta em até 15 minutos. Com boleto, depende da compensação, que leva até 2 dias úteis.'
  samples: ['Em quanto tempo a internet volta depois que eu pagar?']
  asked: ['em quanto tempo volta depois de pagar?', prazo religação após pagamento, 'quitei a fatura atrasada, quando o sinal é restabelecido?', 'fiz o pix agr pouco e continua bloqueada, demora p liberar?']
- title: Desbloqueio de confiança
  text: 'Sim. Toque em Desbloqueio de Confiança no aplicativo e navegue por mais 72 horas. Vale uma vez por mês.'
  samples: ['Dá para desbloquear a internet antes de pagar?']
  asked: ['dá pra desbloquear antes de pagar?', desbloqueio confiança, 'vocês religam se eu prometer acertar em dois dias?', 'cortaram aqui e so recebo sexta, libera pra mim ate la pfv']
- title: Negociação de dívida
  text: 'A partir de duas faturas vencidas, parcelamos o débito em até 6 vezes, com 20% de entrada. Fale com o financeiro.'
  samples: ['Posso parcelar as faturas atrasadas?']
  asked: ['posso parcelar as contas atrasadas?', negociar dívida, 'tem como fazer um acordo do que estou devendo?', 'fiquei desempregado e juntou 3 boleto, vcs divide pra mim?']
- title: Internet sem conexão
  text: 'Tire o roteador da tomada por 30 segundos e ligue de novo. Se a luz LOS ficar vermelha, não mexa no cabo e abra um chamado no aplicativo.'
  samples: ['Estou sem internet, o que faço?']
  asked: ['tô sem internet, o que fazer?', luz los vermelha, 'a conexão caiu e nenhum aparelho navega, como resolvo?', 'gente desde cedo sem net aqui e ta td pago, me ajuda']
- title: Internet lenta
  text: 'Reinicie o roteador, pause os downloads e use a rede 5 GHz. Depois, meça a velocidade pelo cabo. Se der menos de 80% do plano, abra um chamado.'
  samples: ['Minha internet está lenta, o que faço?']
  asked: ['a internet tá lenta, o que eu faço?', lentidão, 'os vídeos ficam travando e tudo demora a carregar, como melhorar?', 'pago 500 mega e no teste so ta chegando 40, oq ta acontecendo']
- title: Prazo de reparo
  text: 'O técnico vai em até 24 horas após a abertura do chamado. Chamados de sábado à tarde e de domingo ficam para segunda.'
  samples: ['Qual o prazo para o técnico vir fazer o reparo?']
  asked: ['qual o prazo pro técnico fazer o reparo?', prazo conserto, 'em quantas horas alguém aparece pra arrumar o defeito?', 'abri chamado hj cedo e ate agr nada, qnd o tecnico vem']
- title: Custo da visita técnica
  text: 'Não, se o defeito for da nossa rede. Quando o dano é causado pelo cliente, como cabo cortado ou roído, custa R$ 70,00.'
  samples: ['A visita técnica é cobrada?']
  asked: ['a visita do técnico é cobrada?', valor visita técnica, 'tenho que pagar pra alguém vir consertar?', 'meu cachorro roeu o fio da fibra, qto fica p vcs arrumar']
- title: Desconto por interrupção
  text: 'Sim. Abatemos o período sem serviço na fatura seguinte. Basta informar o protocolo ao financeiro.'
  samples: ['Tenho desconto pelos dias que fiquei sem internet?']
  asked: ['tem desconto pelos dias sem internet?', abatimento por queda, 'vou ser ressarcido pelo tempo fora do ar?', 'fiquei 3 dias sem sinal e vou ter q pagar o mes cheio msm??']
- title: Senha do Wi-Fi
  text: 'No aplicativo, abra Minha Rede e escolha o novo nome e a nova senha. Depois, reconecte os aparelhos.'
  samples: ['Como troco a senha do Wi-Fi?']
  asked: ['como mudo a senha do wifi?', trocar senha wi-fi, 'onde altero o nome e o código da rede sem fio?', 'o vizinho descobriu minha senha e ta usando minha net, qro por outra']
- title: Senha do aplicativo
  text: 'Na tela inicial, toque em Esqueci Minha Senha e digite o CPF do titular. O link chega por e-mail.'
  samples: ['Esqueci a senha do aplicativo, como recupero?']
  asked: ['esqueci a senha do app, como faço?', recuperar login aplicativo, 'não lembro meu acesso da área do cliente, como redefinir?', 'troquei de cel e agr o app fala senha invalida, n consigo entra']
- title: Ponto extra de Wi-Fi
  text: 'Alugamos um repetidor mesh por R$ 19,90 ao mês. É indicado para sobrados e cômodos distantes do roteador.'
  samples: ['Vocês colocam um ponto extra de Wi-Fi?']
  asked: ['vocês colocam ponto extra?', repetidor mesh valor, 'como faço pro sinal alcançar os fundos da casa?', 'moro em sobrado e la em cima o wifi n pega, tem como por mais um aparelho']
- title: Pedido de mudança de endereço
  text: 'Peça no aplicativo, em Serviços, e anexe o comprovante da nova residência. Leve o roteador com você.'
  samples: ['Como solicito a mudança de endereço?']
  asked: ['como peço mudança de endereço?', solicitar troca endereço, 'vou pra outra casa, o que faço pra levar a internet junto?', 'oi aluguei outro ape e preciso passar a net pra la, como procede']
- title: Taxa de mudança de endereço
  text: 'A primeira de cada ano é gratuita. As demais custam R$ 90,00.'
  samples: ['Quanto custa a mudança de endereço?']
  asked: ['quanto é a mudança de endereço?', taxa troca endereço, 'cobram pra levar a internet pra casa nova?', 'ja é a segunda vez q me mudo esse ano, vou pagar algo p transferir o ponto?']
- title: Prazo da mudança de endereço
  text: 'Religamos no novo imóvel em até 5 dias úteis após o pedido.'
  samples: ['Quanto tempo demora a mudança de endereço?']
  asked: ['quanto demora a mudança de endereço?', prazo troca endereço, 'em quantos dias a internet funciona na casa nova?', 'pedi ontem p transferir pro ape novo, ate qnd vcs ligam la']
- title: Troca de titularidade
  text: 'O titular atual e o novo devem assinar o termo na loja, com documento. Não há custo, mas as faturas precisam estar em dia.'
  samples: ['Como faço a troca de titularidade?']
  asked: ['como fazer troca de titular?', transferir titularidade, 'posso passar o contrato pro nome de outra pessoa?', 'me separei e a net ta no nome do meu ex, qro por no meu']
- title: Troca de plano
  text: 'Sim, pelo aplicativo. Aumentar a velocidade vale na hora; reduzir, só após o fim da fidelidade.'
  samples: ['Posso mudar de plano?']
  asked: ['posso trocar de plano?', upgrade de plano, 'já sou cliente, como aumento a velocidade contratada?', 'ta pesado pagar o de 800, da p baixar pro de 300?']
- title: Suspensão temporária
  text: 'Sim, de 30 a 120 dias, uma vez por ano. Não há mensalidade nesse período.'
  samples: ['Posso suspender a internet por um tempo?']
  asked: ['posso suspender por um tempo?', suspensão temporária, 'dá pra pausar a assinatura durante as férias?', 'vou viajar 2 meses e a casa fica vazia, tem como congelar sem cancelar']
- title: Indique um amigo
  text: 'Você ganha 50% de desconto em uma mensalidade por indicação instalada. O amigo deve informar seu CPF ao contratar.'
  samples: ['Ganho desconto se indicar um amigo?']
  asked: ['ganho algo se indicar um amigo?', promoção indicação, 'tem recompensa pra quem traz cliente novo?', 'minha cunhada vai assinar pq eu falei de vcs, levo algum bonus?']
- title: Horário do suporte
  text: 'O suporte atende todos os dias, das 7h às 23h. Nos feriados, até as 18h.'
  samples: ['Qual o horário do suporte?']
  asked: ['qual horário de atendimento do suporte?', suporte domingo, 'tem atendente de madrugada se der problema?', 'so chego em casa 22h, essa hr ainda tem alguem no suport?']
unanswered:
# Near misses
- 'vocês têm plano de celular?'
- 'quanto custa o plano de saúde dos funcionários?'
- 'qual a velocidade de upload do plano de 500?'
- 'quanto tempo o técnico leva fazendo a instalação dentro de casa?'
- 'na instalação precisa furar a parede?'
- 'vcs fazem instalação de câmera?'
- 'tem cartão fidelidade com pontos?'
- 'como cancelo a visita do técnico?'
- 'qual a marca do roteador?'
- 'posso usar meu próprio roteador?'
- 'qual a senha de administrador do roteador?'
- 'como tiro a segunda via do contrato?'
- 'paguei o boleto duas vezes, como peço estorno?'
- 'tem desconto pra aposentado?'
- 'tem desconto pagando o ano inteiro adiantado?'
- 'como bloqueio site adulto pro meu filho?'
- 'vocês desbloqueiam celular?'
- 'qual o nome do técnico que vem aqui?'
- 'qual o endereço da loja?'
- 'que horas a loja abre?'
- 'como mudo meu endereço de email no cadastro?'
- 'o aplicativo funciona em iphone?'
- 'quanto custa o metro do cabo de rede?'
- 'qual o índice de reajuste anual da mensalidade?'
- 'me indica um bom antivírus?'
- 'atraso na fatura vai pro serasa?'
- 'vocês fazem reparo em notebook?'
- 'vende suporte de parede pro roteador?'
- 'quanto de energia o repetidor gasta?'
- 'qual o cnpj da empresa de vocês?'
# Subjects the base lacks
- 'tem tv por assinatura?'
- 'fazem portabilidade de telefone fixo?'
- 'vem netflix junto?'
- 'estão contratando?'
- 'vcs emitem nota fiscal?'
- 'já tem ipv6?'
- 'como abro porta pro meu servidor de jogo?'
- 'patrocinam time de futsal?'
- 'qual o instagram de vcs'
- 'como peço pra apagarem meus dados pessoais?'
# Statements
- ontem paguei o boleto na lotérica
- o técnico da instalação foi muito educado
- já troquei a senha do wifi, deu certo
- a internet está ótima essa semana
- meu irmão tem o plano de 500 mega também
- deixei o roteador na estante da sala
- gostei do visual novo do aplicativo
- a mudança de endereço correu bem, obrigada
- aqui em casa tudo fica no débito automático
- falei com o suporte mais cedo e já resolveram
