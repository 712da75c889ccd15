# An invented business. Model-written and model-labelled.
articles:
- title: Planos e mensalidade
  text: O plano mensal custa R$ 129,00 e o anual, R$ 99,00 por mês. Não há taxa de matrícula.
  samples: ['Quanto custa a mensalidade?', 'Quais são os planos?', 'Tem taxa de matrícula?']
  asked: [qto é por mes, valores pfv, 'paga matricula?', oi queria saber o preço do plano anual]
- title: Aula experimental
  text: A primeira aula é grátis. Basta trazer um documento com foto.
  samples: ['Posso fazer uma aula experimental?', 'Dá para testar antes de assinar?']
  asked: [posso ir um dia so pra conhecer, tem aula teste, queria experimentar antes de fechar, 'primeira aula paga?']
- title: Funcionamento
  text: De segunda a sexta, das 5h às 23h. Sábados e domingos, das 8h às 14h.
  samples: ['Qual o horário da academia?', 'Abre no fim de semana?']
  asked: [abre q horas, 'da pra treinar domingo?', vai ate que horas hj, funciona de madrugada]
- title: Cancelamento do plano
  text: O cancelamento deve ser pedido na recepção com 30 dias de aviso. No plano anual há multa de 20% do saldo.
  samples: ['Como cancelo meu plano?', 'Tem multa para cancelar?']
  asked: [quero sair da academia como faz, se eu desistir pago algo, como encerrar o contrato, 'cancelamneto tem
      multa?']
- title: Trancamento
  text: É possível congelar o plano por até 30 dias por ano, em caso de férias ou atestado.
  samples: ['Posso trancar a matrícula?', 'Dá para pausar o plano?']
  asked: ['vou viajar um mes, da pra suspender?', como congela o plano, posso trancar nas ferias, queria dar uma
      pausa]
- title: Aulas coletivas
  text: Oferecemos spinning, zumba, ioga e funcional, incluídas em todos os planos.
  samples: ['Quais aulas vocês têm?', 'As aulas estão incluídas?']
  asked: [tem yoga, 'tem aula de dança?', 'spinning paga a parte?', quais modalidades tem]
- title: Vestiários
  text: Os vestiários têm chuveiro quente e armários rotativos. Traga o seu cadeado.
  samples: ['Tem chuveiro?', 'Onde guardo minhas coisas?']
  asked: [da pra tomar banho ai, tem onde deixar a mochila, precisa levar cadeado, tem armario]
- title: Idade mínima
  text: Aceitamos alunos a partir de 14 anos, com autorização do responsável.
  samples: ['Qual a idade mínima?', 'Menor de idade pode treinar?']
  asked: ['meu filho tem 15 pode malhar?', adolescente pode, com quantos anos pode começar, 'sou de menor, posso
      me matricular']
- title: Gympass e TotalPass
  text: Aceitamos Wellhub (Gympass) a partir do plano Silver e TotalPass a partir do TP2.
  samples: ['Aceitam Gympass?', 'Vocês trabalham com TotalPass?']
  asked: [aceita gym pass, 'tenho wellhub, rola?', totalpass qual plano, 'passa gympass basic?']
- title: Personal trainer
  text: Personal externo é permitido mediante cadastro e taxa de R$ 200,00 por mês.
  samples: ['Posso levar meu personal?', 'Qual a taxa do personal?']
  asked: [meu treinador pode ir comigo, 'personal de fora paga?', aceitam personal externo, 'sou personal, posso
      dar aula ai pros meus alunos']
- title: Avaliação física
  text: A avaliação física com bioimpedância custa R$ 60,00 e é agendada pelo aplicativo.
  samples: ['Quanto custa a avaliação física?', 'Como marco a avaliação?']
  asked: [vcs medem percentual de gordura, tem bioimpedancia, 'avaliaçao é paga?', onde agendo a avaliaçao fisica]
unanswered: [tem piscina, tem natação infantil, vende whey, tem estacionamento, 'tem sauna?', tem nutricionista
    ai, aula de jiu jitsu tem, qual o endereço, tem ar condicionado, aceita pix, tem lanchonete, quanto custa a
    camiseta da academia, estao contratando estagiario, posso levar meu cachorro, tem quadra de beach tennis, qual
    a senha do wifi, esqueci meu fone ai ontem, tem massagem, quantas esteiras tem, tem outra unidade, vcs patrocinam
    atleta, quanto custa o açai, tem fisioterapeuta, que horas abre o shopping, que horas é a aula de zumba, quanto
    dura a aula de spinning, quanto custa o cadeado, quanto custa o gympass, vocês têm personal pra indicar, qual
    o telefone da recepção, o aplicativo não abre, quem é o professor de ioga, quanto tempo demora a avaliação,
  posso tirar foto lá dentro, onde fica o vestiário, tem colônia de férias]
