# Model-written. Invented forms, each with its owner's examples, other ways to ask for it (`asks`), and messages on the
# same subject that do not (`near`). The weights are fitted on `tuning`. `held_out` is only measured.
tuning:
  achados:
    title: Achados e perdidos
    examples: [esqueci uma coisa aí, deixei um objeto no quarto, "vocês acharam algo que eu perdi?"]
    asks: [acho q larguei meu carregador na tomada, minha esposa esqueceu a aliança no banheiro, "perdi minha carteira, acho que foi aí", ficou um casaco meu aí, "encontraram um brinco de ouro?", "vcs tem achados e perdidos?", deixei o fone em cima da cama, "alguém achou uma chave de carro?", esquecemos o ursinho do meu filho, "sumiu meu relógio, pode ter ficado com vcs", "oi bom dia, esqueci o notebook ontem", "a camareira achou um celular?"]
    near: [esqueci o horário do check-in, perdi o código pix, "posso deixar a mala aí depois do checkout?", "tem cofre no quarto?", esqueci a senha do wifi, "estou perdido, como chego aí?", "posso deixar o carro aí?", "achei caro"]
  nota:
    title: Nota fiscal
    examples: [preciso da nota fiscal, quero pedir a nota, me manda a NF da minha estadia]
    asks: ["pode emitir a nota pra mim?", "não recebi a nota fiscal", queria a nf no cnpj da empresa, "como faço pra pegar minha nota?", preciso da notinha pra reembolso, gostaria de solicitar a emissão da nota fiscal, "manda a nota no meu email pfv", tô precisando do documento fiscal, "cadê minha nota fiscal?", "tira uma nota pra mim", "meu contador pediu a nfe", quero cpf na nota]
    near: [nota 10 pro atendimento, "aceita nota de 200?", "qual o cnpj de vcs?", "o imposto já está incluso?", me manda o pix, "anota aí meu telefone", "preciso de uma toalha", "quero pedir uma pizza"]
  laudo:
    title: Andamento do laudo
    examples: ["meu laudo já saiu?", quero saber do resultado da minha análise, como está minha amostra]
    asks: ["o resultado ficou pronto?", "já tem o laudo da fazenda?", "mandei amostra semana passada e queria saber se terminou", "alguma novidade da análise?", status do laudo 4512, "cadê meu laudo", "ainda não recebi o resultado", "a análise do meu solo já foi concluída?", queria consultar meu laudo, "vcs já analisaram minhas amostras?", "saiu o resultado?", tô esperando o laudo até agora]
    near: ["quanto custa a análise de solo?", "como coleto a amostra?", "qual o prazo da análise foliar?", "o que significa pH baixo no laudo?", quero contratar uma análise, "pra onde envio as amostras?", "o laudo serve pro banco?", "quanto é a segunda via do laudo?", "quantos gramas precisa a amostra?"]
  retorno:
    title: Pedido de ligação
    examples: [quero que me liguem, "podem me ligar?", me retorna por telefone]
    asks: [me liga, "tem como alguém me telefonar amanhã?", prefiro receber uma ligação, liguem pra mim mais tarde, "pede pro vendedor me ligar", aguardo um retorno por telefone, "vcs conseguem me dar uma ligada?", gostaria de agendar uma ligação, "me dá um toque no celular quando puder", liga aqui pra mim pfv]
    near: [quero falar com um atendente, "qual o telefone de vcs?", chama uma pessoa, "como liga o ar condicionado?", "posso ligar aí?", "não precisa me ligar", "tem telefone no quarto?", me passa pro gerente, "liguei e ninguém atendeu"]
  vaga:
    title: Trabalhe conosco
    examples: [quero trabalhar com vocês, "estão contratando?", queria mandar meu currículo]
    asks: ["tem vaga de emprego?", "pra onde envio o curriculo", tô procurando trabalho de camareira, "precisam de recepcionista?", gostaria de me candidatar, "como faço pra fazer parte da equipe?", "vcs pegam estagiário?", vi o anúncio da vaga de cozinheiro, "estou desempregada, tem alguma oportunidade aí?", quero deixar meu cv]
    near: ["tem vaga pra hoje?", "tem vaga na garagem?", "vcs trabalham domingo?", vou a trabalho, "tem mesa pra trabalhar no quarto?", quero contratar o serviço, "vcs trabalham com cartão?", queria mandar o comprovante]
  boleto:
    title: Segunda via do boleto
    examples: [preciso da segunda via do boleto, meu boleto venceu, não recebi a fatura]
    asks: [manda o boleto de novo, "perdi o boleto desse mês", "2 via da fatura pfv", "o boleto não chegou", "tem como atualizar o boleto atrasado?", quero o código de barras da mensalidade, "gera outro boleto pra mim?", "a conta de março não veio", segunda via, "me envia a fatura"]
    near: ["aceita boleto?", "qual o dia de vencimento?", "tem multa por atraso?", "abre segunda?", já paguei o boleto, "quanto tempo o boleto leva pra compensar?", "não recebi meu pedido", "posso pagar no pix?"]
  reparo:
    title: Chamado de manutenção
    examples: [tem uma coisa quebrada no apartamento, preciso de um conserto, quero abrir um chamado de manutenção]
    asks: [o chuveiro parou de funcionar, "a torneira tá vazando, manda alguém", preciso de um técnico aqui, "a fechadura quebrou", queria solicitar um reparo, "podem consertar a tomada da sala?", ar condicionado com defeito, abrir ordem de serviço, a descarga estragou, "vem alguém arrumar a pia?"]
    near: ["o apartamento tem ar condicionado?", "quem paga a manutenção?", "quero abrir uma conta", "tem elevador?", "que horas abre a portaria?", preciso de um apartamento maior, "a piscina está aberta?"]
  transfer:
    title: Transfer do aeroporto
    examples: [quero agendar o transfer, "vocês me buscam no aeroporto?", preciso de traslado]
    asks: [queria marcar um carro pra me pegar no aeroporto, "dá pra alguém me buscar no galeão?", preciso de transporte na chegada, reservar o translado, "quero o transfer pra sexta", "podem nos levar pro aeroporto?", solicitar motorista pro aeroporto, vou precisar de transfer]
    near: ["qual a distância do aeroporto?", "posso pagar por transferência?", "tem estacionamento?", quero agendar um passeio, "vamos de uber", "quanto custa o transfer?", "tem ponto de ônibus perto?", quero transferir minha reserva]
  receita:
    title: Renovação de receita
    examples: [preciso renovar minha receita, minha receita venceu]
    asks: [queria uma nova receita, "a doutora pode refazer a prescrição?", renovar receita, "acabou a validade da receita", preciso de outra via da receita, "tem como mandar a receita atualizada?", "solicito renovação da prescrição"]
    near: ["a receita vale por quanto tempo?", "qual a receita do bolo?", quero renovar meu plano, "meu cartão venceu", "precisa de receita pra comprar?", quero marcar uma consulta]
  evento:
    title: Orçamento de evento
    examples: [quero fazer um evento aí, "vocês alugam o espaço pra festa?", orçamento pra casamento, queria comemorar um aniversário com convidados]
    asks: [quero alugar o salão, "fazem festa de 15 anos?", confraternização da empresa pra 40 pessoas, "quero casar aí", preciso de um espaço pra um chá de bebê, queria cotar uma festa, "dá pra fazer um workshop no espaço de vcs?", gostaria de organizar uma formatura]
    near: [é aniversário dela, "tem festa na cidade sábado?", "tem decoração romântica?", "vocês alugam bicicleta?", quero fazer uma reserva, "pode som alto?", "posso receber visita?"]
held_out:
  declaracao:
    title: Declaração de hospedagem
    examples: [preciso de uma declaração de hospedagem, "vocês emitem declaração de que fiquei hospedado aí?", minha empresa pediu um documento que comprove a estadia]
    asks: [queria uma declaração da minha estadia, "tem como mandar um comprovante de que me hospedei?", preciso provar pro RH que dormi aí, "fazem atestado de hospedagem?", me manda a declaração pfv, "o consulado pediu uma carta confirmando minha hospedagem", comprovante de estadia, "boa tarde, gostaria de solicitar uma declaração", preciso de um papel dizendo que fiquei aí, declaracao de hospedajem]
    near: ["que documento precisa pra se hospedar?", "segue o comprovante do pix", "vocês emitem nota fiscal?", quero me hospedar aí sexta, "quanto custa a hospedagem?", "tem convênio com empresa?", "posso estender a estadia?", "menor pode se hospedar?"]
  coleta:
    title: Coleta na propriedade
    examples: [quero que busquem as amostras, "vocês vêm coletar na fazenda?", agendar uma coleta]
    asks: [preciso que alguém venha pegar as amostras, "podem retirar o material aqui no sítio?", queria marcar a coleta pra semana que vem, "manda um técnico coletar", "vcs buscam?", solicitar retirada de amostra, "dá pra passar aqui e levar as amostras?", quero coleta a domicílio]
    near: ["como faço a coleta do solo?", "quantas amostras por hectare?", "posso mandar pelo correio?", "quanto custa a análise?", "qual a profundidade da coleta?", "meu resultado saiu?"]
  trancar:
    title: Trancamento de matrícula
    examples: [quero trancar minha matrícula, preciso pausar o plano, "vou viajar e queria congelar a mensalidade"]
    asks: ["como faço pra trancar?", queria suspender meu plano por um mês, "vou ficar um tempo sem ir, dá pra pausar?", trancar a academia, preciso dar uma pausa nas aulas, gostaria de congelar meu contrato, solicito o trancamento, "me machuquei e preciso parar o plano"]
    near: [quero fazer minha matrícula, "quanto é a mensalidade?", "o armário tranca?", quero mudar de plano, "quais os planos?", "vou viajar amanhã"]
  garantia:
    title: Acionar a garantia
    examples: [quero acionar a garantia, meu aparelho deu defeito, preciso de assistência técnica]
    asks: ["comprei mês passado e parou de ligar", "como aciono a garantia?", o produto pifou, queria mandar pro conserto, "meu liquidificador queimou, tá na garantia", abrir um pedido de garantia, "a tela apagou e não volta", preciso da autorizada]
    near: ["qual o prazo de garantia?", "vende garantia estendida?", "tem esse aparelho em 220?", "cadê meu pedido?", "quero comprar um ventilador", "qual a ficha técnica?"]
  visita:
    title: Visita ao imóvel
    examples: [quero visitar o apartamento, "posso conhecer o imóvel?", marcar uma visita]
    asks: [queria ver a casa pessoalmente, "dá pra ir olhar o apê sábado?", agendar visita com o corretor, "quando posso ver o imóvel?", gostaria de conhecer o decorado, "tem como me mostrar o apartamento amanhã?", quero fazer uma visita]
    near: ["quanto é o condomínio?", "o apartamento tem varanda?", "aceita financiamento?", "tem foto do imóvel?", "tem vaga pra visitante?", "qual o endereço da imobiliária?"]
  esquecidos:
    title: Objetos esquecidos
    examples: [esqueci meu celular na suíte, perdi minha chave]
    asks: [deixei minha jaqueta aí ontem, "acharam uma corrente de prata?", "acho que meu documento caiu no quarto", minha namorada esqueceu a bolsa, ficou meu óculos de sol aí, "perdi um anel aí sábado", larguei o boné no banheiro]
    near: ["a suíte tem carregador de celular?", "qual a chave pix?", "esqueci de pagar", "onde deixo a chave na saída?", "perdi a hora", "tem sinal de celular aí?"]
# Messages for no form, on which the weights are fitted too.
others: ["tem piscina aquecida?", "qual o horário de funcionamento", "vocês aceitam gato?", "onde vcs ficam", "tem almoço?", "quero uma camiseta azul", "vendem protetor solar?", "faz um desconto", "o atendimento foi péssimo", "chegamos de madrugada", "quem ganhou o jogo?", "preciso de ajuda", "quero saber uma coisa", "tenho uma dúvida", "vcs parcelam?", "quero devolver o tênis", "veio o tamanho errado", "preciso de um quarto pra hoje", "queria fazer um passeio de barco", "me manda o cardápio", "quero um orçamento", "pode me mandar as fotos?", "sou cliente antigo", "preciso de um berço", "vocês entregam em Niterói?", "tem secador?", "minha mãe é cadeirante", "quero saber os preços", "como funciona?", "não recebi a confirmação", "quero mudar a data", "vcs tem instagram?", "queria uma informação", "preciso falar sobre meu contrato", "meu nome é Paulo", "a praia é perto?", "pode fumar?", "quero ser parceiro", "vocês fazem massagem?", "me manda a localização", "qwe rty", "meu time perdeu de novo", "me conta uma piada", "como se faz lasanha?", "vai chover em Brasília", "o dólar subiu demais", "comprei uma moto nova", "meu vizinho faz barulho", "qual a capital do Peru", "hfjd kkd", "me indica um filme", "tô com sono", "a gasolina tá cara", "meu sobrinho nasceu hoje", "tem alguém aí?", "vocês têm gerador?", "tem tomada 220?", "dá pra levar drone?", "fazem embalagem?", "tem sala de jogos?"]
