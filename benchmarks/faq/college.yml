# An invented business. Model-written and model-labelled.
articles:
- title: Matrícula de calouros
  text: "Quem foi aprovado no vestibular faz a matrícula em https://ingresso.valedoipe.example: basta preencher a ficha, aceitar o contrato e pagar o primeiro boleto. A vaga só fica garantida depois do pagamento."
  samples: ["Como faço a matrícula depois de passar no vestibular?"]
  asked: ["como faço a matrícula depois do vestibular?", "matricula calouro passo a passo", "Fui aprovada na seleção, qual o próximo passo para garantir minha vaga?", "oii meu filho passou na prova de vcs sabado e agr a gnt nao sabe como faz pra matricular ele"]
- title: Documentos para a matrícula
  text: "RG, CPF, comprovante de residência e certificado de conclusão do ensino médio. Quem ainda não recebeu o certificado pode apresentar uma declaração da escola, aceita por 60 dias."
  samples: ["Quais documentos são necessários para a matrícula?"]
  asked: ["quais documentos preciso para a matrícula?", "documentação matrícula", "Que papéis um aluno novo tem que apresentar para entrar?", "bom dia, vou me matricular mas a escola ainda n liberou meu certificado do ensino medio, serve declaraçao?"]
- title: Passo a passo da rematrícula
  text: "No Portal do Aluno, abra Acadêmico > Rematrícula, confirme as disciplinas e aceite o contrato do novo semestre. Não é preciso vir à secretaria."
  samples: ["Como faço a rematrícula?"]
  asked: ["como eu faço minha rematrícula", "rematricula onde fazer", "Qual o procedimento para renovar meu vínculo para o próximo semestre?", "gente to aqui no portal e nao acho onde clica pra fazer a rematriucla, me ajuda"]
- title: Prazo da rematrícula
  text: "Vai até 20 de janeiro para o primeiro semestre e até 20 de julho para o segundo. Depois disso, só aceitamos por mais dez dias, e se houver vaga na turma."
  samples: ["prazo rematrícula"]
  asked: ["qual o prazo da rematrícula?", "rematricula data limite", "Até que dia posso renovar para o semestre que vem?", "oi tava viajando e esqueci total da rematricula, ainda da tempo??"]
- title: Rematrícula bloqueada
  text: "O bloqueio acontece quando há mensalidade em aberto, documento faltando ou livro não devolvido. O motivo aparece em Portal > Pendências. Resolvida a pendência, o sistema libera em até dois dias úteis."
  samples: ["Por que minha rematrícula está bloqueada?"]
  asked: ["minha rematrícula está bloqueada", "bloqueio rematricula", "O sistema não me deixa renovar o semestre e acusa um impedimento, qual o motivo?", "fui fazer a rematricula agr e apareceu aluno com pendencia, travou tudo, oq eu faço"]
- title: Pedido de trancamento
  text: "Abra o requerimento Trancamento no portal e aguarde a ligação da coordenação. Alunos do primeiro semestre não podem trancar."
  samples: ["Como faço para trancar o curso?"]
  asked: ["como faço pra trancar a faculdade?", "solicitar trancamento", "Quero dar uma pausa nos estudos e voltar depois, como procedo?", "oi entao, arrumei um trampo em outra cidade e vou precisar tranca esse semestre, por onde peço"]
- title: Custo do trancamento
  text: "Não. Você paga apenas as mensalidades vencidas até a data do pedido, e nada é cobrado durante o afastamento."
  samples: ["Tem taxa para trancar o curso?"]
  asked: ["tem taxa pra trancar?", "valor trancamento", "Se eu pausar a graduação, continuo recebendo cobrança?", "to sem grana e pensando em trancar, mas queria sabe se vcs cobram alguma coisa por isso"]
- title: Duração máxima do trancamento
  text: "O curso pode ficar trancado por até quatro semestres, seguidos ou não. Passado esse limite, o aluno perde o vínculo."
  samples: ["Por quanto tempo posso deixar o curso trancado?"]
  asked: ["quanto tempo posso deixar trancado?", "limite semestres trancamento", "Posso ficar três anos com os estudos pausados sem perder a vaga?", "tranquei faz 1 ano e meio ja, ate qnd posso ficar assim sem da problema?"]
- title: Reabertura de matrícula
  text: "Para voltar de um trancamento, abra o requerimento Reabertura até 15 dias antes do início das aulas. Você retorna na grade curricular vigente, que pode ser diferente da sua."
  samples: ["Como faço para destrancar o curso?"]
  asked: ["como destrancar o curso?", "reabrir matricula trancada", "Dei uma pausa na graduação e agora quero retomar, o que devo fazer?", "boa tarde tranquei ano passado qnd minha bb nasceu e agr queria volta a estudar"]
- title: Cancelamento definitivo
  text: "O cancelamento encerra o vínculo com a faculdade e deve ser assinado na secretaria, pelo aluno ou por procurador. Deixar de frequentar as aulas não cancela o contrato nem interrompe as cobranças."
  samples: ["Como cancelo minha matrícula?"]
  asked: ["como cancelar a matrícula?", "cancelamento curso", "Quero sair da faculdade de vez e encerrar o contrato.", "olha nao me identifiquei c o curso e nao vou voltar mais, é so parar de ir ou tem q assinar algo?"]
- title: Reembolso da matrícula
  text: "Devolvemos 80% do valor a quem desiste antes do primeiro dia de aula. Se a turma não for formada, a devolução é integral. O depósito sai em até 20 dias."
  samples: ["Se eu desistir, recebo o valor da matrícula de volta?"]
  asked: ["se eu desistir recebo a matrícula de volta?", "reembolso matricula", "Vocês restituem o que paguei caso a turma não abra?", "paguei a matricula semana passada mas passei na federal, as aulas nem começaram, devolvem meu dinhero?"]
- title: Valores das mensalidades
  text: "Administração custa R$ 690,00 por mês; Pedagogia, R$ 540,00; Direito, R$ 1.180,00; e Enfermagem, R$ 1.090,00."
  samples: ["Qual o valor da mensalidade?"]
  asked: ["qual o valor das mensalidades?", "preço direito", "Quanto vou gastar por mês para estudar Pedagogia aí?", "oi boa noite, to pesquisando facul pra minha filha, qto ta enfermagem com vcs"]
- title: Vencimento da mensalidade
  text: "Todo dia 10, sem possibilidade de troca da data. Se cair em fim de semana ou feriado, passa para o dia útil seguinte."
  samples: ["Que dia vence a mensalidade?"]
  asked: ["quando vence a mensalidade?", "data vencimento", "Existe a opção de escolher outro dia do mês para pagar?", "meu salario so cai dia 15, sera q da p mudar o vencimeto do boleto?"]
- title: Segunda via do boleto
  text: "Baixe em https://portal.valedoipe.example/financeiro. O boleto já sai atualizado e traz o código Pix."
  samples: ["2ª via boleto"]
  asked: ["2 via do boleto", "boleto atualizado", "Onde consigo o código de barras para pagar este mês?", "oi o boleto de abril nao chegou no meu email, tem como tirar outro?"]
- title: Encargos por atraso
  text: "Após o vencimento há multa de 2% e juros de 1% ao mês, proporcionais aos dias de atraso."
  samples: ["Qual a multa por atrasar a mensalidade?"]
  asked: ["qual a multa se atrasar a mensalidade", "juros atraso", "Quanto aumenta se eu pagar depois da data?", "vou conseguir paga so uns 5 dias dps do vencimento, vem mto acrescimo?"]
- title: Negociação de dívidas
  text: "Sim. Débitos com mais de 30 dias podem ser divididos em até seis vezes, com entrada de 20%. Escreva para acordo@valedoipe.example. Quem descumpriu um acordo anterior só pode quitar à vista."
  samples: ["Posso negociar mensalidades atrasadas?"]
  asked: ["posso negociar as atrasadas?", "acordo dívida", "Estou devendo quatro meses, tem como dividir esse total?", "fiquei desempregado e acumulou uns boleto ai, queria ve um jeito de parcelar pra limpar isso"]
- title: Inscrição na bolsa social
  text: "Preencha o questionário socioeconômico em https://bolsas.valedoipe.example e anexe os comprovantes de renda de todos que moram com você. Depois, a assistente social marca uma entrevista."
  samples: ["Como solicito a bolsa social?"]
  asked: ["como solicitar a bolsa social?", "formulario bolsa social", "Por onde me candidato ao auxílio para alunos de baixa renda?", "oi me falaram da bolsa social e eu queria me inscreve, manda o link pfv"]
- title: Requisitos da bolsa social
  text: "Pode concorrer quem tem renda familiar de até um salário mínimo e meio por pessoa e ainda não tem diploma de curso superior."
  samples: ["Quem tem direito à bolsa social?"]
  asked: ["quem tem direito a bolsa?", "renda máxima bolsa", "Já sou formado em outra área, posso concorrer ao auxílio para baixa renda?", "aqui em casa somos 4 e entra uns 3500 por mes, sera q me encaixo na bolsa social?"]
- title: Período de inscrição da bolsa social
  text: "As inscrições ficam abertas de 1º a 30 de novembro e de 1º a 31 de maio. Não recebemos pedidos fora dessas datas."
  samples: ["prazo inscrição bolsa"]
  asked: ["prazo de inscrição da bolsa social", "datas bolsa social", "Em que época do ano dá para se candidatar à bolsa?", "perdi a ultima seleçao de bolsa aff, qnd abre dnv?"]
- title: Bolsa indeferida
  text: "Você pode recorrer em até cinco dias úteis após o resultado, pelo requerimento Recurso de Bolsa. Explique o motivo e anexe o que faltou. A decisão da comissão sobre o recurso é definitiva."
  samples: ["Minha bolsa foi negada, o que faço?"]
  asked: ["minha bolsa foi recusada, o que faço?", "recurso bolsa", "Dá para contestar a decisão da comissão que não me deu o benefício?", "saiu o resultado da bolsa e o meu ta indeferido, mandei td certinho, tem como reverem?"]
- title: Manutenção da bolsa
  text: "A bolsa é renovada automaticamente para quem é aprovado em pelo menos 75% das disciplinas do semestre. Abaixo disso, o benefício é encerrado, salvo em caso de doença comprovada."
  samples: ["Perco a bolsa se reprovar?"]
  asked: ["perco a bolsa se eu reprovar em uma matéria?", "renovação bolsa", "Que desempenho preciso ter para continuar bolsista?", "sou bolsista e acho q vou rodar em 2 materias, to desesperada, vao cortar?"]
- title: Desconto para familiares
  text: "Sim. Irmãos, cônjuges, pais e filhos matriculados ao mesmo tempo ganham 10% cada um. Não é cumulativo com bolsa."
  samples: ["Tem desconto para irmãos que estudam juntos?"]
  asked: ["tem desconto para irmãos?", "desconto família", "Se duas pessoas da mesma casa, mãe e filha, estudarem aí, sai mais barato?", "minha esposa ja faz pedagogia ai e eu vou entrar tb, rola algum abatimento p gente?"]
- title: Prouni e Fies
  text: "Participamos do Prouni em todos os cursos. O Fies vale apenas para Direito e Enfermagem. A seleção dos dois é feita pelo MEC, não pela faculdade."
  samples: ["Vocês aceitam Prouni e Fies?"]
  asked: ["vocês aceitam fies?", "prouni", "Dá para estudar aí com o financiamento estudantil do governo?", "oi queria faze enfermagem mas so consigo se for pelo fies, vcs trabalha com isso?"]
- title: Declaração de matrícula
  text: "Sai na hora e de graça em Portal > Documentos, com assinatura digital."
  samples: ["declaração de matrícula"]
  asked: ["preciso da declaração de matrícula", "atestado vínculo aluno", "Como consigo um comprovante de que estudo aí?", "o rh do meu serviço ta pedindo pra hj um papel dizendo q to matriculada, onde pego"]
- title: Solicitação do histórico escolar
  text: "Peça em Portal > Requerimentos > Histórico. Ele fica pronto em cinco dias úteis. Ex-alunos sem acesso ao portal devem escrever para registro@valedoipe.example."
  samples: ["Como peço meu histórico escolar?"]
  asked: ["como pedir o histórico?", "emitir historico", "Preciso do documento oficial com todas as matérias que cursei e as notas.", "estudei ai em 2017 e to precisando do meu historio, como q eu consigo?"]
- title: Taxa do histórico escolar
  text: "A versão digital é gratuita. A impressa, com carimbo, custa R$ 25,00, exceto a que acompanha o diploma."
  samples: ["Quanto custa o histórico escolar?"]
  asked: ["quanto custa o histórico?", "taxa historico impresso", "Vocês cobram para emitir a relação oficial de notas e disciplinas?", "vou precisar do historico em papel carimbado, paga alguma coisa? qnt?"]
- title: Prazo do diploma
  text: "O diploma fica pronto em até 120 dias após a colação de grau. Avisamos por e-mail."
  samples: ["Quanto tempo demora para sair o diploma?"]
  asked: ["quanto tempo demora o diploma?", "prazo diploma", "Já me formei, quando recebo o canudo oficial?", "colei grau em fevereiro e ate agr nd do diploma, é normal essa demora?"]
- title: Retirada do diploma por terceiros
  text: "Sim, com procuração com firma reconhecida e documento com foto de quem vier. A exigência vale também para pais e cônjuges."
  samples: ["Outra pessoa pode retirar meu diploma?"]
  asked: ["outra pessoa pode pegar meu diploma?", "procuração diploma", "Posso autorizar alguém a buscar o diploma no meu lugar?", "to morando fora, minha mae pode passar ai e pega o diploma p mim?"]
- title: Segunda via do diploma
  text: "Custa R$ 180,00 e é pedida na secretaria. Em caso de perda ou roubo, traga o boletim de ocorrência; se ele foi danificado, traga o original."
  samples: ["Como tiro a segunda via do diploma?"]
  asked: ["como peço segunda via do diploma?", "2 via diploma valor", "Meu diploma sumiu na mudança, vocês emitem outro?", "entrou agua aqui em casa e estragou meu diploma todo, oq faço p ter um novo"]
- title: Colação de grau antecipada
  text: "É concedida, em gabinete, a quem já concluiu toda a carga horária e comprova nomeação em concurso, proposta de emprego ou aprovação em mestrado. Faça o requerimento com dez dias de antecedência."
  samples: ["Posso antecipar a colação de grau?"]
  asked: ["dá pra antecipar a colação?", "colação gabinete", "Terminei tudo e preciso me formar oficialmente antes da cerimônia da turma, é possível?", "fui chamada num concurso e a posse é mes q vem!! tem como colar grau antes?"]
- title: Início do estágio obrigatório
  text: "A partir do 5º semestre em Administração e Pedagogia, e do 7º em Direito e Enfermagem."
  samples: ["A partir de qual semestre posso fazer o estágio obrigatório?"]
  asked: ["em qual semestre começa o estágio obrigatório?", "estagio obrigatorio qual periodo", "Em que altura do curso de Enfermagem vem a prática supervisionada?", "to no 4 periodo de adm, ja posso começa o estagio obrigatorio ou ainda n?"]
- title: Assinatura do termo de estágio
  text: "Envie o termo de compromisso (TCE), já assinado por você e pela empresa, para estagios@valedoipe.example. Devolvemos em três dias úteis. Não assinamos termos com data retroativa."
  samples: ["Como faço para a faculdade assinar meu termo de estágio?"]
  asked: ["como faço para assinar o termo de estágio?", "assinatura TCE", "A empresa que vai me receber como estagiário precisa do visto de vocês no contrato, para quem mando?", "consegui um estagio e começo segunda, preciso q vcs assinem a papelada urgenteee"]
- title: Relatório de estágio
  text: "Deve ser postado no portal até 15 dias após o término do estágio, no modelo da faculdade e com a avaliação do supervisor. Sem ele, as horas não são lançadas."
  samples: ["entrega relatório estágio"]
  asked: ["entrega do relatório de estágio", "prazo relatorio estagio", "Acabei de estagiar, o que tenho que apresentar para as horas serem lançadas?", "meu estagio termino sexta, mando o relatorio pra onde e ate qnd?"]
- title: Dispensa de estágio por trabalho
  text: "Sim, até metade da carga horária, se você atua na área do curso há pelo menos um ano com carteira assinada. Não vale para Enfermagem."
  samples: ["Meu emprego pode contar como estágio?"]
  asked: ["meu trabalho pode contar como estágio?", "dispensa estagio clt", "Quem já atua profissionalmente na área precisa estagiar mesmo assim?", "trabalho registrada numa escola faz 3 anos, da p abater isso nas hrs do estagio?"]
- title: Horas complementares
  text: "São exigidas 200 horas até o fim do curso. Valem palestras, cursos livres, monitoria e voluntariado feitos depois do ingresso. Envie os certificados em Portal > Atividades."
  samples: ["Como funcionam as horas complementares?"]
  asked: ["como funciona as horas complementares", "atividades complementares quantas horas", "Palestras e voluntariado contam para a carga extracurricular?", "fiz uns cursinho online e tenho os certificado, onde mando p contar hora?"]
- title: Transferência de outra faculdade
  text: "Recebemos alunos de outras instituições sem novo vestibular, se houver vaga. Envie o histórico e a declaração de vínculo para ingresso@valedoipe.example."
  samples: ["Como me transfiro de outra faculdade para vocês?"]
  asked: ["como transferir de outra faculdade pra vocês?", "transferência externa", "Estudo em outra instituição e quero continuar o curso aí, preciso de novo vestibular?", "faço direito em outra facul mas to odiando, queria ir pra de vcs, como faz"]
- title: Aproveitamento de disciplinas
  text: "Matérias cursadas com aprovação em outra graduação nos últimos dez anos podem ser dispensadas, se o conteúdo for ao menos 75% equivalente. Anexe as ementas ao requerimento Aproveitamento de Estudos. O TCC nunca é dispensado."
  samples: ["aproveitamento de matérias"]
  asked: ["como peço aproveitamento de matérias?", "equivalência disciplinas", "Preciso cursar de novo o que já estudei na minha primeira graduação?", "ja fiz estatistica e economia em outro curso, consigo elimina essas?"]
- title: Prova de segunda chamada
  text: "Quem perdeu uma prova pode pedir a segunda chamada no portal em até três dias úteis. A taxa é de R$ 40,00, dispensada com atestado médico."
  samples: ["Perdi a prova, como peço segunda chamada?"]
  asked: ["como peço segunda chamada?", "prova substitutiva taxa", "Não compareci no dia da avaliação, posso fazer em outra data?", "meu onibus quebrou ontem e n cheguei a tempo da prova, e agr??"]
- title: Revisão de nota
  text: "Abra o requerimento Revisão em até 48 horas após a divulgação, indicando as questões contestadas. Outro professor refaz a correção, e a nota pode subir ou descer."
  samples: ["revisão nota"]
  asked: ["quero revisão de nota", "recurso correção prova", "Discordo do resultado da minha avaliação, como contesto?", "o prof me deu 4 mas tenho ctz q acertei a questao 3, tem como alguem corrigir dnv?"]
- title: Atendimento da secretaria
  text: "De segunda a sexta, das 9h às 21h, no térreo do bloco A. Em janeiro e julho, fechamos às 18h. Não abrimos aos sábados."
  samples: ["Qual o horário da secretaria?"]
  asked: ["qual horário a secretaria abre?", "secretaria sábado", "Em que período consigo ser atendido pessoalmente?", "saio do serviço 19h, ainda pego vcs aberto se eu for direto?"]
unanswered:
# near misses
- "qual a multa por atrasar livro da biblioteca?"
- "quanto custa a mensalidade de psicologia?"
- "como tiro segunda via da carteirinha?"
- "qual o horário da biblioteca?"
- "a bolsa social cobre quantos por cento?"
- "esqueci minha bolsa na sala 12, alguém achou?"
- "quanto ganha um estagiário de direito?"
- "tem vaga de estágio aberta?"
- "quantos convidados posso levar na colação de grau?"
- "quanto custa o aluguel da beca da colação?"
- "o diploma de vocês vale em Portugal?"
- "qual a data do próximo vestibular?"
- "o que cai na prova do vestibular?"
- "qual a nota mínima pra passar de semestre?"
- "qual a nota de corte do prouni?"
- "como faço o aditamento do fies?"
- "tem desconto para servidor público?"
- "qual vai ser o reajuste da mensalidade ano que vem?"
- "preciso da declaração de pagamentos pro imposto de renda"
- "qual o prazo de entrega do TCC?"
- "como peço transferência do noturno pro matutino?"
- "quanto custa o pedido de aproveitamento de disciplinas?"
- "a revisão de nota é paga?"
- "meu armário ficou trancado com a chave dentro, quem abre?"
- "esqueci a senha do portal, como recupero?"
- "onde vejo meu número de matrícula?"
- "vocês fazem tradução do histórico para o inglês?"
- "quando sai a segunda chamada da lista de espera do vestibular?"
- "tem bolsa de iniciação científica?"
- "a faculdade fornece jaleco pro estágio de enfermagem?"
# absent subjects
- "tem estacionamento pra moto?"
- "qual a senha do wifi?"
- "vocês têm pós-graduação a distância?"
- "tem intercâmbio?"
- "a cantina serve almoço?"
- "qual ônibus passa aí perto?"
- "tem intérprete de libras?"
- "como entro na atlética?"
- "sou professor, pra onde mando currículo?"
- "tem alojamento pra quem é de fora?"
# remarks
- "ontem paguei o boleto na lotérica"
- "já fiz minha rematrícula, deu tudo certo"
- "meu diploma ficou lindo na parede"
- "tô gostando muito do estágio"
- "minha prima também é bolsista aí"
- "o histórico chegou no email, obrigada"
- "a moça da secretaria foi super educada"
- "meu amigo trancou o curso ano passado"
- "a colação de grau da minha irmã foi emocionante"
- "terminei minhas horas complementares finalmente"
