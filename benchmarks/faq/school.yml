# An invented business. Model-written and model-labelled.
articles:
- title: Mensalidade
  text: O curso regular custa R$ 320,00 por mês, com duas aulas por semana.
  samples: ['Quanto custa o curso?', 'Qual o valor da mensalidade?']
  asked: [qto vcs cobram por mes, preço do curso, sao qts aulas na semana, oi bom dia queria saber valores]
- title: Idiomas
  text: Ensinamos inglês, espanhol e francês.
  samples: ['Quais idiomas vocês ensinam?', 'Tem curso de espanhol?']
  asked: [quais linguas tem, queria aprender frances, 'dao aula de ingles?', tem espanhol]
- title: Teste de nivelamento
  text: O teste de nível é online, gratuito e leva 20 minutos.
  samples: ['Como descubro meu nível?', 'Tem prova de nivelamento?']
  asked: ['ja sei um pouco, preciso começar do zero?', como sei em qual turma entro, o teste de nivel é pago, onde
      faço o nivelamento]
- title: Material didático
  text: Os livros custam R$ 280,00 por semestre e não estão incluídos na mensalidade.
  samples: ['O material está incluído?', 'Quanto custa o livro?']
  asked: ['tem q comprar apostila?', livro é a parte, valor do material, preciso pagar pelos livros]
- title: Aulas online
  text: Todas as turmas têm versão ao vivo pelo Zoom. As gravações ficam disponíveis por 30 dias.
  samples: ['Tem aula online?', 'As aulas ficam gravadas?']
  asked: [da pra fazer de casa, tem ead, 'moro em outra cidade, consigo estudar a distancia?', 'fica gravado?']
- title: Certificado
  text: Emitimos certificado ao fim de cada módulo, para quem tem 75% de presença.
  samples: ['O curso dá certificado?', 'Como recebo o certificado?']
  asked: [ganha diploma no final, 'tem certificado?', recebo algum comprovante de conclusao, qual a frequencia minima]
- title: Reposição de aulas
  text: Quem falta pode repor até duas aulas por mês, aos sábados.
  samples: ['Posso repor uma aula?', 'O que acontece se eu faltar?']
  asked: [perdi a aula de ontem e agora, tem reposiçao, 'nao vou poder ir quinta, recupero depois?', qtas aulas
      posso repor]
- title: Descontos para famílias
  text: Irmãos, pais e filhos matriculados juntos têm 15% de desconto.
  samples: ['Tem desconto para irmãos?', 'Família paga menos?']
  asked: [se eu matricular meus dois filhos sai mais barato, eu e minha irma juntas tem desconto, desconto familia,
    tem abatimento p parente]
- title: Segunda via do boleto
  text: A segunda via fica no portal do aluno, em Financeiro. Após o vencimento há multa de 2%.
  samples: ['Como tiro a segunda via?', 'Meu boleto venceu, o que faço?']
  asked: [perdi o boleto, 'atrasei a mensalidade tem juros?', 2 via do boleto, onde pego a fatura]
- title: Tamanho das turmas
  text: As turmas têm no máximo 8 alunos.
  samples: ['Quantos alunos há por turma?', 'As turmas são pequenas?']
  asked: [qtas pessoas por sala, 'a sala é mto cheia?', turma de quantos, 'é em grupo grande?']
- title: Documentos para matrícula
  text: Para a matrícula, traga RG, CPF e comprovante de residência.
  samples: ['Quais documentos preciso para me matricular?', 'O que levo na matrícula?']
  asked: [oq precisa p se inscrever, precisa de comprovante de endereço, documentaçao necessaria, quais papeis tenho
      q levar]
- title: Contrato
  text: O contrato é semestral e assinado digitalmente, por um link enviado ao seu e-mail.
  samples: ['Como assino o contrato?', 'O contrato tem fidelidade?']
  asked: ['tenho q ir ai assinar?', o contrato é de qto tempo, onde assino, 'a assinatura é digital?']
unanswered: [vcs fazem intercambio, fazem tradução juramentada, tem estacionamento, 'quero dar aula ai, onde mando
    curriculo', tem aula de violao, qual o endereço da escola, tem cantina, ajudam a tirar visto, tem transporte
    escolar, quanto custa a prova do toefl, tem reforço de matematica, precisa de uniforme, que horas a secretaria
    abre, os professores sao nativos, tem biblioteca, alugam sala, tem curso de informatica, quando sao as ferias,
  tem wifi, emite carteirinha de estudante, tem festa de formatura, como se diz cadeira em ingles, qual o valor
    do dolar, tem elevador, que horas são as aulas, quanto tempo dura o curso, quando começam as turmas, qual o
    email da escola, qual editora do livro, quanto custa o certificado, tem curso de férias, esqueci a senha do
    portal, quanto custa o zoom, 'inglês é difícil?', qual o prazo da matrícula, quem é o professor de francês]
