# An invented business. Model-written and model-labelled.
articles:
- title: Preço da habilitação de carro
  text: 'O pacote da categoria B custa R$ 2.100,00, com curso teórico e 20 aulas práticas. Taxas e exames são à parte.'
  samples: ['Quanto custa para tirar a carteira de carro?']
  asked: ['quanto custa a carteira de carro?', valor categoria B, 'qual o investimento pra me habilitar só em automóvel?', 'oi nunca tive cnh e queria tirar so d carro, ta qto']
- title: Preço da habilitação de moto
  text: 'O pacote da categoria A custa R$ 1.600,00, com curso teórico e 20 aulas práticas. Taxas e exames são à parte.'
  samples: ['Quanto custa para tirar a carteira de moto?']
  asked: ['quanto fica pra tirar carteira de moto?', valor categoria A, 'por quanto sai a primeira habilitação só pra motocicleta?', 'qro trabalhar de entregador e n tenho cnh nenhuma, qto ta a de moto']
- title: Pacote carro e moto
  text: 'As categorias A e B juntas saem por R$ 3.100,00. O curso teórico é feito uma vez só.'
  samples: ['Quanto custa tirar carro e moto juntos?']
  asked: ['quanto é carro e moto juntos?', preço cnh AB, 'sai mais barato fazer as duas categorias de uma vez?', 'meu pai vai me dar a carta de presente, qto fica o combo moto+carro']
- title: Adição de categoria
  text: 'Quem já é habilitado pode incluir a categoria A ou B por R$ 1.150,00. São 15 aulas práticas, sem novo curso teórico.'
  samples: ['Como funciona a adição de categoria?']
  asked: ['como é a adição de categoria?', adição A valor, 'já sou habilitado em carro, como incluo moto?', 'tenho cnh de moto faz 3 anos e qria acrescentar a B, qto sai']
- title: Documentos da matrícula
  text: 'Traga RG, CPF e comprovante de residência dos últimos 90 dias. O comprovante pode estar no nome dos pais.'
  samples: ['Quais documentos preciso para a matrícula?']
  asked: ['que documentos levo pra matrícula?', documentos inscrição, 'o que tenho que apresentar pra dar entrada?', 'vou ai amanha me matricular, a conta de luz ta no nome da minha mae serve?']
- title: Idade mínima
  text: 'Não. O processo só pode ser aberto com 18 anos completos, mesmo com autorização dos pais.'
  samples: ['Posso começar antes dos 18 anos?']
  asked: ['posso começar antes de fazer 18?', idade mínima, 'menor emancipado já pode dar entrada?', 'meu filho tem 17 e faz niver em março, ele ja pode ir adiantando?']
- title: Pagamento e parcelamento
  text: 'Dividimos em até 10 vezes no cartão ou em 5 no carnê. À vista, no Pix ou em dinheiro, há 8% de desconto.'
  samples: ['Quais as formas de pagamento?']
  asked: ['quais são as formas de pagar?', parcela no cartão, 'fica mais barato se eu acertar tudo à vista?', 'to sem limite no credito, vcs faz no carne em qts vezes']
- title: Taxas do Detran
  text: 'Não. Elas somam R$ 410,00 e são pagas por guia, diretamente ao Detran.'
  samples: ['As taxas do Detran estão incluídas no pacote?']
  asked: ['as taxas do detran estão inclusas?', valor taxas detran, 'quanto pago de guia pro governo por fora?', 'vi o preço do pacote aqui, mas ja ta c as taxa ou é separado']
- title: Duração do processo
  text: 'Em média, de 3 a 4 meses, da matrícula à prova prática. Reprovações aumentam esse tempo.'
  samples: ['Quanto tempo demora para tirar a CNH?']
  asked: ['quanto tempo leva pra tirar a cnh?', duração processo habilitação, 'começando agora, em quantos meses termino tudo?', 'preciso ta habilitado pra um emprego daqui 5 meses, sera q da tempo']
- title: Agendamento do exame médico
  text: 'Nós marcamos o médico e o psicotécnico logo após a matrícula. A clínica é sorteada pelo Detran, e avisamos o dia por mensagem.'
  samples: ['Como agendo o exame médico e o psicotécnico?']
  asked: ['como agendo o exame médico?', marcar psicotécnico, 'sou eu que procuro a clínica ou vocês cuidam disso?', 'fiz a matricula ontem, como faço p marca o medico agr']
- title: Custo do exame médico
  text: 'O médico custa R$ 130,00 e o psicotécnico, R$ 150,00. O pagamento é feito na clínica.'
  samples: ['Quanto custam o exame médico e o psicotécnico?']
  asked: ['quanto custa o exame médico?', valor psicotécnico, 'qual o preço da avaliação psicológica?', 'amanha vou na clinica fazer os exame, levo qto de dinheiro']
- title: Horários do curso teórico
  text: 'Há turmas de segunda a sexta, às 8h, às 14h e às 19h. Não há teoria nos fins de semana.'
  samples: ['Quais os horários das aulas teóricas?']
  asked: ['qual o horário das aulas teóricas?', turmas teórico horário, 'tem turma de legislação de manhã?', 'trabalho ate as 18, consigo fazer o teorico a noite?']
- title: Curso teórico online
  text: 'Sim. As aulas são ao vivo, e você precisa de um computador com câmera. Pelo celular não funciona.'
  samples: ['Posso fazer as aulas teóricas online?']
  asked: ['dá pra fazer aula teórica online?', teórico ead, 'consigo assistir a parte de legislação de casa?', 'moro longe dai, a teoria tem q ser presencial ou rola pela internet']
- title: Falta na aula teórica
  text: 'Você repõe o conteúdo na turma seguinte, sem custo. A prova só é liberada com toda a carga horária cumprida.'
  samples: ['O que acontece se eu faltar a uma aula teórica?']
  asked: ['e se eu faltar na aula teórica?', reposição teórico, 'perdi um dia do curso de legislação, como recupero?', 'fiquei gripada e n fui na teorica ontem, vou ter q começar td dnv?']
- title: Formato da prova teórica
  text: 'São 30 questões de múltipla escolha, no computador, em 40 minutos. É preciso acertar 21.'
  samples: ['Como é a prova teórica?']
  asked: ['como funciona a prova teórica?', quantas questões prova, 'qual a nota mínima no teste escrito?', 'to nervosa c a prova de legislaçao, posso errar qtas']
- title: Reprovação na prova teórica
  text: 'Você pode refazer após 15 dias, pagando R$ 90,00. Não precisa repetir o curso.'
  samples: ['O que acontece se eu reprovar na prova teórica?']
  asked: ['e se eu reprovar na teórica?', reteste teórico valor, 'não passei no exame escrito, quando posso tentar de novo?', 'bombei na prova de legislaçao por 1 ponto aff, pago qto p refazer']
- title: Agendamento das aulas práticas
  text: 'Marque na recepção ou pelo portal do aluno, depois de passar na prova teórica. O limite é de duas aulas por dia.'
  samples: ['Como marco as aulas práticas?']
  asked: ['como marco aula prática?', agendar práticas, 'por onde reservo meus treinos de direção?', 'passei na teorica hj!! como faço p ja agenda as aula de carro']
- title: Horários das aulas práticas
  text: 'De segunda a sexta, das 6h30 às 21h, e aos sábados até as 13h. Cada aula dura 50 minutos.'
  samples: ['Quais os horários das aulas práticas?']
  asked: ['que horários tem aula prática?', prática sábado, 'até que horas os instrutores dão treino de direção?', 'entro no serviço as 8, tem aula de volante bem cedinho?']
- title: Cancelamento de aula prática
  text: 'Avise com 24 horas de antecedência. Sem aviso, cobramos R$ 60,00, exceto com atestado médico.'
  samples: ['Como desmarco uma aula prática?']
  asked: ['como desmarcar a aula prática?', falta prática multa, 'pago alguma coisa se não aparecer no treino de direção?', 'surgiu um imprevisto e n vou poder ir na aula de carro quinta, oq faço']
- title: Aula prática extra
  text: 'Para alunos matriculados, a avulsa custa R$ 75,00 no carro e R$ 60,00 na moto.'
  samples: ['Quanto custa uma aula prática extra?']
  asked: ['quanto é a aula extra?', aula avulsa preço, 'quero treinar além das 20 do pacote, quanto pago?', 'minhas aula acabou e ainda erro a baliza, qto fica mais umas 3']
- title: Marcação da prova prática
  text: 'A secretaria agenda quando você conclui as aulas e quita o pacote. As provas são às quartas, e a espera é de cerca de duas semanas.'
  samples: ['Como marco a prova prática?']
  asked: ['como agendo a prova prática?', marcar exame de direção, 'o que falta pra eu conseguir uma data pro teste de rua?', 'terminei as 20 aulas ontem, qnd vcs marcam meu exame de volante']
- title: Local da prova prática
  text: 'É no pátio da Rua das Paineiras, 400. Nossa van sai da autoescola às 7h.'
  samples: ['Onde é feita a prova prática?']
  asked: ['onde é a prova prática?', local exame direção, 'em que endereço acontece o teste de baliza?', 'meu exame de rua é quarta e n sei aonde tenho q ir']
- title: Reprovação na prova prática
  text: 'O reteste custa R$ 280,00, já com o uso do veículo, e pode ser feito após 15 dias. Aulas extras não são obrigatórias.'
  samples: ['O que acontece se eu reprovar na prova prática?']
  asked: ['e se eu reprovar na prática?', reteste prático valor, 'não passei no exame de direção, quanto pago pra tentar outra vez?', 'rodei na baliza hj to arrasada, qnd posso fazer dnv']
- title: Entrega da CNH
  text: 'A versão digital aparece em até 3 dias úteis após a aprovação. A impressa chega à autoescola em até 15 dias.'
  samples: ['Quando a CNH chega depois da aprovação?']
  asked: ['quando chega a cnh depois de aprovado?', prazo entrega carteira, 'já passei em tudo, em quantos dias recebo o documento?', 'passeeei na pratica ontem, qnd aparece a digital']
- title: Troca de instrutor
  text: 'Sim, sem custo. É só pedir na secretaria. Temos instrutores homens e mulheres.'
  samples: ['Posso trocar de instrutor?']
  asked: ['posso mudar de instrutor?', troca instrutor, 'tem como outra pessoa passar a me dar as aulas?', 'n me dei bem c o professor de direçao, queria passar p uma mulher']
- title: Aulas para habilitados
  text: 'Sim. O treinamento para quem tem CNH e sente medo ou perdeu a prática custa R$ 850,00, com 10 aulas.'
  samples: ['Vocês dão aulas para quem já é habilitado?']
  asked: ['tem aula pra quem já é habilitado?', treinamento medo de dirigir, 'tenho carteira mas travo no trânsito, vocês ajudam?', 'tirei a cnh faz 10 anos e nunca mais peguei no carro, qria reaprender']
- title: Renovação da CNH
  text: 'Não fazemos. O pedido é feito diretamente no site do Detran.'
  samples: ['Vocês fazem renovação de CNH?']
  asked: ['fazem renovação da cnh?', renovar carteira, 'minha habilitação venceu, resolvo isso com vocês?', 'oi a carta do meu pai vence mes q vem, vcs renova ai?']
- title: Curso de reciclagem
  text: 'Oferecemos o curso de 30 horas para quem teve a CNH suspensa. Custa R$ 380,00.'
  samples: ['Vocês têm curso de reciclagem?']
  asked: ['tem curso de reciclagem?', reciclagem valor, 'tive o direito de dirigir suspenso, vocês dão o curso exigido?', 'estourei os ponto da carteira e o detran mandou fazer um curso, tem ai?']
- title: Transferência de autoescola
  text: 'Sim, se o processo for deste estado. As etapas concluídas são aproveitadas, e você paga só o que falta.'
  samples: ['Posso transferir meu processo de outra autoescola?']
  asked: ['posso transferir de outra autoescola?', transferência processo, 'comecei em outro lugar, consigo terminar com vocês?', 'o cfc q eu tava fechou e ja fiz o teorico, vcs aproveita?']
- title: Desistência e reembolso
  text: 'Devolvemos o valor das aulas não feitas, menos 10% de multa, em até 30 dias. As taxas do Detran não são devolvidas.'
  samples: ['Se eu desistir, recebo o dinheiro de volta?']
  asked: ['se desistir recebo de volta?', reembolso matrícula, 'quero encerrar o contrato, vocês estornam o que paguei?', 'paguei td a vista mas n vou mais tirar a carta, perco a grana?']
unanswered:
# Near misses
- 'quanto custa a carteira de caminhão?'
- 'qual o valor da habilitação de barco?'
- 'quanto custa o exame toxicológico?'
- 'o que cai no psicotécnico?'
- 'quem é daltônico passa no exame médico?'
- 'qual o modelo do carro das aulas?'
- 'tem aula em carro automático?'
- 'preciso levar capacete pra aula de moto?'
- 'posso fazer aula prática de chinelo?'
- 'o instrutor me busca em casa?'
- 'vocês têm curso pra formar instrutor?'
- 'quanto custa a renovação da cnh no detran?'
- 'como tiro segunda via da cnh?'
- 'fazem transferência de veículo?'
- 'como recorro de uma multa de radar?'
- 'qual o telefone do detran?'
- 'que horas o detran abre?'
- 'tem cartão presente?'
- 'estudante tem desconto?'
- 'existe idade máxima pra dirigir?'
- 'quantos pontos posso perder na prova prática?'
- 'se chover a prova prática é cancelada?'
- 'a prova teórica tem intérprete de libras?'
- 'quem é o professor do curso teórico?'
- 'vocês recolhem óleo pra reciclagem?'
- 'quanto custa o curso de mototaxista?'
- 'a cnh vale no exterior?'
- 'que documentos preciso pra licenciar o carro?'
- 'posso levar meu filho junto na aula prática?'
- 'qual o índice de aprovação de vocês?'
# Subjects the base lacks
- 'tem estacionamento aí?'
- 'qual a senha do wifi?'
- 'vocês emitem nota fiscal?'
- 'estão precisando de recepcionista?'
- 'participam do programa cnh social?'
- 'tem veículo adaptado pra pcd?'
- 'vendem seguro?'
- 'como consulto meu ipva?'
- 'acharam um guarda-chuva azul aí?'
- 'qual o instagram de vcs'
# Statements
- adorei a aula prática de hoje
- meu instrutor é muito paciente
- já paguei as taxas do detran ontem
- o exame médico foi rapidinho
- minha prima tirou carteira de moto com vocês
- estou estudando bastante pra prova teórica
- minha cnh chegou, obrigado a todos
- deixei os documentos com a moça da recepção
- a turma do curso teórico é bem animada
- meu tio fez reciclagem ano passado
