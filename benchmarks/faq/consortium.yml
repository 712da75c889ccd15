# An invented business. Model-written and model-labelled.
articles:
- title: Calendário das assembleias
  text: "A Assembleia Geral Ordinária (AGO) ocorre todo dia 20, às 15h. Não havendo expediente bancário, fica prorrogada para o dia útil subsequente."
  samples: ["Quando é a assembleia do meu grupo?"]
  asked: ["quando é a próxima assembleia?", "data AGO", "Em que dia do mês acontece a reunião de contemplação?", "oi esse mes dia 20 cai domingo, a assembreia fica pra qnd?"]
- title: Apuração do sorteio
  text: "Usamos os três últimos algarismos do primeiro prêmio da extração da Loteria Federal anterior à AGO. Se a cota correspondente estiver inapta, contempla-se a de número imediatamente superior."
  samples: ["Como funciona o sorteio?"]
  asked: ["como funciona o sorteio das cotas?", "sorteio loteria federal regra", "De que maneira vocês definem o número premiado do mês?", "queria entende como vcs escolhe quem é sorteado, é bolinha no globo ou oq?"]
- title: Aptidão para o sorteio
  text: "Não. Concorrem apenas os consorciados ativos que pagaram a parcela do mês até o vencimento e não têm débitos anteriores."
  samples: ["Participo do sorteio com parcela atrasada?"]
  asked: ["participo do sorteio com parcela em atraso?", "inadimplente concorre sorteio", "É obrigatório estar em dia para ter chance de ser sorteado?", "paguei o boleto 2 dias dps do vencimento, sera q ainda entro no sorteio desse mes?"]
- title: Resultado da assembleia
  text: "A lista de cotas contempladas é publicada em https://cliente.rotafirme.example/resultados até as 12h do dia seguinte à AGO. Os contemplados também recebem SMS."
  samples: ["resultado assembleia"]
  asked: ["resultado da última assembleia", "lista contemplados", "Como fico sabendo se a minha cota saiu?", "e ai gente, to ansioso aqui, onde vejo se fui comtemplado ontem"]
- title: Oferta de lance
  text: "Registre a oferta na Área do Cliente, em Minha Cota > Ofertar Lance, e guarde o protocolo. Não recebemos ofertas por WhatsApp nem por telefone."
  samples: ["Como faço para dar um lance?"]
  asked: ["como faço pra dar lance?", "ofertar lance onde", "Por qual canal registro minha oferta para tentar pegar a carta antes?", "juntei uma grana e quero da um lance, posso mandar por aqui msm?"]
- title: Prazo para ofertar lance
  text: "As ofertas podem ser registradas, alteradas ou retiradas até as 23h59 da véspera da AGO."
  samples: ["prazo oferta lance"]
  asked: ["prazo para oferta de lance", "horario limite lance", "Até quando o sistema aceita minha oferta deste mês?", "a assembleia é amanha e eu esqueci do lance, ainda da tempo de ofertar??"]
- title: Lance livre
  text: "Nessa modalidade você escolhe o percentual, do mínimo de 10% do crédito até o total do saldo devedor. Vence o maior percentual ofertado."
  samples: ["O que é lance livre?"]
  asked: ["o que é o lance livre mesmo?", "lance livre minimo", "Como é a modalidade em que eu escolho quanto ofertar?", "o vendedor falou de um tal de lance livre, n entendi nd, ganha quem da mais é isso?"]
- title: Lance fixo
  text: "Todos ofertam exatamente 25% do crédito, e o desempate é pela cota mais próxima do número sorteado. A modalidade não existe nos grupos de motos."
  samples: ["Como funciona o lance fixo?"]
  asked: ["como é o lance fixo?", "percentual lance fixo", "Na modalidade em que todo mundo oferece o mesmo valor, quem leva?", "vi no app a opçao fixo 25% na hr do lance, q q é isso"]
- title: Lance embutido
  text: "Sim, até 30% do crédito. O montante é deduzido da carta, de modo que você recebe um valor menor para a compra."
  samples: ["Posso usar parte da própria carta como lance?"]
  asked: ["posso usar parte da carta como lance?", "lance embutido", "Dá para ofertar sem tirar do bolso, descontando do que vou receber?", "n tenho dinheiro guardado, me falaram q da p fazer lance imbutido, ate qnts %?"]
- title: Uso do FGTS
  text: "Somente em cotas de imóvel residencial, para lance ou complemento do crédito, observadas as regras do SFH. É preciso apresentar o extrato da conta vinculada. Não se aplica a veículos."
  samples: ["Posso usar o FGTS no lance?"]
  asked: ["posso usar meu fgts pra dar lance?", "fgts consórcio", "O saldo do fundo de garantia serve para completar a compra da casa?", "tenho uns 20 mil parado no fgts, da p usa na minha cota de carro?"]
- title: Pagamento do lance vencedor
  text: "O boleto do lance fica na Área do Cliente e deve ser pago, à vista, em até três dias úteis após a AGO. Sem a integralização, a contemplação é cancelada e passa ao suplente."
  samples: ["Qual o prazo para pagar o lance vencedor?"]
  asked: ["qual o prazo pra pagar o lance?", "boleto lance vencedor", "Minha oferta ganhou, quantos dias tenho para depositar?", "ganhei no lance mas o dinheiro so cai semana q vem, se eu n pagar a tempo perco?"]
- title: Lance não vencedor
  text: "Não. Nada é cobrado de quem não vence, e a oferta perde a validade. Para concorrer no mês seguinte, registre outra."
  samples: ["Se meu lance não ganhar, eu perco o dinheiro?"]
  asked: ["se o lance não ganhar perco o dinheiro?", "lance perdedor paga", "Minha oferta foi superada, ela continua valendo para o próximo mês?", "dei 15 mil de lance e n levei, vao me cobra isso msm assim?"]
- title: Análise de crédito do contemplado
  text: "Após a contemplação, envie RG, CPF, comprovante de endereço e os três últimos comprovantes de renda. Autônomos podem apresentar extratos bancários ou DECORE. A renda deve ser de pelo menos três vezes a parcela."
  samples: ["Quais documentos envio depois de contemplado?"]
  asked: ["que documentos envio depois de ser contemplado?", "documentos análise crédito", "Minha cota saiu, que papelada vocês exigem para aprovar meu cadastro?", "fui sorteado!! mas sou autonomo n tenho holerite, oq mando p comprova renda"]
- title: Prazo da análise de crédito
  text: "O parecer sai em até cinco dias úteis, contados da entrega do dossiê completo. Qualquer pendência reinicia a contagem."
  samples: ["Quanto tempo demora a análise de crédito?"]
  asked: ["quanto demora a análise de crédito?", "prazo analise", "Em quantos dias vocês respondem se meu cadastro foi aprovado?", "mandei os doc tudo segunda e ainda ta em analize, falta mto?"]
- title: Crédito reprovado
  text: "A contemplação fica mantida. Você pode apresentar um devedor solidário ou regularizar a restrição no SPC/Serasa e pedir reanálise em até 90 dias."
  samples: ["Meu crédito foi reprovado, e agora?"]
  asked: ["meu crédito foi negado, e agora?", "reanálise cadastro recusado", "Não passei na avaliação cadastral, perco a contemplação?", "fui contemplada mas barraram pq meu nome ta sujo, tem oq fazer? serve fiador?"]
- title: Validade da carta de crédito
  text: "Não há pressa: o crédito pode ser utilizado até o encerramento do grupo. Enquanto isso, fica aplicado, e os rendimentos são seus."
  samples: ["validade carta"]
  asked: ["qual a validade da carta?", "carta de crédito expira", "Sou obrigado a comprar o bem logo depois de contemplado?", "minha cota saiu mas so quero troca de carro ano q vem, posso deixar parado la?"]
- title: Crédito em espécie
  text: "Sim, decorridos 180 dias da contemplação e desde que o saldo devedor esteja quitado. A quitação pode ser feita com o próprio crédito."
  samples: ["Posso receber a carta em dinheiro?"]
  asked: ["posso pegar a carta em dinheiro?", "crédito em espécie", "Em vez de comprar um bem, consigo sacar o valor da contemplação?", "fui contemplado mas n quero mais carro nenhum, vcs deposita na minha conta?"]
- title: Compra de veículo usado
  text: "Sim, de loja ou de particular, com até oito anos de fabricação e laudo de vistoria aprovado. Para motos, o limite é de três anos. Não aceitamos veículos de leilão."
  samples: ["Posso comprar carro usado com a carta?"]
  asked: ["posso comprar usado com a carta?", "seminovo ano máximo", "O veículo precisa ser zero quilômetro?", "achei um carro 2020 do meu vizinho mto bom, a carta serve p ele?"]
- title: Pagamento ao vendedor
  text: "O faturamento é feito por TED na conta do vendedor, em até três dias úteis após o registro da alienação fiduciária. Não pagamos em conta de terceiros."
  samples: ["Quando o vendedor do bem recebe o pagamento?"]
  asked: ["quando o vendedor recebe?", "prazo faturamento bem", "Em quantos dias vocês repassam o valor para a concessionária?", "o dono do carro ta me cobrando td dia, qnd cai o dinheiro p ele?"]
- title: Baixa do gravame
  text: "A desalienação do veículo é comunicada automaticamente ao SNG em até dez dias úteis após a quitação. Para imóveis, emitimos um termo de liberação, que você averba no cartório."
  samples: ["baixa gravame"]
  asked: ["como é a baixa do gravame?", "desalienação veículo", "Terminei de pagar, quando o bem deixa de ficar preso à administradora?", "ja quitei td e no documento do carro ainda aparece alienado, como tira isso"]
- title: Composição da parcela
  text: "A parcela soma o fundo comum (FC), que forma o crédito, a taxa de administração (TA), o fundo de reserva (FR) e, se contratado, o seguro."
  samples: ["O que está incluído na parcela?"]
  asked: ["o que vem incluído na parcela?", "composição parcela", "Para onde vai o dinheiro que eu pago todo mês?", "no meu boleto vem umas sigla FC TA FR, q q significa isso td"]
- title: Taxa de administração
  text: "É de 16% do crédito para veículos e de 21% para imóveis, diluída em todo o plano. Consórcio não tem juros."
  samples: ["Qual é a taxa de administração?"]
  asked: ["de quanto é a taxa de administração?", "taxa adm imóvel", "Qual percentual fica com vocês pelo serviço de gerir o grupo?", "to comparando c financiamento do banco, o consorcio de vcs tem juros ou so taxa? qnt?"]
- title: Fundo de reserva
  text: "Corresponde a 2% do crédito e cobre eventual insuficiência de caixa do grupo. O saldo remanescente é rateado entre os consorciados ativos em até 60 dias após o encerramento."
  samples: ["O fundo de reserva é devolvido?"]
  asked: ["devolvem o fundo de reserva?", "rateio fundo reserva", "A sobra do caixa de segurança do grupo volta para nós no final?", "meu grupo encerrou mes passado e falaram q tenho um resto do fundo de rezerva p receber, procede?"]
- title: Reajuste anual
  text: "Crédito e parcelas são corrigidos no aniversário do grupo, pelo INCC nos imóveis e pelo IPCA nos veículos. A correção alcança também quem já foi contemplado."
  samples: ["Por que minha parcela aumentou?"]
  asked: ["por que a parcela subiu?", "índice reajuste", "A prestação fica igual até o fim ou muda com a inflação?", "ue eu pagava 780 certinho em dia e esse mes veio 819, pq isso??"]
- title: Segunda via do boleto
  text: "Emita em https://cliente.rotafirme.example/boletos, informando CPF, grupo e cota."
  samples: ["2ª via boleto"]
  asked: ["2 via do boleto", "boleto do mês", "Onde consigo o código de barras da prestação?", "bom dia o correio n entregou minha fatura, como pego outra p paga hj"]
- title: Encargos moratórios
  text: "Sobre a parcela vencida incidem multa de 2% e juros de mora de 1% ao mês, pro rata die."
  samples: ["Qual a multa por atraso da parcela?"]
  asked: ["qual a multa por atraso?", "juros de mora", "Quanto fica mais caro pagar a prestação depois da data?", "vou atrasa uma semana o boleto, vem mto acrescimo?"]
- title: Renegociação de parcelas vencidas
  text: "Até três parcelas vencidas podem ser diluídas nas vincendas, uma vez por ano, mediante aditivo. Peça em acordo@rotafirme.example. Contratos já ajuizados são tratados apenas pelo jurídico."
  samples: ["Posso renegociar parcelas atrasadas?"]
  asked: ["posso renegociar as atrasadas?", "acordo parcelas vencidas", "Tem como espalhar o que estou devendo pelas próximas prestações?", "fiquei sem serviço e to devendo 2 meses, queria um jeito de por em dia sem paga td de uma vez"]
- title: Exclusão por inadimplência
  text: "A cota não contemplada é excluída com três parcelas em aberto, consecutivas ou não. Enviamos notificação dez dias antes."
  samples: ["Com quantas parcelas atrasadas a cota é excluída?"]
  asked: ["com quantas atrasadas a cota é cancelada?", "exclusão inadimplência", "Quantos meses sem pagar fazem vocês me tirarem do grupo?", "n fui contemplado ainda e ja to com 2 boleto aberto, corro risco de perde a cota?"]
- title: Reativação de cota
  text: "Sim, se houver vaga no grupo e ainda faltarem pelo menos 12 assembleias. A readmissão é pedida na Área do Cliente, e o que você já pagou é aproveitado."
  samples: ["Posso reativar uma cota cancelada?"]
  asked: ["dá pra reativar cota cancelada?", "readmissão grupo", "Fui excluído, existe jeito de voltar a participar?", "parei de paga ano passado e cancelaram, agr melhorei de vida e queria continua de onde parei"]
- title: Antecipação de parcelas
  text: "Sim. Em Minha Cota > Amortizar, você pode adiantar parcelas na ordem inversa ou quitar todo o saldo devedor. Isso não gera desconto nem garante contemplação."
  samples: ["Posso antecipar parcelas?"]
  asked: ["posso adiantar parcelas?", "amortizar saldo devedor", "Se eu pagar tudo o que falta de uma vez, ganho abatimento?", "recebi o 13 e queria mata umas prestaçao de tras pra frente, pode?"]
- title: Redução do valor do crédito
  text: "Antes da contemplação, você pode migrar uma única vez para um crédito menor do mesmo grupo, com redução de até 40%. As parcelas são recalculadas a partir da AGO seguinte."
  samples: ["Posso diminuir o valor da minha carta?"]
  asked: ["posso baixar o valor da carta?", "redução crédito", "Consigo trocar para um plano menor, para a prestação caber no bolso?", "fiz de 100 mil mas ta pesado dms, tem como passa pra uma de 70?"]
- title: Pedido de transferência de cota
  text: "Abra o pedido em Minha Cota > Cessão e informe os dados de quem vai assumir. Após a anuência da administradora, cedente e cessionário assinam o Termo de Cessão de Direitos (TCD) digitalmente."
  samples: ["Como transfiro minha cota para outra pessoa?"]
  asked: ["como transferir a cota pra outra pessoa?", "termo de cessão", "Qual o procedimento para trocar o titular do contrato?", "vendi meu consorcio pro meu cunhado, como faz p passa pro nome dele"]
- title: Tarifa de transferência
  text: "É de 1% do crédito atualizado, com mínimo de R$ 350,00. Cessões entre cônjuges são isentas."
  samples: ["custo transferência cota"]
  asked: ["qual o custo da transferência da cota?", "tarifa cessão", "Vocês cobram quanto para mudar o titular?", "vou passa o consorcio pro nome da minha esposa, paga alguma coisa?"]
- title: Requisitos do cessionário
  text: "Pode assumir uma cota a pessoa física maior de 18 anos ou a empresa com CNPJ ativo há um ano, sem restrições cadastrais. Se a cota já foi contemplada, também é exigida comprovação de renda."
  samples: ["Quem pode assumir a minha cota?"]
  asked: ["quem pode assumir uma cota?", "requisitos cessionário", "Uma empresa pode ficar com o meu contrato no meu lugar?", "o rapaz q quer compra minha cota ta negativado, ele pode pega msm assim?"]
- title: Transferência indeferida
  text: "A cota permanece com o cedente, que continua responsável pelas parcelas. O motivo consta no protocolo. É possível sanar a pendência em 30 dias ou indicar outro cessionário."
  samples: ["A transferência foi recusada, o que faço?"]
  asked: ["a transferência foi negada, o que fazer?", "cessão indeferida", "Vocês não aprovaram a troca de titular, como fica agora?", "tentei passa a cota pro meu primo e voltou reprovado, posso tenta c outra pessoa?"]
- title: Pedido de desistência
  text: "Quem ainda não usou o crédito pode desistir em Minha Cota > Cancelar. A emissão de boletos cessa no mês seguinte."
  samples: ["Como cancelo meu consórcio?"]
  asked: ["como cancelar o consórcio?", "desistência cota", "Quero sair do grupo e encerrar meu contrato.", "cansei de espera, n quero mais isso nao, onde eu cancelo"]
- title: Prazo de restituição ao desistente
  text: "A devolução não é imediata. Ela ocorre quando a cota é sorteada entre as excluídas ou, se isso não acontecer, em até 60 dias após a última assembleia do grupo."
  samples: ["Cancelei, quando recebo meu dinheiro de volta?"]
  asked: ["cancelei, quando recebo o dinheiro?", "prazo restituição desistente", "Quem sai do grupo tem que esperar até o fim para ser reembolsado?", "desisti faz 8 meses e ate hj nd de devolverem, vai demora mto ainda?"]
- title: Descontos na restituição
  text: "Restitui-se o que foi pago ao fundo comum, deduzida a cláusula penal de 10%. Taxa de administração e seguro não são devolvidos. Quem desiste em até sete dias de uma contratação feita fora da loja recebe tudo."
  samples: ["multa cancelamento"]
  asked: ["tem multa de cancelamento?", "cláusula penal valor", "Se eu desistir, recebo tudo o que paguei ou só uma parte?", "ja paguei uns 9 mil, se eu sair agr qnt q eu perco?"]
- title: Seguro prestamista
  text: "É opcional e quita o saldo devedor em caso de morte ou invalidez permanente (MIP) do titular. Não cobre desemprego nem doenças preexistentes. A família comunica o sinistro em sinistro@rotafirme.example."
  samples: ["O que o seguro prestamista cobre?"]
  asked: ["o que o prestamista cobre?", "cobertura MIP", "Se eu morrer, a dívida do consórcio é quitada?", "meu pai faleceu e pagava a cota c seguro, como a gnt aciona?"]
- title: Informe para o Imposto de Renda
  text: "O demonstrativo anual fica em Área do Cliente > Documentos a partir de 28 de fevereiro, inclusive para cotas canceladas."
  samples: ["informe IR"]
  asked: ["informe pro IR", "demonstrativo imposto de renda", "Onde pego o total pago no ano para declarar à Receita?", "meu contador ta pedindo o papel do consorcio p declaraçao, onde baixo"]
unanswered:
# near misses
- "qual foi a média dos lances vencedores no meu grupo?"
- "posso dar minha moto como lance?"
- "quantas pessoas tem no meu grupo?"
- "posso mandar um procurador votar na assembleia?"
- "quanto custa o seguro prestamista?"
- "vocês fazem seguro do carro contra roubo?"
- "quanto custa a vistoria do veículo?"
- "qual a taxa do detran pra transferir o carro?"
- "tem tarifa pra análise de crédito?"
- "quanto custa o registro do gravame?"
- "posso mudar o dia de vencimento da parcela?"
- "dá pra colocar a parcela em débito automático?"
- "paguei o mesmo boleto duas vezes, como peço estorno?"
- "como tiro a segunda via do contrato?"
- "posso juntar duas cartas pra comprar um bem só?"
- "posso usar a carta pra comprar terreno?"
- "vocês têm cota contemplada à venda?"
- "qual a comissão do vendedor?"
- "quem paga multa de trânsito de carro alienado?"
- "como faço o saque aniversário do fgts?"
- "vocês têm cartão de crédito?"
- "tem grupo de whatsapp dos clientes?"
- "quanto fica a parcela de uma carta de 80 mil?"
- "tem taxa pra reativar a cota?"
- "esqueci a senha da área do cliente"
- "vai ter sorteio de brindes no fim do ano?"
- "posso trocar o carro que está em garantia por outro?"
- "a carta pode pagar o ITBI e o cartório?"
- "como cancelo os SMS de propaganda?"
- "qual o valor da minha restituição do imposto de renda?"
# absent subjects
- "qual o endereço do escritório?"
- "vocês atendem no sábado?"
- "como viro representante de vocês?"
- "fazem empréstimo consignado?"
- "qual o telefone da ouvidoria?"
- "vocês são autorizados pelo Banco Central?"
- "ganho alguma coisa se indicar um amigo?"
- "como atualizo meu email?"
- "tem aplicativo pra iphone?"
- "quero que apaguem meus dados pessoais"
# remarks
- "ontem paguei o boleto na lotérica"
- "meu vizinho foi sorteado no segundo mês"
- "já registrei meu lance, agora é torcer"
- "assisti a assembleia com a minha esposa"
- "o carro usado que comprei tá ótimo"
- "a transferência da cota deu certo, valeu"
- "entreguei o informe pro contador hoje"
- "o vendedor já recebeu, tudo certo"
- "meu irmão usou o fgts na casa dele"
- "vi que o gravame já foi baixado, obrigado"
