# An invented business. Model-written and model-labelled.
articles:
- title: Período da prova de vida
  text: "É feita uma vez por ano, em qualquer dia do mês do seu aniversário. Quem começou a receber há menos de 12 meses só faz no ano seguinte."
  samples: ["Quando devo fazer a prova de vida?"]
  asked: ["quando tenho que fazer a prova de vida?", "prazo prova de vida", "Em que época do ano preciso comprovar que estou vivo?", "bom dia minha filha, faço aniversario em agosto, a prova de vida é em q mes?"]
- title: Prova de vida presencial
  text: "Venha à sede do instituto com CPF e documento original com foto. Não precisa agendar. Não fazemos pelo banco."
  samples: ["O que levar para fazer a prova de vida pessoalmente?"]
  asked: ["o que levar pra prova de vida?", "prova de vida presencial documentos", "Prefiro comprovar que estou viva no balcão, preciso apresentar o quê?", "vou leva meu pai ai amanha p prova de vida, so a identidade serve?"]
- title: Prova de vida pelo celular
  text: "Sim. No aplicativo PrevSerra, toque em Prova de Vida, fotografe o documento e tire uma foto do rosto. Funciona também para quem está no exterior."
  samples: ["Posso fazer a prova de vida pelo celular?"]
  asked: ["dá pra fazer prova de vida pelo celular?", "prova de vida online", "Existe um jeito de comprovar que estou vivo pela internet?", "to passando uns meses c minha filha em portugal, consigo faze a prova de vida daqui?"]
- title: Prova de vida de acamados
  text: "Uma assistente social vai à residência ou ao hospital, dentro do município. Um familiar deve pedir a visita em social@prevserra.example, com atestado médico de até 30 dias."
  samples: ["Como fica a prova de vida de quem está acamado?"]
  asked: ["como faz a prova de vida de acamado?", "prova de vida visita domiciliar", "Alguém pode vir em casa confirmar que minha mãe está viva? Ela não anda mais.", "meu pai ta internado sem previsao de alta e é o mes da prova de vida dele, oq a gnt faz"]
- title: Prova de vida por procurador
  text: "Não. O ato é pessoal, e não aceitamos procuração. A única exceção é o curador nomeado pela Justiça, com termo de curatela atualizado."
  samples: ["Outra pessoa pode fazer a prova de vida por mim?"]
  asked: ["outra pessoa pode fazer minha prova de vida?", "prova de vida procuração", "Um filho pode representar o aposentado na comprovação anual de vida?", "sou curadora do meu irmao, posso faze a prova de vida no lugar dele?"]
- title: Prova de vida recusada no aplicativo
  text: "Tente de novo em lugar claro, sem óculos nem chapéu. Após três recusas, o aplicativo bloqueia novas tentativas e será preciso vir à sede ou pedir uma videochamada."
  samples: ["O aplicativo recusou minha prova de vida, e agora?"]
  asked: ["o app recusou minha prova de vida", "erro reconhecimento facial", "A foto do meu rosto não é aceita de jeito nenhum, como resolvo?", "ja tentei 2 vez tira a selfi da minha mae e so da nao validado, q raiva"]
- title: Benefício suspenso por falta de prova de vida
  text: "O pagamento é suspenso no segundo mês após o aniversário. Assim que você regularizar, os valores retidos são depositados em até cinco dias úteis."
  samples: ["O que acontece se eu não fizer a prova de vida?"]
  asked: ["o que acontece se não fizer prova de vida", "pagamento bloqueado prova de vida", "Cortaram meu benefício porque não comprovei que estou vivo, recebo o que ficou retido?", "esqueci da prova de vida e travaram meu salario, fiz ontem, qnd libera?"]
- title: Recadastramento
  text: "O censo previdenciário ocorre a cada três anos, por convocação, e atualiza documentos e dependentes de ativos, aposentados e pensionistas. Ele não substitui a prova de vida."
  samples: ["O que é o recadastramento?"]
  asked: ["o que é esse recadastramento?", "censo previdenciário", "Fui convocada para atualizar meus documentos e dependentes, do que se trata?", "ja fiz a prova de vida esse ano, tenho q faze o tal do recadastramento tb ou é a msm coisa?"]
- title: Calendário de pagamento
  text: "Aposentadorias e pensões são depositadas no penúltimo dia útil do mês. As datas estão em https://prevserra.example/calendario."
  samples: ["Que dia sai o pagamento?"]
  asked: ["que dia cai o pagamento?", "calendario pagamento", "Quando o dinheiro dos aposentados entra na conta?", "oi boa tarde sabe dize qnd vcs deposita esse mes? tenho conta p paga"]
- title: Décimo terceiro
  text: "É pago em duas parcelas, com a folha de junho e em 15 de dezembro. Pensionistas também recebem. Os descontos vêm todos na segunda parcela."
  samples: ["data 13º"]
  asked: ["qual a data do 13º?", "decimo terceiro parcelas", "Quem recebe pensão ganha a gratificação natalina?", "queria sabe qnd vem a 1 parte do decimo, to contando c esse dinheiro"]
- title: Troca da conta bancária
  text: "Traga à sede um comprovante da nova conta, que deve ser individual e no seu nome. Pedidos feitos até o dia 10 valem no mesmo mês. Não depositamos em conta conjunta."
  samples: ["Como mudo a conta em que recebo?"]
  asked: ["como trocar a conta em que recebo?", "alterar dados bancários", "Quero que meu benefício seja depositado em outro banco.", "minha agencia fechou e abri conta em outro lugar, como aviso vcs p manda o dinheiro la"]
- title: Reajuste dos benefícios
  text: "Quem tem paridade recebe o mesmo aumento dos servidores ativos, na mesma data. Os demais têm correção em janeiro, pelo INPC."
  samples: ["Quando tem reajuste na aposentadoria?"]
  asked: ["quando sai o reajuste da aposentadoria?", "índice reajuste", "Meu benefício é corrigido pela inflação todo ano?", "o prefeito deu aumento pro pessoal da ativa, nos aposentado vai ganha tb?"]
- title: Contracheque pela internet
  text: "Entre em https://portal.prevserra.example com CPF e senha e clique em Contracheque. Ficam disponíveis os últimos cinco anos."
  samples: ["Como tiro meu contracheque?"]
  asked: ["como tirar o contracheque?", "holerite online", "Onde baixo o demonstrativo mensal do que recebi?", "a loja ta pedindo meus 3 ultimo contra cheque, como pego pelo site"]
- title: Contracheque impresso
  text: "Sim, no balcão, com documento com foto. O do mês é gratuito, e os anteriores custam R$ 2,00 por folha. Não enviamos pelo correio."
  samples: ["Posso pegar o contracheque impresso?"]
  asked: ["posso retirar o contracheque impresso?", "holerite papel custo", "Vocês mandam o demonstrativo de pagamento pelo correio?", "nao sei mexe em computador, se eu for ai vcs imprime meu olerite?"]
- title: Desconto desconhecido no contracheque
  text: "Abra uma contestação no Protocolo, indicando o mês e a rubrica. Se a entidade não comprovar sua autorização em dez dias, o desconto é cancelado e devolvido."
  samples: ["Tem um desconto que não reconheço no contracheque, o que faço?"]
  asked: ["tem um desconto que não reconheço", "contestar desconto indevido", "Estão tirando do meu benefício um valor que nunca autorizei.", "apareceu 49,90 de uma associaçao no meu holerite e eu n assinei nd!! como tira isso"]
- title: Senha do portal
  text: "Clique em Esqueci a Senha para receber um código por SMS. No primeiro acesso, a senha é a data de nascimento, só com números."
  samples: ["esqueci senha portal"]
  asked: ["esqueci a senha do portal", "senha primeiro acesso", "Não consigo entrar no site com meu CPF, como recupero o acesso?", "meu neto q criou a senha e ninguem lembra mais, como faz outra"]
- title: Informe de rendimentos
  text: "Fica no portal, na aba Imposto de Renda, a partir de 28 de fevereiro."
  samples: ["informe de rendimentos"]
  asked: ["preciso do informe de rendimentos", "comprovante IR", "Onde pego o documento anual para declarar à Receita?", "o contador ta me cobrando o papel do imposto de renda, ja saiu?"]
- title: Direito à isenção de Imposto de Renda
  text: "Têm direito aposentados e pensionistas com doença grave prevista em lei, como câncer, cardiopatia grave, Parkinson e cegueira. Diabetes e hipertensão, sozinhas, não dão isenção."
  samples: ["Quem tem direito à isenção de imposto de renda?"]
  asked: ["quem tem direito a isenção do imposto?", "doenças isenção IR", "Aposentado com câncer pode deixar de pagar imposto?", "tenho diabete e pressao alta, sera q isso me livra do imposto de renda?"]
- title: Pedido de isenção de Imposto de Renda
  text: "Entregue no Protocolo o requerimento, os exames e um laudo com o CID e a data do diagnóstico. Nossa junta médica chamará você para avaliação."
  samples: ["Como peço a isenção de imposto de renda?"]
  asked: ["como pedir isenção de imposto de renda?", "requerimento isenção IR", "Que papéis entrego para pararem de reter o imposto por causa da minha doença?", "ja to c o laudo do parkinson do meu marido, levo aonde p da entrada na isençao?"]
- title: Requisitos da aposentadoria voluntária
  text: "São exigidos 62 anos de idade para mulheres e 65 para homens, com 25 de contribuição, 10 de serviço público e 5 no cargo. Quem ingressou antes de 2021 pode ter regra de transição."
  samples: ["Quais os requisitos para me aposentar?"]
  asked: ["quais os requisitos pra aposentar?", "idade mínima aposentadoria", "Com quantos anos uma servidora pode parar de trabalhar?", "sou motorista da prefeitura tenho 63 anos e 27 de contribuiçao, ja posso aposenta?"]
- title: Aposentadoria de professor
  text: "Sim, cinco anos antes: aos 57 para mulheres e aos 60 para homens, com 25 anos de magistério na educação básica. Direção e coordenação na escola contam; funções na Secretaria, não."
  samples: ["Professor se aposenta mais cedo?"]
  asked: ["professora aposenta mais cedo?", "aposentadoria magistério", "Quem dá aula na rede municipal tem regra diferente de idade?", "fiquei 18 anos em sala e 7 de diretora, conta td p aposenta como prof?"]
- title: Aposentadoria por incapacidade
  text: "Depende de perícia da junta médica que conclua pela incapacidade permanente, sem possibilidade de readaptação. O encaminhamento é feito pela Medicina do Trabalho da Prefeitura. Há reavaliação a cada dois anos, exceto após os 60 de idade."
  samples: ["Como funciona a aposentadoria por invalidez?"]
  asked: ["como é a aposentadoria por invalidez?", "incapacidade permanente perícia", "Adoeci e não tenho mais condições de trabalhar, posso ser aposentado?", "tive um avc e o medico disse q n volto mais pro serviço, como fica p aposenta"]
- title: Pedido de aposentadoria
  text: "Agende em https://prevserra.example/agenda e traga RG, CPF, certidão de nascimento ou casamento e a ficha funcional emitida pelo RH. O requerimento é assinado no atendimento."
  samples: ["Como dou entrada na aposentadoria?"]
  asked: ["como dar entrada na aposentadoria?", "documentos pedido aposentadoria", "Já cumpri todas as exigências, qual o procedimento para me aposentar?", "completei meu tempo graças a deus, agr oq eu levo ai p começa a papelada?"]
- title: Prazo de análise da aposentadoria
  text: "Até 90 dias, contados da entrega de todos os documentos. Continue trabalhando até a portaria sair no Diário Oficial."
  samples: ["Quanto tempo demora para sair a aposentadoria?"]
  asked: ["quanto tempo demora a aposentadoria?", "prazo análise aposentadoria", "Depois de protocolar, qual a espera até publicarem minha portaria?", "dei entrada p aposenta faz 2 mes e ate agr nada, é assim msm?"]
- title: Simulação de aposentadoria
  text: "Use o Simulador do portal para ver a data provável e o valor estimado. O resultado é apenas informativo e só considera o tempo já registrado."
  samples: ["simulação aposentadoria"]
  asked: ["quero uma simulação da aposentadoria", "simulador valor", "Tem como ter uma estimativa de quanto vou ganhar quando parar?", "queria faze as conta de qnt ia fica meu salario aposentada, tem algum lugar q calcula?"]
- title: Recurso contra indeferimento
  text: "Se o benefício foi negado, apresente recurso por escrito ao Conselho de Previdência, no Protocolo, com seus motivos e novos documentos. Não é preciso advogado."
  samples: ["Meu pedido foi negado, como recorro?"]
  asked: ["meu pedido foi indeferido, como recorrer?", "entrar com recurso", "Não concordo com a recusa da minha aposentadoria, o que posso fazer?", "negaram a pensao da minha mae, precisa de adevogado p contesta?"]
- title: Prazo para recorrer
  text: "São 30 dias corridos a partir da ciência da decisão. Recursos atrasados não são analisados."
  samples: ["prazo recurso"]
  asked: ["qual o prazo do recurso?", "dias para recorrer", "Até quando posso contestar a decisão?", "recebi a carta negando faz 3 semana, ainda da tempo de recorre?"]
- title: Revisão do valor do benefício
  text: "Quem acha que o cálculo inicial está errado pode pedir revisão no Protocolo em até cinco anos da concessão. Aponte o erro e junte as provas. O valor pode aumentar ou diminuir."
  samples: ["Como peço revisão do valor da aposentadoria?"]
  asked: ["como pedir revisão da aposentadoria?", "revisão cálculo benefício", "Acho que erraram a conta quando me aposentei, dá para refazer?", "aposentei ano passado e n colocaram meus quinquenio, to ganhando menos q devia"]
- title: Dependentes com direito à pensão
  text: "Cônjuge, companheiro em união estável e filhos menores de 21 anos ou inválidos. Os pais só têm direito se não houver esses dependentes e se provarem dependência econômica."
  samples: ["Quem tem direito à pensão por morte?"]
  asked: ["quem tem direito a pensão?", "pensão união estável direito", "Se eu falecer, quais familiares ficam recebendo?", "morei 15 anos c ele mas nunca casamo no papel, eu posso recebe a pensao?"]
- title: Pedido de pensão por morte
  text: "Traga à sede a certidão de óbito, seu RG e CPF e a prova do vínculo, como certidão de casamento atualizada ou de nascimento. Cada dependente preenche um requerimento."
  samples: ["Como solicito a pensão por morte?"]
  asked: ["como solicitar pensão por morte?", "documentos pensão", "Fiquei viúva de um servidor, qual o procedimento para passar a receber?", "meu esposo faleceu dia 3, oq eu tenho q leva ai p da entrada na pensao"]
- title: Prazo para pedir a pensão
  text: "Pedindo em até 90 dias do falecimento, você recebe desde a data do óbito. Depois disso o pedido ainda é aceito, mas o pagamento conta só a partir do requerimento."
  samples: ["prazo pedir pensão"]
  asked: ["qual o prazo pra pedir a pensão?", "pensão retroativo data óbito", "Se eu demorar a requerer a pensão, perco os meses que passaram?", "ja faz 5 meses q meu marido morreu e n tive cabeça p ve a pensao, ainda da tempo?"]
- title: Valor da pensão por morte
  text: "É de 50% da aposentadoria que o servidor recebia ou receberia, mais 10% por dependente, até 100%. Havendo dependente inválido, é integral."
  samples: ["Qual o valor da pensão por morte?"]
  asked: ["qual o valor da pensão?", "percentual pensão", "A viúva fica com o salário inteiro do falecido?", "meu marido ganhava 4 mil, somos eu e 1 filho, qnt vai fica a pensao?"]
- title: Duração da pensão
  text: "Para filhos, termina aos 21 anos, mesmo que estejam na faculdade, salvo invalidez. Para o cônjuge, é vitalícia se ele tinha 45 anos ou mais na data do óbito; abaixo disso, dura de 3 a 20 anos. Novo casamento não encerra a pensão."
  samples: ["Até quando a pensão é paga?"]
  asked: ["até quando recebo a pensão?", "pensão vitalícia", "Viúva que se casa de novo perde o benefício?", "faço 21 mes q vem mas to na facul, vao corta minha pensao?"]
- title: Comunicação de falecimento
  text: "Envie a certidão para obito@prevserra.example o quanto antes. Não saque o que for depositado após a morte, pois esse valor terá de ser devolvido."
  samples: ["Como comunico o falecimento de um aposentado?"]
  asked: ["como comunicar o falecimento de aposentado?", "informar óbito", "Minha mãe morreu, a quem aviso para pararem os depósitos?", "meu vo era aposentado de vcs e faleceu domingo, pra onde mando a certidao p da baixa"]
- title: Pedido de CTC
  text: "A Certidão de Tempo de Contribuição (CTC) é pedida no Protocolo, com RG, CPF e portaria de exoneração. Só é emitida para ex-servidores e não tem custo."
  samples: ["Como peço a certidão de tempo de contribuição?"]
  asked: ["como pedir certidão de tempo de contribuição?", "solicitar CTC", "Saí da Prefeitura e quero levar esses anos para o INSS, como faço?", "trabalhei ai de 98 a 2006 e o inss ta pedindo um documento desse periodo, como consigo"]
- title: Prazo de emissão da CTC
  text: "Fica pronta em até 45 dias. Para períodos anteriores a 1995, que dependem do arquivo físico, pode levar 75."
  samples: ["prazo CTC"]
  asked: ["qual o prazo da CTC?", "demora certidão tempo contribuição", "Em quantos dias fica pronto o documento com meus anos de contribuição?", "pedi minha ctc faz 1 mes e o inss ta me apertando, falta mto p sair?"]
- title: Averbação de tempo externo
  text: "Sim. Peça a certidão ao INSS ou ao outro regime e entregue o original no RH da Prefeitura. Períodos simultâneos ao cargo municipal não são somados."
  samples: ["Posso somar o tempo que trabalhei em empresa privada?"]
  asked: ["posso somar o tempo de empresa privada?", "averbar tempo INSS", "Os anos de carteira assinada antes do concurso contam aqui?", "antes de entra na prefeitura fui caixa de mercado 8 anos registrada, da p aproveita?"]
- title: Abono de permanência
  text: "Quem já pode se aposentar e escolhe continuar trabalhando recebe um abono igual à sua contribuição previdenciária. O pedido é feito no RH, e o pagamento termina com a aposentadoria."
  samples: ["O que é o abono de permanência?"]
  asked: ["o que é abono permanência?", "pedir abono permanencia", "Ganho algo a mais se seguir na ativa mesmo podendo me aposentar?", "ja deu meu tempo mas n quero para agr, é vdd q devolvem o desconto da previdencia?"]
- title: Margem consignável
  text: "As parcelas de empréstimos podem comprometer até 35% do benefício líquido. Consulte o saldo e emita a carta de margem no portal, em Consignações. O instituto não empresta dinheiro."
  samples: ["Como consulto minha margem para consignado?"]
  asked: ["como vejo minha margem do consignado?", "carta de margem", "Quanto do meu benefício posso comprometer com empréstimo?", "o gerente do banco pediu p eu ve se ainda tenho marge, onde olho isso"]
- title: Endereço e horário da sede
  text: "Rua das Paineiras Altas, 210, Centro. Atendemos de segunda a sexta, das 8h às 16h, exceto em feriados e pontos facultativos."
  samples: ["Qual o endereço e o horário de atendimento?"]
  asked: ["qual o horário de atendimento?", "endereço sede", "Onde vocês ficam e até que horas posso ir?", "amanha é ponto facultativo, vcs vao ta aberto? queria da uma passada ai"]
unanswered:
# near misses
- "como faço a prova de vida do INSS?"
- "quando vai ser a prova do concurso da prefeitura?"
- "vocês têm seguro de vida?"
- "qual a taxa de juros do consignado?"
- "como faço portabilidade do meu empréstimo?"
- "como coloco pensão alimentícia pra descontar em folha?"
- "aposentado tem isenção de IPTU?"
- "quando cai a restituição do imposto de renda?"
- "vocês preenchem minha declaração de imposto de renda?"
- "quanto tempo o conselho leva pra julgar o recurso?"
- "como me candidato ao conselho de previdência?"
- "quando sai o abono do PASEP?"
- "aposentado pode abrir MEI?"
- "posso acumular pensão com aposentadoria?"
- "qual a idade da aposentadoria compulsória?"
- "guarda municipal tem aposentadoria especial?"
- "como remarco minha perícia?"
- "qual o nome do médico da junta?"
- "esqueci a senha do cartão do banco"
- "como atualizo meu endereço no cadastro?"
- "tem estacionamento na sede?"
- "qual o telefone do RH da prefeitura?"
- "quanto custa a segunda via da certidão de óbito?"
- "a CTC tem validade de quanto tempo?"
- "como corrijo um nome errado na CTC?"
- "qual a alíquota de contribuição do servidor ativo?"
- "tem carteirinha de aposentado pra desconto em farmácia?"
- "quanto tempo demora a análise da isenção de imposto?"
- "o aplicativo ocupa quanto de memória no celular?"
- "qual é o piso salarial do professor?"
# absent subjects
- "vocês têm plano de saúde?"
- "tem auxílio funeral?"
- "como tiro o passe livre do ônibus?"
- "onde o fundo investe o dinheiro?"
- "quem é o presidente do instituto?"
- "tem aula de hidroginástica pra terceira idade?"
- "como peço licença maternidade?"
- "tem vaga de estágio aí?"
- "quando pagam meu precatório?"
- "onde retiro a cesta básica?"
# remarks
- "fiz a prova de vida ontem, foi rapidinho"
- "o pagamento caiu certinho, obrigada"
- "já imprimi meu contracheque"
- "minha vizinha também é pensionista"
- "vou usar o décimo terceiro pra pintar a casa"
- "estou adorando a vida de aposentado"
- "entreguei o informe de rendimentos pro contador"
- "terminei de pagar meu consignado mês passado"
- "minha irmã se aposentou como professora"
- "a sede ficou bonita depois da reforma"
