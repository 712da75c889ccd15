# yaml-language-server: $schema=business.schema.json
# Maré Alta é um negócio inventado, usado na demonstração. Troque pelos dados do seu.
# Uma alteração vale assim que o arquivo é salvo. Todas as chaves estão em docs/referencia.md.

business:
  name: Maré Alta
  assistant: Marina
  timezone: America/Sao_Paulo

skills:
  suites: true
  registration: true  # cadastra clientes no HubSpot e no eGestor
  store: true  # produtos, carrinho e pedidos da Nuvemshop
  experiences: true  # passeios da iFriend
  knowledge: true  # responde dúvidas com os artigos da pasta knowledge

suites:
  - name: Stilo
    units: 20
    prices: {2 horas: "60,00", 4 horas: "80,00", pernoite: "130,00"}
  - name: Alexa
    units: 12
    prices: {2 horas: "85,00", 4 horas: "105,00", pernoite: "165,00"}
  - name: Hidromassagem
    aliases: [hidro, banheira]
    units: 12
    prices: {2 horas: "120,00", 4 horas: "150,00", pernoite: "260,00"}
  - name: Presidencial
    units: 1
    description: A nossa maior suíte, com vista para o mar.
    amenities: [hidromassagem, cama king, sauna a vapor, varanda]
    photos: [photos/presidencial.jpg]  # JPEG, PNG ou WebP, de qualquer tamanho
    prices: {2 horas: "200,00", 4 horas: "280,00", pernoite: "450,00"}
  - name: Chalé
    units: 4
    nightly: {price: "300,00", check_in: "14:00", check_out: "12:00"}
pernoite_hours: 12

rates:  # vale a primeira que cobre o dia e dá o preço pedido; veja docs/guia.md
  - name: Dia dos Namorados
    dates: 12/06
    prices:
      Hidromassagem: {4 horas: "195,00", pernoite: "345,00"}

extras:
  - {name: Espumante gelado, aliases: [espumante, champanhe], price: "89,00"}

booking:
  deposit_percent: 100  # com 50, o Pix cobra a metade e o resto é pago na chegada

pix:
  expires_minutes: 30
  code_style: block  # só no REST: plain manda o código sem as três crases

registration:
  segments:  # quem usa uma das words responde também aos dados de extra
    agro:
      label: Produtor rural
      words: [agricultor, agricultora, produtor, produtora rural, fazendeiro, fazendeira, pecuarista, cafeicultor,
              minha fazenda, uma fazenda, meu sítio, um sítio, propriedade rural, lavoura, plantação, planto, hectares,
              análise de solo, sou produtora, agropecuarista, sojicultor, cultivo, na roça, tenho fazenda, tenho sítio]
      extra:
        hectares: {label: Área em hectares, kind: number, required: true, words: [hectare, ha, área]}
        producao_principal:
          label: Produção principal
          words: [produção, cultura, cultura principal, cultivo, planto, plantamos, produzo, produzimos, crio]
          examples: [soja, milho, café, cana, algodão, trigo, arroz, feijão, laranja, mandioca, uva, tomate, banana,
                     hortaliças, gado, pastagem, eucalipto]
        problema_observado:
          label: Problema observado
          words: [problema, problemas, notei, percebi, observei]
          examples: [praga, pragas, lagarta, lagartas, ferrugem, fungo, fungos, folha, folhas, manchas, nematoide,
                     erosão, seca, acidez, baixa, queda, solo ácido, solo compactado, solo fraco]
    nutricionista:
      label: Nutricionista
      words: [nutricionista, nutri, consultório de nutrição, clínica de nutrição]
      health: true
      extra:
        instagram_profissional: {label: Instagram profissional, kind: instagram, words: [instagram, insta, ig]}
        clientes_por_semana:
          label: Clientes por semana
          kind: number
          required: true
          words: [clientes, pacientes, pacientes por semana, atendimentos, consultas, pessoas, por semana, atendo]

forms:  # pedidos que o cliente faz na conversa; docs/referencia.md explica as chaves
  declaracao:
    title: Declaração de hospedagem
    examples:
      - preciso de uma declaração de hospedagem
      - vocês emitem declaração de que fiquei hospedado aí?
      - minha empresa pediu um documento que comprove a estadia
    fields:
      nome: {label: Nome completo}
      cpf: {label: CPF, kind: cpf}
      saida: {label: Dia da saída, kind: day, past: true}
      email: {label: E-mail, kind: email}
    team: recepção
    webhook: https://marealta.example/declaracoes  # na demonstração, quem recebe é o simulador
    menu: false

confidence_threshold: 0.7
low_confidence: ask_team  # pergunta à equipe e segue atendendo; handoff passa a conversa, e offer oferece passar

# Só a persona, o tom e os exemplos dependem de um modelo de linguagem (LLM_BASE_URL no .env).
knowledge:
  persona: Simpática e direta, escreve frases curtas.
  playbook:
    onboarding: Acolhedor e paciente.
    payment_due: Firme e educado.
    retention: Empático, sem insistir.
  example_replies:
    - {question: "Vocês têm garagem?", reply: "Temos sim! O estacionamento é gratuito e coberto."}
    - {question: "Meu gato pode ir?", reply: "Pode! Aceitamos cães e gatos de até 10 kg."}
    - {question: "E se chover?", reply: "Sem preocupação: com chuva forte, o passeio é remarcado sem custo."}

handoff:
  team: recepção
  hours:
    seg-dom: "07:00-23:00"
  routes:
    anger: {team: gerência, priority: high}
    urgent: {team: gerência, priority: urgent}
    complaint: {team: gerência}
    retention: {team: gerência, priority: high}
    negotiation: {team: vendas}
    registered: {team: vendas}
    payment: {team: financeiro, priority: high}

# Só para o Chatwoot e o WhatsApp. As chaves deles ficam no .env.
channels:
  pacing: true  # false responde sem pausa e sem "digitando"
  pix_qr: false  # true manda também a imagem do QR Code
  chatwoot_teams: {recepção: 1, gerência: 2, vendas: 3, financeiro: 4}  # o número de cada time no Chatwoot

memory:
  patterns:  # além das frases que já vêm prontas; o * vale por algumas palavras
    Veículo: [meu carro é *, vou sempre de *]

privacy:
  retention_days: 365  # apaga a conversa parada há tantos dias; sem esta linha, nada é apagado sozinho
