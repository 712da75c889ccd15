version: "3.1"

# Idle conversations never expire here. The forms notice an absence by the one clock, and a handoff
# lives in our own database.
session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: false

intents:
  - greet
  - ask_menu
  - goodbye
  - thanks
  - praise
  - bot_challenge
  - affirm
  - deny
  - hesitate
  - chatter
  - ask_repeat
  - cancel
  - inform
  - book_suite
  - book_another
  - change_booking
  - ask_price
  - payment_done
  - resend_pix
  - running_late
  - book_experience
  - find_product
  - track_order
  - register
  - privacy_show
  - privacy_erase
  - ask_question
  - request_human
  - negotiate
  - unusual_freight
  - complain
  - leaving
  - emergency
  - order_problem
  - lost_item
  - pay_otherwise
  - introduce
  - remark
  - ask_offers
  - ask_why
  - cannot_answer
  - refer_back
  - out_of_scope
  # Set by the gates, not by the classifier.
  - furious
  - upset
  - health_question
  - attachment
  - foreign_language
  - late_message
  # Set by a channel.
  - take_back
  # Set by the examples of the owner's forms.
  - open_request
  # Set by the store's reader.
  - buy

entities:
  - suite: {influence_conversation: false}
  - period: {influence_conversation: false}
  - duration: {influence_conversation: false}
  - hours: {influence_conversation: false}
  - nights: {influence_conversation: false}
  - day: {influence_conversation: false}
  - checkout: {influence_conversation: false}
  - time: {influence_conversation: false}
  - day_part: {influence_conversation: false}
  - number: {influence_conversation: false}
  - quantity: {influence_conversation: false}
  - price: {influence_conversation: false}
  - field: {influence_conversation: false}
  - tour: {influence_conversation: false}
  - superlative: {influence_conversation: false}
  - branch: {influence_conversation: false}
  - extra: {influence_conversation: false}
  - extra_hours: {influence_conversation: false}
  - rate: {influence_conversation: false}
  - people: {influence_conversation: false}
  - adults: {influence_conversation: false}
  - children: {influence_conversation: false}
  - ages: {influence_conversation: false}
  - guest_name: {influence_conversation: false}

# No slot is filled from raw text or entities: an action validates each value first.
slots:
  offer:
    type: categorical
    values: [none, human, form, switch, erase, call_off, answer]
    initial_value: none
    mappings:
      - type: from_intent
        value: none
        not_intent: [affirm, deny, cancel, hesitate, chatter, remark, ask_repeat, request_human, late_message, take_back]
  question: {type: any, mappings: [{type: custom}]}
  failures: {type: any, mappings: [{type: custom}]}
  parked: {type: any, mappings: [{type: custom}]}
  opening: {type: any, mappings: [{type: custom}]}
  later_changes: {type: any, mappings: [{type: custom}]}
  next_job: {type: any, mappings: [{type: custom}]}
  subject: {type: any, mappings: [{type: custom}]}
  answered: {type: any, mappings: [{type: custom}]}
  asked_the_team: {type: any, mappings: [{type: custom}]}
  last_answer: {type: any, mappings: [{type: custom}]}
  suite: {type: any, mappings: [{type: custom}]}
  suite_day: {type: any, mappings: [{type: custom}]}
  suite_time: {type: any, mappings: [{type: custom}]}
  suite_period: {type: any, mappings: [{type: custom}]}
  suite_checkout: {type: any, mappings: [{type: custom}]}
  suite_adults: {type: any, mappings: [{type: custom}]}
  suite_ages: {type: any, mappings: [{type: custom}]}
  suite_guest_name: {type: any, mappings: [{type: custom}]}
  suite_notes: {type: any, mappings: [{type: custom}]}
  suite_acceptance: {type: any, mappings: [{type: custom}]}
  suite_reservation: {type: any, mappings: [{type: custom}]}
  registration_nome: {type: any, mappings: [{type: custom}]}
  registration_email: {type: any, mappings: [{type: custom}]}
  registration_cpf_cnpj: {type: any, mappings: [{type: custom}]}
  registration_telefone: {type: any, mappings: [{type: custom}]}
  registration_endereco: {type: any, mappings: [{type: custom}]}
  registration_cidade: {type: any, mappings: [{type: custom}]}
  registration_estado: {type: any, mappings: [{type: custom}]}
  registration_cep: {type: any, mappings: [{type: custom}]}
  registration_notes: {type: any, mappings: [{type: custom}]}
  registration_acceptance: {type: any, mappings: [{type: custom}]}
  store_shelf: {type: any, mappings: [{type: custom}]}
  cart: {type: any, mappings: [{type: custom}]}
  cart_acceptance: {type: any, mappings: [{type: custom}]}
  order_email: {type: any, mappings: [{type: custom}]}
  order_number: {type: any, mappings: [{type: custom}]}
  order_lookup: {type: any, mappings: [{type: custom}]}
  order_found: {type: any, mappings: [{type: custom}]}
  order_told: {type: any, mappings: [{type: custom}]}
  experience_draft: {type: any, mappings: [{type: custom}]}
  experience_tour: {type: any, mappings: [{type: custom}]}
  experience_booking: {type: any, mappings: [{type: custom}]}
  experience_acceptance: {type: any, mappings: [{type: custom}]}
  request_draft: {type: any, mappings: [{type: custom}]}
  request_acceptance: {type: any, mappings: [{type: custom}]}

forms:
  request_form:
    required_slots: [request_draft, request_acceptance]
  experience_form:
    required_slots: [experience_draft, experience_acceptance]
  suite_form:
    required_slots:
      [suite, suite_day, suite_time, suite_period, suite_checkout, suite_adults, suite_ages, suite_guest_name,
       suite_acceptance]
  registration_form:
    required_slots:
      - registration_nome
      - registration_email
      - registration_cpf_cnpj
      - registration_telefone
      - registration_endereco
      - registration_cidade
      - registration_estado
      - registration_cep
      - registration_acceptance
  cart_form:
    required_slots: [cart, cart_acceptance]
  order_form:
    required_slots: [order_email, order_number, order_found]

actions:
  - action_greet
  - action_show_menu
  - action_remark
  - action_stray_yes
  - action_take_the_pick
  - action_attachment
  - action_take_back
  - action_cancel
  - action_restart
  - action_repeat
  - action_accept_person
  - action_open_offered_form
  - action_change_subject
  - action_decline_offer
  - action_offer_to_resume
  - action_hand_off_requested
  - action_hand_off_anger
  - action_hand_off_foreigner
  - action_offer_person
  - action_emergency
  - action_default_fallback
  - action_answer_question
  - action_tell_suggestion
  - action_suggestion_helped
  - validate_suite_form: {send_domain: false}
  - action_answer_price
  - action_send_pix
  - action_resend_pix
  - action_check_payment
  - action_cancel_booking
  - action_take_the_booking
  - action_running_late
  - validate_registration_form: {send_domain: false}
  - action_registration_send
  - validate_order_form: {send_domain: false}
  - action_order_tell
  - validate_cart_form: {send_domain: false}
  - action_cart_checkout
  - action_store_browse
  - validate_experience_form: {send_domain: false}
  - action_experience_book
  - validate_request_form: {send_domain: false}
  - action_request_send
  - action_privacy_show
  - action_privacy_offer_erasure
  - action_privacy_erase
  - action_privacy_keep

responses:
  # Conversation
  utter_greet:
    - text: "Oi! Eu sou {assistant}, assistente virtual {of_the_business}. 😊"
    - text: "Olá! Aqui é {assistant}, assistente virtual {of_the_business}. 😊"
  utter_greet_again:
    - text: "Oi! Tô por aqui. 😊"
    - text: "Olá! Que bom falar com você. 😊"
  utter_greet_who_gave_a_name: [text: "Prazer! Eu sou {assistant}, assistente virtual {of_the_business}. 😊"]
  utter_nice_to_meet_you: [text: "Prazer! 😊"]
  utter_remark:
    - text: "Entendi! Se precisar de algo, é só dizer."
    - text: "Certo! Qualquer coisa, tô por aqui."
  utter_remark_in_form:
    - text: "Entendi!"
    - text: "Certo!"
  utter_menu:
    - text: "Como posso ajudar?"
    - text: "O que você precisa hoje?"
  utter_menu_suite_form: [text: "Reservar uma suíte"]
  utter_menu_prices: [text: "Ver os preços"]
  utter_menu_question: [text: "Tirar uma dúvida"]
  utter_menu_person: [text: "Falar com a equipe"]
  utter_which_one: [text: "Qual das opções? Pode responder com o número."]
  utter_invite_question:
    - text: "Claro! Qual é a sua dúvida?"
    - text: "Pode perguntar!"
  utter_help_in_form:
    - text: "A qualquer momento você pode mudar algo, cancelar, reiniciar ou pedir um atendente."
  utter_i_am_a_bot:
    - text: "Sou {assistant}, assistente virtual {of_the_business}. Se preferir uma pessoa, é só pedir um atendente."
  utter_thanks:
    - text: "Imagina! 😊"
    - text: "Eu que agradeço! 😊"
    - text: "Por nada! Conte comigo."
  utter_praise:
    - text: "Que bom saber disso! 😊"
    - text: "Ah, a gente fica muito feliz em ouvir isso! 😊"
  utter_goodbye:
    - text: "Até mais! Quando precisar, é só chamar. 👋"
    - text: "Até logo! Tô por aqui quando você quiser. 👋"
  utter_hesitate:
    - text: "Tá bom! Fico por aqui."
    - text: "Tranquilo, me avisa quando puder."
    - text: "Claro! Qualquer coisa, é só chamar."
  utter_chatter:
    - text: "😊"
    - text: "Tô por aqui! 😊"
  utter_stray_yes:
    - text: "Certo! Me conta o que você precisa."
    - text: "Beleza! Se precisar de algo, é só dizer."
  utter_declined:
    - text: "Tudo bem! Se precisar de algo, é só chamar."
    - text: "Sem problema! Sigo por aqui se você precisar."
  utter_carry_on:
    - text: "Tudo bem, seguimos por aqui."
    - text: "Combinado, vamos continuar."
  utter_too_long:
    - text: "Essa mensagem ficou longa demais pra mim. Pode mandar em até {limit} caracteres?"
  utter_link_removed: [text: "[link removido]"]
  utter_list_and: [text: "{first} e {last}"]
  utter_list_or: [text: "{first} ou {last}"]
  utter_today: [text: "hoje"]
  utter_tomorrow: [text: "amanhã"]

  # Chatwoot and WhatsApp
  utter_button_yes: [text: "Sim"]
  utter_button_no: [text: "Não"]
  utter_button_confirm: [text: "Confirmar"]
  utter_button_change: [text: "Mudar algo"]
  utter_list_button: [text: "Ver opções"]
  utter_list_title: [text: "Opções"]
  utter_pix_button: [text: "Pix da reserva {id}. Toque abaixo pra copiar o código."]
  utter_outdated_option: [text: "Essa opção era de uma mensagem anterior, então não mudei nada."]
  utter_edit_noted: [text: "Vi que você editou a mensagem."]
  utter_deletion_noted: [text: "Vi que você apagou uma mensagem, então desconsiderei o que ela dizia."]
  utter_yes_taken_back: [text: "Vi que você voltou atrás na confirmação."]
  utter_yes_taken_back_too_late:
    - text: "Vi que você voltou atrás na confirmação, mas eu já tinha seguido com ela. Quer que eu chame alguém da equipe pra resolver?"
  utter_late_message: [text: "Uma mensagem sua chegou atrasada, então mantive o que você disse depois. Se ela ainda vale, é só mandar de novo."]
  utter_catalogue_item: [text: "{quantity} × {code}"]
  utter_catalogue_order: [text: "Recebi seu pedido do catálogo: {items}."]
  utter_handoff_catalogue_order: [text: "Já passei pra equipe, que combina com você o pagamento e a entrega."]
  utter_catalogue_question: [text: "Passei sua pergunta sobre o item {code} do catálogo pra equipe."]
  utter_too_many_messages: [text: "Chegaram muitas mensagens de uma vez e não consegui ler as últimas. Pode mandar de novo daqui a um minuto?"]
  utter_message_too_old: [text: "Sua mensagem chegou com atraso, desculpe. Já passei pra equipe."]
  utter_photo_not_sent: [text: "Desculpe, não consegui mandar a foto agora. Pode pedir de novo daqui a pouco."]
  utter_receipt: [text: "Recebi! Quem confirma o pagamento é o banco, então fui conferir."]
  utter_cannot_open_audio: [text: "Não consegui ouvir seu áudio. Pode me mandar por escrito?"]
  utter_cannot_open_image: [text: "Recebi sua imagem, mas não consigo ver fotos por aqui."]
  utter_cannot_open_video: [text: "Recebi seu vídeo, mas não consigo assistir por aqui."]
  utter_cannot_open_document: [text: "Recebi seu arquivo, mas não consigo abrir por aqui."]
  utter_cannot_open_location: [text: "Recebi sua localização, mas não consigo abrir mapas por aqui."]
  utter_cannot_open_contact: [text: "Recebi o contato, mas não consigo abrir por aqui."]
  utter_cannot_open_unsupported: [text: "Não consegui abrir essa mensagem."]
  utter_offer_attachment: [text: "Me conta por escrito o que você precisa. Ou quer que eu chame alguém da equipe?"]
  utter_mark_audio: [text: "[áudio]"]
  utter_mark_image: [text: "[imagem]"]
  utter_mark_video: [text: "[vídeo]"]
  utter_mark_document: [text: "[arquivo]"]
  utter_mark_location: [text: "[localização]"]
  utter_mark_contact: [text: "[contato]"]
  utter_mark_sticker: [text: "[figurinha]"]
  utter_mark_unsupported: [text: "[mensagem que não abriu]"]
  utter_mark_order: [text: "[pedido do catálogo: {items}]"]
  utter_mark_item: [text: "[sobre o item {items} do catálogo]"]
  utter_mark_opened: [text: "[abriu a conversa]"]
  utter_mark_edit: [text: "[mensagem editada]"]
  utter_mark_deletion: [text: "[mensagem apagada]"]
  utter_mark_pix: [text: "[código Pix]"]
  utter_staff_took_over: [text: "Uma pessoa assumiu a conversa no Chatwoot."]
  utter_staff_wrote_from_the_phone: [text: "Uma pessoa respondeu pelo celular. A assistente volta quando a conversa for devolvida no painel."]
  utter_staff_catalogue_item: [text: "{quantity} × {code}, a {price} cada"]
  utter_staff_advert: [text: "veio do anúncio “{name}” em {day} {url}"]
  utter_staff_took_back: [text: "o cliente voltou atrás na confirmação depois de ela ter efeito: {words}"]
  utter_staff_loop:
    - text: "Este contato parece responder sozinho a cada mensagem, então a assistente parou de responder a {text}. Se ele escrever outra coisa, ela volta a atender."
  utter_staff_undelivered: [text: "Esta mensagem não chegou ao cliente ({why}): “{text}”"]
  utter_staff_withheld: [text: "a assistente não fala enquanto a conversa está com a equipe"]
  utter_staff_window: [text: "a janela de 24 horas está fechada"]
  utter_staff_still_trying: [text: "{problem}; corrija, que o envio segue sendo tentado"]
  utter_staff_long_outage: [text: "o canal falha há mais de 6 horas, e o envio segue sendo tentado"]
  utter_staff_message_too_old: [text: "a mensagem chegou com mais de 24 horas de atraso e não foi respondida"]
  utter_label_requested: [text: "pediu-atendente"]
  utter_label_low_confidence: [text: "sem-resposta"]
  utter_label_anger: [text: "irritado"]
  utter_label_urgent: [text: "urgente"]
  utter_label_invalid_data: [text: "dados-invalidos"]
  utter_label_api_failure: [text: "falha-tecnica"]
  utter_label_registered: [text: "cadastrado"]
  utter_label_needs_person: [text: "depende-da-equipe"]

  # Repair, in any form
  utter_noted:
    - text: "Anotei: {values}."
    - text: "Certo: {values}."
    - text: "Combinado: {values}."
  utter_unusable: [text: "Desculpe, não entendi qual opção você quer."]
  utter_unusable_summary: [text: "Não entendi se posso confirmar. Responda *sim* ou me diga o que mudar."]
  utter_needs_clear_yes: [text: "Se estiver tudo certo assim, responda *sim*. Se não, me diga o que mudar."]
  utter_not_confirmed_yet: [text: "Ainda não confirmei nada. Quando quiser, é só escrever *sim*."]
  utter_how_to_accept: [text: "Pra confirmar, é só escrever *sim*."]
  utter_welcome_back: [text: "Que bom que você voltou! A gente tinha parado no meio d{form}."]
  utter_recap: [text: "Eu já tinha anotado: {values}."]
  utter_cancelled:
    - text: "Tudo bem, cancelei por aqui. Se mudar de ideia, é só chamar!"
    - text: "Sem problema, já cancelei. Quando quiser, é só chamar!"
  utter_restarted:
    - text: "Pronto, começamos do zero."
    - text: "Combinado, vamos começar de novo."
  utter_offer_switch: [text: "Ainda estamos no meio d{current}. Quer pausar e passar para {other}?"]
  utter_one_job_first: [text: "Vamos primeiro com {first}, e depois com {next}."]
  utter_offer_next_job: [text: "Vamos agora para {form}?"]
  utter_offer_the_job: [text: "Quer fazer {form} agora?"]
  utter_offer_resume: [text: "Quer retomar {form} de onde paramos?"]
  utter_offer_is_old: [text: "Faz um tempinho que nos falamos, então prefiro perguntar de novo."]

  # The owner's forms
  utter_name_request_form: [text: "a solicitação"]
  utter_request_name: [text: "a solicitação *{title}*"]
  utter_request_offer: [text: "Quer fazer {form}?"]
  utter_request_begun: [text: "Vamos fazer {form}."]
  utter_request_gone: [text: "Essa solicitação não está mais disponível por aqui."]
  utter_request_ask: [text: "Me informa, por favor: *{field}*."]
  utter_request_ask_what: [text: "Qual é {article} *{field}*?"]
  utter_request_ask_as_written: [text: "{field}?"]
  utter_request_ask_choice: [text: "*{field}*: qual destas opções?"]
  utter_request_this_phone: [text: "Se for o número deste WhatsApp, é só dizer *este*."]
  utter_request_optional: [text: "Se preferir, diga *pular*."]
  utter_request_ask_change: [text: "O que você quer mudar?"]
  utter_request_why: [text: "Peço só o que a equipe precisa pra atender {form}, e nada é enviado antes de você conferir."]
  utter_request_invalid_cpf: [text: "Esse CPF não é válido."]
  utter_request_invalid_cpf_cnpj: [text: "Esse CPF ou CNPJ não é válido."]
  utter_request_invalid_email: [text: "Esse e-mail não parece válido."]
  utter_request_invalid_phone: [text: "Preciso do telefone completo, com DDD."]
  utter_request_invalid_cep: [text: "Esse CEP não é válido: são 8 números."]
  utter_request_invalid_day: [text: "Não entendi o dia. Pode mandar dia e mês, como *15/03*."]
  utter_request_invalid_several: [text: "Veio mais de um, e só posso anotar um."]
  utter_request_invalid_any: [text: "Preciso anotar uma das opções, então escolhe a que for melhor pra você."]
  utter_request_invalid_long: [text: "Ficou comprido demais: cabem até {limit} caracteres."]
  utter_request_invalid_needed: [text: "Sem esse dado eu não consigo enviar. Se não tiver como, é só pedir um atendente."]
  utter_unusable_request_field: [text: "Desculpe, não entendi."]
  utter_unusable_request_change: [text: "Desculpe, não entendi o que mudar."]
  utter_request_noted: [text: "Já anotei:\n{fields}"]
  utter_request_line: [text: "{field}: {value}"]
  utter_request_summary:
    - text: |-
        Confere pra mim, *{title}*:
        {fields}
        Posso enviar?
  utter_request_after_sending: [text: "Depois que eu enviar, vale isto: “{confirmation}”"]
  utter_request_paused: [text: "Ainda não enviei a solicitação, e seus dados continuam comigo."]
  utter_request_sent: [text: "Pronto, enviei sua solicitação! O protocolo é *{protocol}*."]
  utter_request_waiting: [text: "Anotei sua solicitação, com o protocolo *{protocol}*, mas nosso sistema ainda não confirmou que recebeu. Vou continuar tentando e te aviso por aqui."]
  utter_request_with_the_team: [text: "Sua solicitação já está com a equipe, com o protocolo *{protocol}*. Nosso sistema ainda não confirmou que recebeu, e eu te aviso por aqui quando confirmar."]
  utter_request_delivered_late: [text: "Sua solicitação *{title}* foi recebida. O protocolo é *{protocol}*."]
  utter_request_not_delivered: [text: "Nosso sistema não confirmou sua solicitação *{title}*, então quem cuida dela é a equipe, que já tem os dados. O protocolo é *{protocol}*."]
  utter_cancelled_request_form: [text: "Tudo bem, não enviei nada. Se mudar de ideia, é só chamar!"]
  utter_dry_run_request: [text: "🧪 Fim do teste: aqui a solicitação seria enviada. Nada foi gravado."]
  utter_request_for_staff: [text: "{title}, protocolo {protocol}. {values}"]
  utter_request_undelivered_for_staff: [text: "O protocolo {protocol} ainda não chegou ao sistema."]
  utter_request_unsent_for_staff: [text: "{title}, ainda sem enviar"]
  utter_privacy_request: [text: "Sua solicitação {title}, protocolo {protocol}: {labels}"]
  utter_privacy_request_system: [text: "nosso sistema de solicitações"]
  utter_privacy_record_request: [text: "protocolo {record}"]

  # Calling a person
  utter_handoff_requested:
    - text: "Claro! Já passei nossa conversa pra equipe."
    - text: "Pode deixar, já chamei alguém da equipe."
  utter_handoff_anger: [text: "Sinto muito por isso. Já chamei uma pessoa da equipe pra cuidar do seu caso."]
  utter_handoff_not_understood: [text: "Não tenho certeza se entendi, então passei sua mensagem pra equipe."]
  utter_handoff_no_answer: [text: "Isso eu preciso que alguém da equipe confirme, então já passei sua pergunta."]
  utter_handoff_many_misses: [text: "Desculpe, não estou conseguindo te ajudar. Já chamei alguém da equipe pra seguir com você."]
  utter_handoff_in_es: [text: "¡Hola! Solo hablo portugués, así que ya pasé tu mensaje a nuestro equipo, que te responderá por aquí."]
  utter_handoff_in_en: [text: "Hi! I only speak Portuguese, so I've passed your message to our team, who will reply here."]
  utter_staff_writes_in_es: [text: "o cliente escreve em espanhol"]
  utter_staff_writes_in_en: [text: "o cliente escreve em inglês"]
  utter_team_asked:
    - text: "Isso eu preciso que a equipe confirme, e já perguntei."
    - text: "Essa eu não sei, então pedi que a equipe confirme."
  utter_team_asked_the_rest: [text: "Sua pergunta “{question}” eu passei pra equipe."]
  utter_team_not_understood: [text: "Não tenho certeza se entendi, então passei sua mensagem pra equipe."]
  utter_team_meanwhile: [text: "Enquanto isso, posso ajudar com algo?"]
  utter_suggestions: [text: "Enquanto isso, vê se alguma destas ajuda:"]
  utter_suggestion: [text: "Enquanto isso, vê se esta ajuda:"]
  utter_suggestions_in_passing: [text: "Se ajudar, sei responder sobre {titles}."]
  utter_suggestion_gone: [text: "Essa resposta saiu do ar agora há pouco. Sua pergunta continua com a equipe."]
  utter_suggestion_check: [text: "Era isso que você queria saber?"]
  utter_correction: [text: "Corrigindo o que eu disse antes:\n{answer}"]
  utter_suggestion_helped: [text: "Que bom! Se precisar de mais alguma coisa, é só dizer."]
  utter_suggestion_did_not_help: [text: "Tudo bem, sua pergunta fica com a equipe."]
  utter_report: [text: "Sinto muito por isso. Já passei seu recado pra equipe."]
  utter_report_unusual_freight: [text: "Esse tipo de envio é com a equipe, e já perguntei."]
  utter_report_order_problem: [text: "Isso a equipe resolve com você, e já passei sua mensagem."]
  utter_report_order_problem_facts: [text: "Pra adiantar, pode me mandar o número do pedido."]
  utter_report_lost_item: [text: "Poxa! Já pedi pra equipe procurar."]
  utter_report_lost_item_facts: [text: "Se lembrar de mais algum detalhe, é só mandar que eu repasso."]
  utter_report_added: [text: "Anotado, já passei isso pra equipe também."]
  utter_check_in_question: [text: "Qual é o horário do check-in?"]
  utter_price_question: [text: "Quanto custa {name}?"]
  utter_returns_question: [text: "Qual é a política de troca e devolução?"]
  utter_offer_pay_otherwise: [text: "Por aqui eu só consigo receber por Pix; outra forma de pagar é com a equipe. Quer que eu chame um atendente?"]
  utter_pix_only: [text: "Por aqui o pagamento é por Pix; pra pagar de outro jeito, é só pedir um atendente."]
  utter_handoff_invalid_data: [text: "Não estou conseguindo entender, desculpe. Já chamei alguém da equipe pra seguir com você."]
  utter_handoff_needs_person: [text: "Isso só a equipe consegue resolver, então já passei nossa conversa."]
  utter_handoff_paid_booking: [text: "Como a reserva já está paga, quem muda ou cancela é a equipe. Já passei seu pedido."]
  utter_handoff_payment_in_review: [text: "Esse pagamento precisa ser conferido pela equipe, então já passei nossa conversa."]
  utter_failure: [text: "Desculpe, tive um problema técnico e não consegui concluir. Já passei nossa conversa pra equipe."]
  utter_failure_of_bank: [text: "Desculpe, tive um problema com o banco e não consegui concluir. Já passei tudo pra equipe."]
  utter_handoff_soon: [text: "A resposta vem por aqui mesmo, assim que possível."]
  utter_handoff_after_hours: [text: "Agora estamos fora do horário: alguém te responde {day}, a partir das {time}."]
  utter_offer_negotiation:
    - text: "Condição especial é com a nossa equipe. Quer que eu chame um atendente?"
    - text: "Eu só trabalho com os valores da tabela, mas a equipe pode avaliar. Quer falar com um atendente?"
  utter_offer_freight: [text: "Esse tipo de envio precisa ser visto pela equipe. Quer que eu chame um atendente?"]
  utter_offer_complaint:
    - text: "Sinto muito por isso. Quer que eu chame alguém da equipe pra cuidar do seu caso?"
    - text: "Poxa, sinto muito. Posso chamar alguém da equipe pra resolver com você?"
  utter_offer_retention:
    - text: "Sinto muito, não é essa a experiência que a gente quer pra você. Posso chamar alguém da equipe pra ajudar?"
    - text: "Poxa, sinto muito. Você é importante pra gente. Quer conversar com alguém da equipe?"
  utter_offer_health:
    - text: "Sobre saúde, exames e remédios eu não posso orientar: procure um médico ou outro profissional de saúde. Se for urgente, ligue 192 (SAMU). Quer falar com alguém da nossa equipe?"
  utter_aside_unanswered: [text: "Essa dúvida só a equipe pode confirmar: se quiser, é só pedir um atendente."]
  utter_offer_not_understood: [text: "Não tenho certeza se entendi. Quer que eu chame alguém da equipe?"]
  utter_offer_no_answer: [text: "Isso eu preciso que alguém da equipe confirme. Quer que eu chame um atendente?"]
  utter_emergency: [text: "Entendi, é urgente."]
  utter_danger_fire: [text: "Saia daí agora e ligue *193* (Bombeiros). Se houver cheiro de gás, não acenda nada nem mexa em interruptor."]
  utter_danger_violence: [text: "Ligue agora para o *190* (Polícia) e, se puder, vá para um lugar seguro."]
  utter_danger_health: [text: "Ligue já para o *192* (SAMU). Sobre saúde eu não posso orientar, e lá um médico te atende."]
  utter_danger_unknown: [text: "Se alguém estiver em perigo, ligue já: *193* (Bombeiros), *190* (Polícia) ou *192* (SAMU)."]
  utter_handoff_urgent: [text: "Já avisei a equipe, com prioridade máxima."]
  utter_status_answered: [text: "Consultei nossa página de status e ela respondeu sem erro. Isso não descarta um problema no seu caso."]
  utter_status_error: [text: "Consultei nossa página de status e ela respondeu com erro ({code})."]
  utter_status_unreachable: [text: "Tentei consultar nossa página de status e ela não respondeu."]
  utter_offer_urgent: [text: "Quer que eu chame alguém da equipe agora, com prioridade máxima?"]

  # The staff's summary
  utter_summary:
    - text: |
        Motivo: {why}
        O cliente disse: {said}
        Dados coletados: {collected}
        O que foi feito: {done}
        O que falhou: {failed}
        Próximo passo: {next}
  utter_summary_nothing: [text: "nada"]
  utter_summary_why_requested: [text: "o cliente pediu uma pessoa"]
  utter_summary_next_requested: [text: "cumprimentar e continuar de onde a conversa parou"]
  utter_summary_why_low_confidence: [text: "não houve resposta segura para a mensagem"]
  utter_summary_next_low_confidence: [text: "responder à última mensagem do cliente"]
  utter_summary_why_anger: [text: "o cliente está muito irritado"]
  utter_summary_next_anger: [text: "responder logo, ouvir e propor uma solução"]
  utter_summary_why_urgent: [text: "o cliente relata uma emergência"]
  utter_summary_next_urgent: [text: "responder imediatamente e verificar o problema"]
  utter_summary_why_invalid_data: [text: "não foi possível obter um dado"]
  utter_summary_next_invalid_data: [text: "pedir só os dados que faltam e concluir"]
  utter_summary_why_api_failure: [text: "falha técnica"]
  utter_summary_next_api_failure: [text: "conferir o que falhou e concluir o pedido manualmente"]
  utter_summary_why_registered: [text: "cadastro concluído"]
  utter_summary_next_registered: [text: "dar sequência ao pedido do cliente"]
  utter_summary_why_needs_person: [text: "o pedido depende de uma pessoa"]
  utter_summary_next_needs_person: [text: "atender ao pedido do cliente"]
  utter_summary_why_negotiation: [text: "o cliente quer negociar"]
  utter_summary_next_negotiation: [text: "avaliar a condição pedida; nada foi prometido"]
  utter_summary_why_freight: [text: "envio fora do padrão"]
  utter_summary_next_freight: [text: "ver se o envio é possível e cotar; nada foi prometido"]
  utter_summary_why_complaint: [text: "reclamação"]
  utter_summary_next_complaint: [text: "ouvir a reclamação e propor uma solução"]
  utter_summary_why_retention: [text: "o cliente está insatisfeito ou fala em ir embora"]
  utter_summary_next_retention: [text: "entender a insatisfação e tentar manter o cliente"]
  utter_summary_why_payment: [text: "pagamento a conferir"]
  utter_summary_next_payment: [text: "conferir o extrato e confirmar a reserva ou devolver o valor"]
  utter_summary_why_booking_change: [text: "o cliente quer mudar ou cancelar uma reserva já feita"]
  utter_summary_next_booking_change: [text: "combinar a mudança ou o cancelamento e, se couber, o reembolso"]
  utter_summary_why_health: [text: "dúvida de saúde"]
  utter_summary_next_health: [text: "encaminhar a um profissional de saúde; nenhuma orientação foi dada"]
  utter_staff_no_reply: [text: "a assistente não conseguiu responder; o servidor de ações pode estar fora do ar"]
  utter_staff_unusable_answers: [text: "{count} respostas sem um dado válido durante {form}"]
  utter_staff_answered: [text: "última dúvida respondida com o artigo {sources}"]
  utter_staff_quoted: [text: "cotação {id} apresentada e não aceita: {stay}, {amount}"]
  utter_staff_held: [text: "reserva {id} aguardando o Pix de {amount} (txid {txid}): {stay}"]
  utter_staff_confirmed: [text: "reserva {id} paga e confirmada, {paid} (txid {txid}): {stay}"]
  utter_staff_expired: [text: "reserva {id} liberada, o Pix de {amount} expirou (txid {txid}): {stay}"]
  utter_staff_cancelled: [text: "reserva {id} aceita e depois liberada, sem pagamento de {amount} (txid {txid}): {stay}"]
  utter_staff_review: [text: "reserva {id} com {paid} recebidos, não confirmada e sem unidade separada (txid {txid})"]
  utter_staff_wrong_amount: [text: "entraram {paid}, mas o Pix era de {amount}"]
  utter_staff_no_unit: [text: "entraram {paid}, mas a suíte saiu da lista ou não tem unidade livre"]
  utter_staff_after_the_stay: [text: "o Pix foi pago no prazo, mas o banco só respondeu depois do fim da reserva; veja se o cliente chegou a usá-la"]
  utter_staff_before_withdrawal: [text: "o cliente pediu para cancelar ou mudar com o banco fora do ar, e o Pix já estava pago"]
  utter_staff_restored: [text: "venda feita depois da cópia de segurança, recuperada do banco; o que aconteceu com ela depois se perdeu"]
  utter_staff_unknown_stay: [text: "venda feita depois da cópia de segurança, e o banco não diz de que suíte; nenhuma suíte é {vendida|vendido} até alguém bloquear a unidade certa e resolver esta reserva em Reservas, no painel"]
  utter_staff_restored_review: [text: "reserva {id} com {paid} recebidos, recuperada do banco e à espera de conferência (txid {txid})"]
  utter_staff_sales_paused: [text: "as vendas estão paradas até a equipe conferir, em Reservas, um Pix recuperado do banco"]
  utter_staff_bank_silent: [text: "O banco não responde sobre este Pix, que pode ter sido pago: {reservation}. A unidade segue separada e a consulta é repetida; se o cliente chegar, confira o extrato."]
  utter_staff_bank_answered: [text: "O banco voltou a responder: {reservation}."]
  utter_staff_bank_away: [text: "o Pix de {id} não foi gerado, e a unidade não ficou separada. Se o banco voltar antes de alguém atender, a assistente oferece outro"]
  utter_staff_bank_is_back: [text: "O banco voltou, e a assistente ofereceu ao cliente refazer a reserva {id}."]
  utter_staff_settled: [text: "Resolvido no painel: {how}"]
  utter_staff_task_done: [text: "Feito. {task}"]
  utter_unknown_suite: [text: "suíte e datas {desconhecidas|desconhecidos}"]
  utter_staff_freed_hold: [text: "entraram {paid} depois que a unidade foi liberada"]

  # Questions for the team, and handoffs that wait
  utter_team_answer: [text: "Sobre o que você perguntou ({questions}), a equipe respondeu:\n\n{answer}"]
  utter_still_waiting: [text: "Desculpe a demora! A equipe ainda não conseguiu te responder, e eu já avisei de novo. Enquanto isso, quer continuar comigo? Você não perde a vez."]
  utter_still_waiting_urgent: [text: "A equipe ainda não respondeu, e eu acabei de chamar de novo, com prioridade máxima."]
  utter_button_go_on: [text: "Continuar"]
  utter_button_keep_waiting: [text: "Esperar a equipe"]
  utter_bot_resumes: [text: "Combinado! Sigo com você, e a equipe te responde por aqui assim que puder. Como posso ajudar?"]
  utter_privacy_team_questions: [text: "As perguntas que passei pra equipe"]
  utter_summary_open_questions: [text: "Perguntas ainda sem resposta: {questions}"]
  utter_staff_question: [text: "Pergunta para a equipe: {questions}"]
  utter_staff_question_said: [text: "O cliente também disse: {facts}"]
  utter_staff_question_collected: [text: "Dados coletados: {facts}"]
  utter_staff_question_done: [text: "O que foi feito: {facts}"]
  utter_staff_question_failed: [text: "O que falhou: {facts}"]
  utter_staff_question_in_chatwoot: [text: "A assistente segue atendendo, e para assim que alguém escrever ao cliente ou assumir a conversa. Depois de responder, marque como Pendente para ela continuar."]
  utter_staff_question_answered: [text: "Pergunta respondida no painel: {questions}"]
  utter_staff_question_article: [text: "Pergunta respondida com um artigo novo: {questions}"]
  utter_staff_question_suggestion: [text: "Pergunta retirada, pois o cliente escolheu um artigo sugerido: {questions}"]
  utter_staff_question_dismissed: [text: "Pergunta dispensada, sem resposta: {questions}"]
  utter_staff_reminder: [text: "Lembrete: ninguém atendeu esta conversa, que está com a equipe desde {since}.\n{why}"]
  utter_staff_resumed_accepted: [text: "O cliente aceitou seguir com a assistente enquanto espera. O caso continua aberto, e ela para assim que alguém escrever."]
  utter_staff_resumed_mended: [text: "O caso continua aberto porque há mais a responder, e ela para assim que alguém escrever."]
  utter_staff_resumed_lapsed: [text: "Depois de um dia sem atendimento, o cliente escreveu de novo e a assistente voltou a responder. O caso continua aberto, e ela para assim que alguém escrever."]

  # Suites
  utter_name_suite_form: [text: "a reserva da suíte"]
  utter_suite_ask_suite:
    - text: "Qual suíte você prefere?"
    - text: "Qual destas suítes você quer?"
  utter_suite_ask_day:
    - text: "Pra qual dia?"
    - text: "Qual dia você quer vir?"
  utter_suite_ask_arrival:
    - text: "Qual é o dia da entrada?"
    - text: "Em que dia você chega?"
  utter_suite_ask_time:
    - text: "Que horas você chega?"
    - text: "Qual é o horário de chegada?"
  utter_suite_ask_period:
    - text: "Por qual período?"
    - text: "Qual período você prefere?"
  utter_suite_ask_checkout:
    - text: "Qual é o dia da saída? Pode dizer também quantas noites."
    - text: "Até que dia você fica? Pode dizer também quantas noites."
  utter_suite_which_suite: [text: "Qual {delas|deles} você quer?"]
  utter_suite_which_day: [text: "Só pra eu não errar: qual destes dias?"]
  utter_suite_which_time: [text: "Só pra eu não errar: qual horário?"]
  utter_suite_did_you_mean: [text: "Você quis dizer este? Se não, me diga outro horário."]
  utter_suite_which_arrival: [text: "Em qual dia você chega?"]
  utter_suite_which_checkout: [text: "Só pra eu não errar: qual é o dia da saída?"]
  utter_suite_ask_change: [text: "O que você quer mudar?"]
  utter_suite_ask_alternative: [text: "As opções livres mais próximas são estas. Alguma serve?"]
  utter_suite_unavailable: [text: "Poxa, essa opção não está disponível: {stay}."]
  utter_suite_summary:
    - text: "Confere pra mim:\n{quote}\nPosso reservar e gerar o Pix?"
    - text: "Sua reserva fica assim:\n{quote}\nPosso reservar e gerar o Pix?"
  utter_quote_by_period: [text: "Suíte: {suite}\nChegada: {arrival}\nPeríodo: {period}"]
  utter_quote_by_night: [text: "Suíte: {suite}\nEntrada: {arrival}\nSaída: {leaving}"]
  utter_quote_deposit: [text: "Sinal no Pix: {amount}. Os outros {balance} você paga na chegada."]
  utter_quote_checked_again: [text: "Antes de confirmar, conferi de novo o preço e a disponibilidade."]
  utter_stay_by_period: [text: "{suite}, {arrival}, {period}"]
  utter_stay_by_night: [text: "{suite}, de {arrival} até {leaving}"]
  utter_after_midnight: [text: "{moment}, na virada da noite de {eve}"]
  utter_next_dawn: [text: "{time} (já na madrugada seguinte)"]
  utter_one_night: [text: "1 diária"]
  utter_nights: [text: "{count} diárias"]
  utter_draft_suite: [text: "{value}"]
  utter_draft_day: [text: "{value}"]
  utter_draft_time: [text: "chegada às {value}"]
  utter_draft_period: [text: "{value}"]
  utter_draft_checkout: [text: "saída {value}"]
  utter_field_suite: [text: "Suíte"]
  utter_field_day: [text: "Dia"]
  utter_field_time: [text: "Horário"]
  utter_field_period: [text: "Período"]
  utter_field_checkout: [text: "Saída"]
  utter_choice_give_up: [text: "Desistir da reserva"]
  utter_choice_priced: [text: "{name}: {price}"]
  utter_choice_from: [text: "{name}: a partir de {price}"]
  utter_choice_nightly: [text: "{name}: {price} a diária"]
  utter_unusable_suite: [text: "Não reconheci essa suíte. Pode responder com o número ou o nome."]
  utter_unusable_day: [text: "Não entendi o dia. Pode ser *amanhã*, *sexta* ou dia e mês."]
  utter_unusable_time: [text: "Não entendi o horário. Pode ser algo como *19h* ou *8 da noite*."]
  utter_unusable_period: [text: "Não entendi o período. Pode responder com o número."]
  utter_unusable_checkout: [text: "Não entendi o dia da saída."]
  utter_problem_day_impossible: [text: "Essa data não existe no calendário."]
  utter_problem_day_past: [text: "Esse dia já passou."]
  utter_problem_day_too_far: [text: "Só consigo reservar com até {days} dias de antecedência."]
  utter_problem_time_vague: [text: "O período conta a partir da chegada, então preciso de um horário."]
  utter_problem_day_vague: [text: "Preciso do dia certinho."]
  utter_problem_time_impossible: [text: "Esse horário não existe."]
  utter_problem_time_past: [text: "Esse horário já passou."]
  utter_problem_period_unknown: [text: "Não temos esse período, só {periods}."]
  utter_problem_period_not_here: [text: "A suíte {suite} não tem esse período."]
  utter_problem_not_nightly: [text: "A suíte {suite} é {reservada|reservado} por período, não por diária."]
  utter_nightly_suites: [text: "Se preferir por diária, temos: {names}."]
  utter_problem_checkout_not_after: [text: "A saída precisa ser depois do dia da entrada, que é {arrival}."]
  utter_problem_stay_too_long: [text: "Por aqui consigo reservar até {nights} diárias."]
  utter_problem_suite_gone: [text: "Essa suíte saiu da nossa lista."]
  utter_one_at_a_time: [text: "Faço uma reserva por vez, de um só tipo de suíte. Depois de pagar esta, é só pedir mais uma."]
  utter_suite_ask_adults: [text: "Quantas pessoas vão? Se tiver criança, me diga também a idade."]
  utter_suite_ask_adults_too: [text: "E quantos adultos?"]
  utter_suite_ask_ages: [text: "Qual é a idade de cada criança?"]
  utter_suite_ask_age: [text: "Qual é a idade da criança?"]
  utter_suite_ask_last_age: [text: "E a idade da outra criança?"]
  utter_suite_ask_guest_name: [text: "Em nome de quem fica a reserva?"]
  utter_suite_ask_only_one: [text: "Pode ser esta opção?"]
  utter_suite_ask_what_fits: [text: "Estas opções atendem vocês. Alguma serve?"]
  utter_suites_unavailable: [text: "Poxa, não tenho nenhuma suíte livre pra essa data."]
  utter_only_these_are_free: [text: "Deixei na lista só o que está livre e atende vocês."]
  utter_nothing_fits: [text: "Pra um grupo desse tamanho eu não consigo fechar por aqui. Se quiser, diga *atendente* e a equipe monta uma opção pra vocês."]
  utter_refused_not_sold: [text: "Essa opção não está na nossa tabela."]
  utter_refused_rooms: [text: "Da suíte {suite}, temos só {limit}."]
  utter_refused_guests: [text: "A suíte {suite} recebe até {limit}."]
  utter_refused_closed: [text: "De {since} a {until} não temos reservas da suíte {suite} ({rate})."]
  utter_refused_closed_day: [text: "Pra {since} não temos reservas da suíte {suite} ({rate})."]
  utter_refused_closed_for_all: [text: "De {since} a {until} não temos reservas ({rate})."]
  utter_refused_closed_day_for_all: [text: "Pra {since} não temos reservas ({rate})."]
  utter_refused_package: [text: "Essas datas fazem parte de um pacote, vendido só inteiro: {rate}, de {since} a {until}."]
  utter_refused_min_nights: [text: "Nessas datas ({rate}), o mínimo é de {limit}."]
  utter_refused_arrival: [text: "Pra {period}, a entrada é das {earliest} às {latest}."]
  utter_problem_suite_elsewhere: [text: "Essa suíte não fica na unidade {branch}. Vou te mostrar o que temos lá."]
  utter_problem_adults_none: [text: "A reserva precisa ter pelo menos um adulto."]
  utter_problem_extra_when: [text: "O dia e a hora do adicional não ficam na reserva: combine com a nossa equipe."]
  utter_problem_extra_gone: [text: "Um dos adicionais saiu da nossa lista, então tirei da reserva."]
  utter_problem_suite_mixed: [text: "Faço uma reserva por vez, de um só tipo de suíte. Dá pra fechar uma agora, com quem fica nela, e depois pedir a outra."]
  utter_longer_is_cheaper: [text: "Pra ficar {length}, o período de {period} sai mais em conta do que pagar hora extra."]
  utter_problem_extra_hours: [text: "Não consigo incluir esse tempo extra na suíte {suite}."]
  utter_unusable_adults: [text: "Não entendi quantas pessoas. Pode ser algo como *2 adultos*."]
  utter_unusable_ages: [text: "Não entendi a idade. Pode ser algo como *4 e 10 anos*."]
  utter_unusable_guest_name: [text: "Não entendi o nome. Pode escrever *no nome de* e o nome completo."]
  utter_field_adults: [text: "Hóspedes"]
  utter_field_ages: [text: "Idade das crianças"]
  utter_field_guest_name: [text: "Nome"]
  utter_draft_adults: [text: "{value}"]
  utter_draft_ages: [text: "{value}"]
  utter_draft_guest_name: [text: "em nome de {value}"]
  utter_choice_without: [text: "Tirar {name}"]
  utter_choice_smaller_group: [text: "Reservar pra menos gente"]
  utter_choice_by_age: [text: "{name}: a partir de {price}, conforme a idade das crianças"]
  utter_choice_for_the_stay: [text: "{name}: {price} no total"]
  utter_quote_leaving: [text: "Saída: {leaving}"]
  utter_quote_guests: [text: "Hóspedes: {guests}"]
  utter_quote_guests_included: [text: "Hóspedes: até {guests}"]
  utter_quote_guest_name: [text: "Em nome de: {name}"]
  utter_quote_branch: [text: "Unidade {branch}: {address}"]
  utter_quote_address: [text: "Endereço: {address}"]
  utter_quote_rate: [text: "Tarifa: {rate}"]
  utter_quote_total: [text: "Valor: {total}"]
  utter_quote_total_of_nights: [text: "Valor: {total} ({nights})"]
  utter_line: [text: "• {what}: {amount}"]
  utter_line_of_several: [text: "• {what}, a {price} cada: {amount}"]
  utter_line_times: [text: "{what} × {times}"]
  utter_at_rate: [text: "{what} ({rate})"]
  utter_several_of: [text: "{count} × {name}"]
  utter_suite_in_branch: [text: "{suite} ({branch})"]
  utter_stay_with_extras: [text: "{stay}, com {extras}"]
  utter_period_and_extra_hours: [text: "{period} + {hours}"]
  utter_one_room: [text: "1 suíte"]
  utter_several_rooms: [text: "{count} suítes"]
  utter_one_person: [text: "1 pessoa"]
  utter_people: [text: "{count} pessoas"]
  utter_one_adult: [text: "1 adulto"]
  utter_adults: [text: "{count} adultos"]
  utter_one_child: [text: "1 criança"]
  utter_children: [text: "{count} crianças"]
  utter_children_aged: [text: "{children} ({ages} anos)"]
  utter_children_aged_one: [text: "{children} (1 ano)"]
  utter_one_extra_adult: [text: "1 adulto a mais"]
  utter_extra_adults: [text: "{count} adultos a mais"]
  utter_one_extra_child: [text: "1 criança"]
  utter_extra_children: [text: "{count} crianças"]
  utter_one_extra_hour: [text: "1 hora extra"]
  utter_extra_hours: [text: "{count} horas extras"]
  utter_holiday: [text: "feriado"]
  utter_holiday_eve: [text: "véspera de feriado"]
  utter_from_to: [text: "{first} a {last}"]
  utter_rate_and_when: [text: "{rate} ({when})"]
  utter_rate_and_also: [text: "{rate} (também {when})"]
  utter_price_at_rate: [text: "• {rate}: {prices}"]
  utter_price_package: [text: "{price} pela estadia toda"]
  utter_price_nightly_at_least: [text: "diária por {price}, mínimo de {nights}"]
  utter_price_other_dates: [text: "Em algumas datas o valor muda: {rates}."]
  utter_price_of_adult: [text: "{price} por adulto"]
  utter_price_of_child: [text: "{price} por criança"]
  utter_extra_per_stay: [text: "{name}: {price} por reserva."]
  utter_extra_per_night: [text: "{name}: {price} por noite."]
  utter_extra_per_guest: [text: "{name}: {price} por pessoa."]
  utter_how_to_add_an_extra: [text: "Isso não está na sua reserva. Se quiser, é só dizer *incluir {name}*."]
  utter_not_in_the_total: [text: "Esse valor não está somado no total abaixo."]
  utter_extra_is_counted: [text: "Isso já está somado no valor da sua reserva."]
  utter_offer_booking_with: [text: "Quer reservar e incluir {name}?"]
  utter_rule_extra_hour: [text: "{suite}: cada hora extra custa {price}."]
  utter_rule_no_extra_hour: [text: "{suite}: não tem hora extra."]
  utter_rule_guests: [text: "A suíte {suite} recebe até {most}."]
  utter_rule_guests_by_period: [text: "A suíte {suite} recebe até {most}. O valor inclui {included}, e quem passar disso paga {more}."]
  utter_rule_guests_nightly: [text: "A suíte {suite} recebe até {most}. A diária inclui {included}, e quem passar disso paga {more}, por noite."]
  utter_rule_free_until: [text: "Crianças de até {age} anos não pagam."]
  utter_rule_child_until: [text: "Até os {age} anos vale o preço de criança; depois, o de adulto."]
  utter_rule_arrival: [text: "{period}: entrada das {earliest} às {latest}."]
  utter_rule_until: [text: "{period}: saída até as {until}."]
  utter_branch_address: [text: "Unidade {branch}: {address}"]
  utter_only_address: [text: "Nosso endereço é {address}."]
  utter_price_is_the_list_price: [text: "O valor que eu consigo é o da tabela."]
  utter_price_list_to_choose: [text: "Estes são os valores. Pra reservar, é só me dizer qual:"]
  utter_price_line: [text: "{name}: {prices}"]
  utter_price_line_at_rate: [text: "{name} · {rate}: {prices}"]
  utter_price_of: [text: "{name} por {price}"]
  utter_price_nightly: [text: "diária por {price}"]
  utter_price_cheapest: [text: "A opção mais em conta é esta:"]
  utter_price_dearest: [text: "A opção de maior valor é esta:"]
  utter_price_ask_this_instead: [text: "Quer trocar a {suite} por {esta|este}?"]
  utter_price_ask_instead: [text: "Quer trocar a {suite} por {uma destas|um destes}?"]
  utter_price_within: [text: "Com até {limit}, dá pra reservar:"]
  utter_price_none_within: [text: "Por até {limit} não tenho nenhuma suíte. A opção mais em conta é esta:"]
  utter_one_hour: [text: "1 hora"]
  utter_hours: [text: "{count} horas"]
  utter_minutes: [text: "{count} minutos"]
  utter_own_amount: [text: "Sua reserva fica em {total}: {stay}."]
  utter_own_paid: [text: "Você já pagou {on_account} no Pix."]
  utter_own_to_pay: [text: "O Pix é de {amount}."]
  utter_own_nothing_on_arrival: [text: "Dela não fica nada pra pagar na chegada."]
  utter_own_confirmed: [text: "Sua reserva está confirmada: {stay}."]
  utter_own_held: [text: "Sua reserva está separada e só espera o Pix: {stay}."]
  utter_own_code: [text: "Código da reserva: {id}"]
  utter_own_code_later: [text: "O código chega por aqui assim que o Pix cair."]
  utter_own_hours: [text: "Na sua reserva ({suite}), a entrada é {arrival} e a saída é {leaving}."]
  utter_own_pix: [text: "Seu Pix de {amount} vale até as {until}. Depois disso a suíte é {liberada|liberado}."]
  utter_foreseen_period: [text: "São {length} a partir da chegada: entrando {arrival}, a saída é {leaving}."]
  utter_foreseen_nights: [text: "A entrada é {arrival} e a saída é {leaving}."]
  utter_foreseen_amount: [text: "Fica em {total}."]
  utter_rule_pix: [text: "O Pix vale por {length} depois de gerado, e nesse tempo a suíte fica {separada|separado} pra você."]
  utter_rule_deposit: [text: "O sinal no Pix é de {percent}%, e o resto você paga na chegada."]
  utter_rule_all_by_pix: [text: "O valor todo é pago no Pix, ao reservar."]
  utter_rule_nightly: [text: "{names}: entrada a partir das {check_in} e saída até as {check_out}."]
  utter_rule_periods: [text: "Você escolhe o horário de chegada, e o período conta a partir dele."]
  utter_rule_other_periods: [text: "Nas suítes por período, você escolhe o horário de chegada, e o tempo conta a partir dele."]
  utter_rule_length: [text: "{period}: são {length}, contadas da chegada."]
  utter_offer_booking:
    - text: "Quer reservar?"
    - text: "Vamos fazer a reserva?"
  utter_nothing_to_cancel: [text: "Não há reserva em andamento nesta conversa. Se for uma que você já fez, a equipe cancela. Quer que eu chame?"]
  utter_offer_cancellation: [text: "Cancelamento é com a nossa equipe. Quer que eu chame um atendente?"]
  utter_nothing_to_change: [text: "Não há reserva em andamento nesta conversa. Se for uma que você já fez, a equipe altera. Quer que eu chame?"]
  utter_offer_booking_change: [text: "Sua reserva já está paga, então mudanças são com a equipe. Quer que eu chame? Pra fazer outra, diga *nova reserva*."]
  utter_say_one_more: [text: "Se quiser outra igual, diga *mais uma igual*."]
  utter_pay_this_one_first: [text: "Faço uma reserva por vez, e esta ainda espera o Pix: {stay}. Assim que ele cair, é só pedir mais uma!"]
  utter_offer_to_replace: [text: "Você já tem uma reserva esperando o Pix: {stay}.\nSe for uma a mais, eu faço assim que ele cair. Ou quer cancelar esse Pix e trocar de reserva?"]
  utter_spared_suite_form: [text: "Não mexi na reserva da suíte. Pra desistir dela, diga *cancelar a reserva*."]
  utter_offer_other_cancellation: [text: "Outro cancelamento é com a nossa equipe. Quer que eu chame um atendente?"]
  utter_all_set: [text: "Tudo certo! Sua reserva está confirmada: {stay}."]

  # Other sales channels
  utter_calendar_closed: [text: "Indisponível"]
  utter_staff_feed_failed: [text: "O calendário de {site} da suíte {suite} falhou: {problem}. A última cópia boa segue valendo, mas o que for vendido lá agora não aparece aqui."]
  utter_staff_feed_never_read: [text: "O calendário de {site} da suíte {suite} nunca foi lido: {problem}. Nada do que foi vendido lá está bloqueado aqui. Confira o endereço no business.yml."]
  utter_staff_feed_mended: [text: "Já resolvido. {task}"]
  utter_staff_feed_emptied: [text: "O calendário de {site} da suíte {suite} ficou vazio de repente. Se continuar assim por uma hora, os bloqueios dele saem. Confira lá se houve mesmo cancelamento."]
  utter_staff_feed_clash: [text: "Pode haver venda dupla: {site} mostra a suíte {suite} {ocupada|ocupado} de {first} a {last}, e aqui já não havia unidade livre. Confira se lá é um hóspede, ou só a cópia do nosso calendário."]

  # What the rooms are like
  utter_room_photo: [text: "*{suite}*\n{description}"]
  utter_room_more_photos: [text: "Se quiser, mando fotos de {names}."]
  utter_room_no_photos: [text: "Não tenho foto de {names}."]
  utter_room_card: [text: "*{suite}*: {facts}"]
  utter_room_amenities: [text: "Tem {amenities}."]
  utter_room_guests: [text: "Recebe até {people}."]
  utter_room_shared: [text: "Em comum: {amenities}."]
  utter_room_has: [text: "Sim, a suíte {suite} tem {amenities}."]
  utter_room_lacks: [text: "Na descrição da suíte {suite} não consta {amenity}."]
  utter_room_lacks_it: [text: "Na descrição da suíte {suite} isso não consta."]
  utter_rooms_with: [text: "Com {amenities}, temos: {names}."]
  utter_rooms_to_choose: [text: "Pra reservar, é só me dizer qual:"]

  # Pix
  utter_pix_description: [text: "Reserva {id} - {business}"]
  utter_pix:
    - text: "Separei sua suíte até as {until}! É só pagar {amount} com o Pix copia e cola abaixo. Aviso aqui assim que cair."
    - text: "Pronto, sua suíte fica {separada|separado} até as {until}! Pague {amount} com o Pix copia e cola abaixo, que eu te aviso quando cair."
  utter_pix_again: [text: "Sua reserva só espera o pagamento: {stay}.\nEste é o Pix copia e cola de {amount}, que vale até as {until}:"]
  utter_pix_again_unanswered: [text: "Ainda não consegui confirmar com o banco se o Pix caiu. Se você já pagou, não pague de novo: a reserva segue separada.\nSe ainda não pagou, o código de {amount} é o mesmo e vale até as {until}:"]
  utter_pix_same_booking: [text: "Essa reserva já está separada pra você: {stay}. Se quiser mudar algo, é só dizer.\nO Pix de {amount} é o mesmo e vale até as {until}:"]
  utter_old_pix_withdrawn: [text: "O Pix anterior não vale mais, então não pague aquele código."]
  utter_pix_unanswered: [text: "Ainda não consegui confirmar com o banco se o Pix caiu. Sua reserva continua separada: {stay}.\nSe você já pagou, não pague de novo. Já avisei a equipe, e te escrevo assim que o banco responder."]
  utter_bank_is_away: [text: "Desculpe, o banco está com problema e não consegui gerar o Pix. Te aviso quando ele voltar, e já passei tudo pra equipe."]
  utter_bank_is_back: [text: "O banco voltou! Ainda quer reservar? {stay}"]
  utter_bank_is_back_for_a_move: [text: "O banco voltou! Ainda quer mudar a reserva? Ficaria assim: {stay}"]
  utter_bank_is_back_meanwhile: [text: "O banco voltou. Pra seguir com {stay}, é só pedir um novo Pix."]
  utter_withdrawal_unanswered: [text: "Pedi ao banco pra cancelar o Pix, mas ele ainda não confirmou, então não pague aquele código. Até lá a reserva segue separada e não gero outro: {stay}.\nJá avisei a equipe, e te escrevo assim que o banco responder."]
  utter_pix_withdrawn_at_last: [text: "O banco respondeu: o Pix não foi pago, e a reserva está cancelada: {stay}. Se quiser reservar, é só pedir!"]
  utter_waiting_for_pix:
    - text: "Combinado! Te aviso por aqui assim que o Pix cair."
    - text: "Beleza! Te aviso assim que o Pix cair."
  utter_no_pix_yet: [text: "Ainda não gerei o Pix: ele sai assim que a gente fechar a reserva."]
  utter_no_pix_offer_booking: [text: "Não há Pix em aberto nesta conversa: ele sai quando a gente fecha a reserva. Quer reservar?"]
  utter_no_payment_here: [text: "Não encontrei um Pix em aberto nesta conversa. Quer que eu chame a equipe pra conferir?"]
  utter_not_paid_yet:
    - text: "Consultei o banco e o Pix de {amount} ainda não caiu. Ele vale até as {until}, e eu te aviso assim que cair.\nReserva à espera: {stay}."
    - text: "O banco ainda não mostra o Pix de {amount}. Ele vale até as {until}; assim que cair, te aviso por aqui.\nReserva à espera: {stay}."
  utter_not_paid_and_expired: [text: "O banco ainda não mostra esse pagamento, e o Pix já expirou. Quer que eu chame a equipe pra conferir?"]
  utter_payment_confirmed: [text: "Pix de {paid} recebido, reserva confirmada! 🎉\n{stay}\nCódigo da reserva: {id}"]
  utter_balance_due: [text: "Os outros {balance} você paga na chegada."]
  utter_pix_expired: [text: "O Pix expirou e liberei a reserva: {stay}. Se ainda quiser, é só pedir um novo Pix."]
  utter_pix_expired_unsent: [text: "Desculpe, tive uma falha no envio e o seu Pix expirou antes de chegar. Liberei a reserva: {stay}. Se ainda quiser, é só pedir um novo Pix."]
  utter_pix_had_expired: [text: "O Pix expirou sem pagamento e a reserva foi liberada: {stay}."]
  utter_offer_redo: [text: "Quer que eu refaça?"]
  utter_paid_wrong_amount: [text: "Recebemos um Pix de {paid}, mas o Pix era de {amount}. Já chamei a equipe pra resolver com você."]
  utter_paid_no_unit: [text: "Recebemos seu Pix de {paid}, mas essa suíte não está mais disponível. Já chamei a equipe pra resolver com você."]
  utter_paid_after_the_stay: [text: "Seu Pix de {paid} foi pago a tempo, mas o banco só confirmou agora, depois do horário da reserva: {stay}. Sinto muito! Já chamei a equipe pra ver isso com você."]
  utter_paid_before_withdrawal: [text: "O banco respondeu: o Pix de {paid} já estava pago, então a reserva confirmada é esta: {stay} (código {id}). Como você pediu pra cancelar ou mudar, já chamei a equipe."]
  utter_paid_restored: [text: "Seu Pix de {paid} está com a gente, e a suíte segue {separada|separado}. Tivemos uma falha no sistema, e a equipe vai conferir a reserva com você."]
  utter_paid_unknown_stay: [text: "Seu Pix de {paid} está com a gente. Tivemos uma falha no sistema, e a equipe vai conferir a reserva com você."]
  utter_dry_run_pix: [text: "🧪 Fim do teste: aqui um cliente teria a suíte {separada|separado} e receberia o Pix de {amount}. Nada foi reservado nem cobrado."]
  utter_dry_run_registration: [text: "🧪 Fim do teste: aqui o cadastro seria enviado e a conversa passaria pra equipe. Nada foi gravado."]
  utter_dry_run_experience: [text: "🧪 Fim do teste: aqui o passeio seria reservado na iFriend. Nada foi reservado."]
  utter_paid_freed_hold: [text: "Recebemos seu Pix de {paid}, mas a reserva já tinha sido liberada. Já chamei a equipe pra resolver com você."]

  # After the sale
  utter_booking_confirmed: [text: "Reserva confirmada! 🎉\n{stay}\nCódigo da reserva: {id}"]
  utter_move_paid: [text: "Pix de {paid} recebido, mudança confirmada! 🎉 Sua reserva agora é:\n{stay}\nNovo código: {id}"]
  utter_move_confirmed: [text: "Mudança confirmada! Sua reserva agora é:\n{stay}\nNovo código: {id}"]
  utter_rule_on_arrival: [text: "Não precisa de Pix pra reservar: você paga tudo na chegada."]
  utter_too_many_unpaid: [text: "Você já chegou ao limite de reservas pra pagar na chegada ({count}), então mais uma só com a equipe. Quer que eu chame um atendente?"]
  utter_dry_run_booking: [text: "🧪 Fim do teste: aqui um cliente teria a reserva confirmada, pra pagar na chegada. Nada foi reservado."]
  utter_all_on_arrival: [text: "Você paga {balance} na chegada."]
  utter_offer_to_move: [text: "Você já tem esta reserva: {stay}. Se for outra, diga *mais uma*.\nQuer mudar a que já tem?"]
  utter_one_more_booking: [text: "Esta é uma reserva a mais, e a que você já tem continua valendo."]
  utter_booking_stands: [text: "Sua reserva continua como estava: {stay}."]
  utter_arrival_reminder: [text: "Oi! Passando pra lembrar da sua reserva: {stay}.\nCódigo da reserva: {id}"]
  utter_which_to_move: [text: "Qual das suas reservas você quer mudar?"]
  utter_which_to_cancel: [text: "Qual das suas reservas você quer cancelar?"]
  utter_booking_is_gone: [text: "Essa reserva já não está mais ativa, então não mexi em nada."]
  utter_ask_for_the_team: [text: "Se precisar, é só pedir um atendente."]
  utter_days: [text: "{count} dias"]
  utter_ahead_by: [text: "até {length} antes da entrada"]
  utter_ahead_by_nothing: [text: "até a hora da entrada"]
  utter_past_the_deadline: [text: "Por aqui dá pra remarcar ou cancelar {ahead}, e esse prazo já passou na sua reserva: {stay}."]
  utter_handoff_past_the_deadline: [text: "Ela continua valendo, e já passei seu pedido pra equipe avaliar."]
  utter_rule_changes_too_near: [text: "Por aqui dá pra remarcar ou cancelar {ahead}. Como a sua está mais perto que isso, depois de reservar só a equipe pode avaliar mudança ou devolução."]
  utter_rule_changes: [text: "Dá pra remarcar ou cancelar por aqui mesmo, {ahead}; depois disso, só com a equipe. {money}"]
  utter_rule_refund_all: [text: "Cancelando no prazo, você recebe de volta tudo o que pagou."]
  utter_rule_refund_part: [text: "Cancelando no prazo, você recebe de volta {percent}% do que pagou."]
  utter_rule_refund_none: [text: "No cancelamento, o valor pago não é devolvido."]
  utter_own_policy: [text: "Sua reserva ({stay}) pode ser remarcada ou cancelada por aqui até {until}, é só pedir. {money}"]
  utter_cancelling_is_free: [text: "Cancelar não custa nada."]
  utter_cancelling_returns_all: [text: "Cancelando, você recebe de volta os {refund} que pagou."]
  utter_cancelling_returns_part: [text: "Cancelando, você recebe de volta {refund} dos {paid} que pagou."]
  utter_cancelling_returns_none: [text: "Cancelando, os {paid} que você pagou não são devolvidos."]
  utter_refund_needs_approval: [text: "A devolução sai depois que a equipe aprovar."]
  utter_cancellation_summary: [text: "Sua reserva: {stay}.\n{money}\nPosso cancelar?"]
  utter_cancellation_needs_clear_yes: [text: "Ainda não cancelei nada. Pra cancelar, responda *sim*."]
  utter_cancellation_checked_again: [text: "Antes de cancelar, conferi de novo o prazo e o valor."]
  utter_declined_call_off: [text: "Tudo bem, não cancelei: sua reserva continua valendo. 😊"]
  utter_late_by_night: [text: "Sem problema, já avisei a equipe que você chega mais tarde! Sua reserva continua valendo: {stay}."]
  utter_late_by_period: [text: "Sem problema, já avisei a equipe do atraso! Sua reserva continua valendo, e a saída segue {leaving}."]
  utter_late_unpaid: [text: "Já avisei a equipe do atraso. Só falta o Pix pra garantir sua reserva: {stay}."]
  utter_move_summary: [text: "Sua reserva hoje é: {old}.\nCom a mudança, fica assim:\n{quote}\nPosso confirmar a mudança?"]
  utter_move_credit: [text: "Os {credit} que você já pagou valem pra nova reserva."]
  utter_move_to_pay: [text: "Falta um Pix de {amount}. Até ele cair, a reserva atual continua valendo."]
  utter_move_to_refund: [text: "Dos {credit} que você já pagou, {refund} voltam pra você."]
  utter_already_cancelled: [text: "Sua reserva já está cancelada: {stay}."]
  utter_move_expired: [text: "O Pix da mudança expirou sem pagamento, então não mudei nada."]
  utter_move_withdrawn: [text: "O banco respondeu: o Pix da mudança não foi pago, então não mudei nada."]
  utter_choice_keep: [text: "Deixar como está"]
  utter_move_from: [text: "Claro! Sua reserva hoje é: {stay}."]
  utter_move_dropped: [text: "Tudo bem, não mudei nada. Sua reserva continua valendo: {stay}.\nSe a ideia for desistir dela, diga *cancelar a reserva*."]
  utter_move_only_longer: [text: "O prazo pra remarcar por aqui já passou, mas ainda dá pra estender ou acrescentar algo; o resto é com a equipe."]
  utter_pix_for_a_move: [text: "Separei a nova reserva até as {until}! Pague a diferença de {amount} com o Pix copia e cola abaixo, que eu confirmo a mudança assim que cair."]
  utter_suite_summary_on_arrival: [text: "Sua reserva fica assim:\n{quote}\nPosso confirmar?"]
  utter_cancelled_by_customer: [text: "Pronto, cancelei sua reserva {id}: {stay}."]
  utter_cancelled_by_staff: [text: "A equipe cancelou sua reserva {id}: {stay}."]
  utter_not_refunded: [text: "Do que você pagou, {kept} não são devolvidos."]
  utter_paid_in_excess: [text: "Você pagou {excess} a mais."]
  utter_paid_too_late: [text: "Recebemos seu Pix de {paid}, mas essa reserva já não estava mais separada: {stay}. Sinto muito!"]
  utter_paid_booking_changed: [text: "Recebemos seu Pix de {paid}, mas a reserva que ele mudaria já não é a mesma. Já chamei a equipe pra resolver com você."]
  utter_staff_booking_changed: [text: "entraram {paid} de uma remarcação, mas a reserva antiga mudou ou foi cancelada antes"]
  utter_staff_confirmed_without_pix: [text: "reserva {id} confirmada, com {on_account} pagos e {balance} para a chegada: {stay}"]
  utter_staff_voided: [text: "reserva {id} cancelada pela equipe (txid {txid}): {stay}"]
  utter_staff_called_off: [text: "reserva {id} cancelada pelo cliente: {stay}"]
  utter_staff_moved: [text: "reserva {id} trocada por outra: {stay}"]
  utter_staff_turned_away: [text: "reserva {id} não confirmada, e o Pix de {paid} volta ao cliente (txid {txid}): {stay}"]
  utter_staff_move: [text: "Reserva remarcada pelo cliente. Era: {old}. Agora é a {id}: {stay}."]
  utter_staff_late: [text: "O cliente da reserva {id} ({stay}) avisou que vai atrasar: “{words}”"]
  utter_privacy_kept_refund: [text: "A devolução da reserva {id} está em andamento. O contato fica guardado até ela terminar."]

  # Refunds
  utter_refund_description: [text: "Devolução da reserva {id} - {business}"]
  utter_refund_on_its_way: [text: "A devolução de {refund} vai pra mesma conta que pagou, e te aviso aqui quando o banco concluir."]
  utter_refund_with_staff: [text: "A devolução de {refund} está com a equipe pra aprovar, e te aviso aqui quando sair."]
  utter_refund_returned: [text: "Devolução concluída: {refund} da reserva {id} já voltaram pra conta que fez o Pix."]
  utter_refund_failed: [text: "A devolução de {refund} da reserva {id} ainda não saiu. Já avisei a equipe, que vai cuidar dela."]
  utter_refund_by_hand: [text: "A equipe avisou que já te devolveu {refund} da reserva {id}. Se não recebeu, é só pedir um atendente."]
  utter_refund_declined: [text: "A equipe não aprovou a devolução de {refund} da reserva {id}. Pra conversar sobre isso, é só pedir um atendente."]
  utter_staff_refund_awaiting: [text: "Devolução pendente de {refund}, da reserva {id}: {why}. Falta aprovar em Devoluções, no painel."]
  utter_staff_refund_failed: [text: "A devolução de {refund} da reserva {id} não saiu (txid {txid}). Motivo: {problem}"]
  utter_staff_refund_slow: [text: "O banco ainda não concluiu a devolução de {refund} da reserva {id} (txid {txid}). Ela segue sendo acompanhada: não devolva de outro jeito."]
  utter_staff_refund_for_cancellation: [text: "o cliente cancelou no prazo"]
  utter_staff_refund_for_move: [text: "o cliente trocou por uma reserva mais barata"]
  utter_staff_refund_for_excess: [text: "o cliente pagou a mais"]
  utter_staff_refund_for_unusable: [text: "o Pix entrou, mas não confirmou a reserva"]
  utter_staff_refund_for_staff: [text: "a equipe cancelou a reserva"]
  utter_staff_refund_for_found: [text: "encontrada no banco, sem registro aqui"]
  utter_staff_refund_no_scope: [text: "a integração do Inter não tem o escopo pix.write. Peça-o ao banco, ou devolva pelo aplicativo."]
  utter_staff_refund_refused: [text: "o banco {problem}. Um Pix de mais de 90 dias só volta por um Pix novo."]
  utter_staff_refund_not_made: [text: "o banco não a realizou. Confira o saldo."]
  utter_staff_refund_found: [text: "o banco já mostra {amount} devolvidos desse Pix, sem registro aqui. Confira se ainda falta devolver."]
  utter_staff_refund_too_much: [text: "desse Pix só restam {left} para devolver."]
  utter_staff_refunded_since: [text: "o banco mostra {refund} devolvidos depois da cópia de segurança; a reserva pode ter sido cancelada ou remarcada"]

  # Registration
  utter_name_registration_form: [text: "o cadastro"]
  utter_menu_registration_form: [text: "Fazer meu cadastro"]
  utter_registration_ask_all:
    - text: "Vamos ao cadastro! Me manda estes dados, juntos ou aos poucos:\n{fields}"
    - text: "Pra fazer o cadastro, preciso destes dados (pode mandar tudo junto):\n{fields}"
  utter_registration_ask_rest:
    - text: "Pra continuar, me manda:\n{fields}"
    - text: "Ainda preciso de:\n{fields}"
  utter_registration_item: [text: "• {field}"]
  utter_registration_optional: [text: "{field} (opcional)"]
  utter_registration_hint_choice: [text: "{field}: {options}"]
  utter_registration_hint_yes_no: [text: "{field}? Sim ou não"]
  utter_registration_hint_day: [text: "{field} (dia e mês)"]
  utter_registration_ask_choice: [text: "{field}: qual destas opções?"]
  utter_registration_ask_yes_no: [text: "{field}?"]
  utter_registration_interest: [text: "Vou anotar seu pedido pra nossa equipe."]
  utter_registration_line: [text: "{field}: {value}"]
  utter_registration_own_phone: [text: "Como telefone, vou usar este WhatsApp: {phone}. Se preferir outro, é só mandar."]
  utter_registration_health: [text: "Aqui eu faço só o seu cadastro profissional, sem orientação de saúde. Não envie dados de pacientes."]
  utter_registration_known: [text: "Já tenho um cadastro seu. Se for de outra pessoa ou empresa, diga *novo cadastro*."]
  utter_registration_field_name: [text: "Nome"]
  utter_registration_field_company: [text: "Empresa"]
  utter_registration_field_contact: [text: "Contato"]
  utter_registration_field_email: [text: "E-mail"]
  utter_registration_field_document: [text: "CPF ou CNPJ"]
  utter_registration_field_cpf: [text: "CPF"]
  utter_registration_field_cnpj: [text: "CNPJ"]
  utter_registration_field_phone: [text: "Telefone"]
  utter_registration_field_address: [text: "Endereço"]
  utter_registration_field_city: [text: "Cidade"]
  utter_registration_field_state: [text: "Estado"]
  utter_registration_field_cep: [text: "CEP"]
  utter_registration_field_segment: [text: "Perfil"]
  utter_registration_field_description: [text: "Pedido"]
  utter_registration_wanted_name: [text: "Nome completo ou razão social"]
  utter_registration_wanted_phone: [text: "Telefone com DDD"]
  utter_registration_wanted_address: [text: "Endereço com número"]
  utter_registration_ask_name: [text: "Qual é o nome completo (ou a razão social)?"]
  utter_registration_ask_email: [text: "Qual é o seu e-mail?"]
  utter_registration_ask_document: [text: "Qual é o CPF ou CNPJ?"]
  utter_registration_ask_phone: [text: "Qual é o telefone, com DDD?"]
  utter_registration_ask_address: [text: "Qual é o endereço, com rua e número?"]
  utter_registration_ask_city: [text: "Qual é a cidade?"]
  utter_registration_ask_state: [text: "Qual é o estado?"]
  utter_registration_ask_cep: [text: "Qual é o CEP?"]
  utter_registration_ask_number: [text: "{street}, qual número? Se tiver complemento, manda junto. Se não tiver número, diga *s/n*."]
  utter_registration_wanted_number: [text: "Número e complemento do endereço ({street})"]
  utter_registration_ask_hectares: [text: "Essa medida muda de uma região pra outra. {area} dá quantos hectares, mais ou menos?"]
  utter_registration_ask_hectares_of_alqueires: [text: "O alqueire muda com a região: {area} dá {small} ha no paulista e {large} no mineiro. São quantos hectares no seu caso?"]
  utter_registration_ask_change: [text: "O que você quer corrigir? Pode mandar o dado certo."]
  utter_registration_invalid_name: [text: "O nome precisa ter de 3 a 120 caracteres. Qual é o nome completo?"]
  utter_registration_invalid_email: [text: "Esse e-mail não parece válido. Pode conferir e mandar de novo?"]
  utter_registration_invalid_document: [text: "Esse CPF ou CNPJ não é válido. Pode conferir e mandar de novo?"]
  utter_registration_invalid_cep: [text: "Esse CEP não é válido. Pode mandar os 8 números?"]
  utter_registration_invalid_state: [text: "Não reconheci esse estado. Qual é a sigla ou o nome dele?"]
  utter_registration_invalid_phone: [text: "Esse telefone não parece completo. Qual é o número, com DDD?"]
  utter_registration_invalid_address: [text: "Faltou o endereço. Qual é a rua e o número?"]
  utter_registration_invalid_city: [text: "Faltou a cidade. Qual é?"]
  utter_registration_invalid_description: [text: "Faltou o motivo do cadastro. Do que você precisa?"]
  utter_registration_several: [text: "Veio mais de um {field}, e o cadastro leva um só."]
  utter_registration_needed: [text: "Sem {field} eu não consigo concluir o cadastro. Se preferir, é só pedir um atendente."]
  utter_registration_why: [text: "Esses dados servem pra equipe fazer seu cadastro e falar com você. Só envio depois que você confirmar."]
  utter_registration_no_quote: [text: "O valor final quem passa é a equipe, logo depois do cadastro."]
  utter_registration_which_field: [text: "Só pra eu não errar: {value} é o quê?"]
  utter_registration_is_it_name: [text: "Só pra eu não errar: o nome é {value}?"]
  utter_registration_which_place: [text: "O CEP {cep} é de {found}, mas você me disse {typed}. Qual vale?"]
  utter_registration_place_of_cep: [text: "{place}: o CEP está certo"]
  utter_registration_place_typed: [text: "{place}: vou corrigir o CEP"]
  utter_unusable_registration_data: [text: "Desculpe, não achei nenhum desses dados na sua mensagem."]
  utter_unusable_registration_doubt: [text: "Desculpe, não entendi."]
  utter_unusable_registration_change: [text: "Desculpe, não entendi o que mudar."]
  utter_registration_summary:
    - text: "Confere pra mim:\n{lines}\nPosso enviar o cadastro?"
    - text: "Seu cadastro fica assim:\n{lines}\nPosso enviar o cadastro?"
  utter_registration_description_none: [text: "Quer se cadastrar como cliente."]
  utter_registration_description_both: [text: "{wanted}. Também perguntou: {asked}"]
  utter_registration_offer: [text: "Quer que eu anote seu pedido pra equipe?"]
  utter_registration_total: [text: "O total quem passa é a equipe, num orçamento."]
  utter_registration_paused: [text: "Ainda não enviei o cadastro, e seus dados continuam comigo."]
  utter_registration_finishing: [text: "Recebi sua confirmação e estou enviando o cadastro. Te aviso por aqui assim que terminar."]
  utter_registration_registered: [text: "Cadastro concluído! ✅ Já passei seu pedido pra equipe."]
  utter_registration_registered_in_part: [text: "Cadastro recebido! A equipe vai conferir alguns dados com você e seguir com seu pedido."]
  utter_registration_needs_person: [text: "Recebi seus dados, mas a equipe precisa conferir o cadastro antes de concluir. Já passei tudo pra ela."]
  utter_registration_api_failure: [text: "Não consegui concluir seu cadastro por uma falha no nosso sistema. Seus dados estão guardados, não precisa mandar de novo, e já avisei a equipe."]
  utter_registration_completed_later: [text: "Boa notícia: o sistema voltou e seu cadastro foi concluído. ✅"]
  utter_registration_needs_attention: [text: "Seu cadastro precisa de um ajuste da nossa equipe, e já passei pra ela."]
  utter_registration_deal_name: [text: "Cadastro - {name}"]
  utter_registration_system_hubspot: [text: "contato no HubSpot"]
  utter_registration_system_egestor: [text: "cliente no eGestor"]
  utter_registration_system_deal: [text: "negócio no HubSpot"]
  utter_registration_not_sent: [text: "{system}: não enviado, por falta de {fields}"]
  utter_registration_sync_waiting: [text: "{system}: na fila"]
  utter_registration_sync_retrying: [text: "{system}: não gravado, com nova tentativa automática ({detail})"]
  utter_registration_sync_synced: [text: "{system}: gravado (código {record})"]
  utter_registration_sync_kept: [text: "{system}: já existia (código {record}) e este WhatsApp não consta nele; confirme antes de alterar {detail}"]
  utter_registration_sync_conflict: [text: "{system}: nada foi gravado, pois o registro {record} tem o mesmo e-mail ou documento e parece ser de outra pessoa"]
  utter_registration_sync_withheld: [text: "{system}: não enviado, à espera da conferência"]
  utter_registration_sync_failed: [text: "{system}: não gravado e sem novas tentativas; confira e faça à mão ({detail})"]
  utter_registration_sync_dismissed: [text: "{system}: dispensado pela equipe"]
  utter_registration_sync_superseded: [text: "{system}: substituído por um cadastro mais novo"]

  # Store: products
  utter_store_menu: [text: "Ver produtos da loja"]
  utter_store_browse: [text: "Olha um pouco do que temos na loja:"]
  utter_store_which_product: [text: "Claro! De qual produto você quer saber?"]
  utter_store_yes: [text: "Temos sim!"]
  utter_store_found:
    - text: "Olha o que encontrei na loja:"
    - text: "Achei na loja:"
  utter_store_also_sold: [text: "E na loja temos:"]
  utter_store_closest: [text: "Não achei exatamente isso na loja. O mais parecido é:"]
  utter_store_more: [text: "Tem mais opções: diga *ver mais*, ou me conte a cor, o tamanho ou o modelo."]
  utter_store_no_more: [text: "Desse tipo, a loja só tem o que eu já mostrei."]
  utter_store_not_sold: [text: "Não encontrei “{words}” na nossa loja."]
  utter_store_nothing: [text: "Não encontrei nada assim na loja agora."]
  utter_store_look_for_another: [text: "Quer procurar outro produto?"]
  utter_store_within_budget: [text: "Nessa faixa de preço, temos:"]
  utter_store_beyond_budget: [text: "Nessa faixa de preço não achei. O que temos, a partir do mais em conta:"]
  utter_store_instead: [text: "No lugar, temos {products}."]
  utter_store_how_to_order: [text: "Se quiser levar, é só me dizer que eu monto o pedido."]
  utter_order_has_no_date: [text: "A loja não me informa o dia da entrega."]
  utter_store_how_to_buy: [text: "A compra é feita direto na nossa loja online:"]
  utter_store_name: [text: "*{name}*"]
  utter_store_numbered: [text: "{number}. {card}"]
  utter_store_on_sale: [text: "{price} (em promoção)"]
  utter_store_price_range: [text: "De {lowest} a {highest}"]
  utter_store_no_price: [text: "Preço sob consulta com a equipe"]
  utter_store_price_and_stock: [text: "{price} · {stock}"]
  utter_store_available: [text: "disponível"]
  utter_store_one_left: [text: "última unidade"]
  utter_store_in_stock: [text: "{count} em estoque"]
  utter_store_sold_out: [text: "esgotado no momento"]
  utter_store_variants: [text: "{attributes}: {variants}"]
  utter_store_variant_priced: [text: "{variant} ({price})"]
  utter_store_other_variants: [text: "mais {count}"]
  utter_store_option_sold_out: [text: "A opção {option} está esgotada no momento. O que temos:"]
  utter_store_option_missing: [text: "Não temos a opção {option}."]
  utter_store_option_unstated: [text: "A loja não lista a opção {option} pra esse produto."]
  utter_store_no_link: [text: "Pra comprar, busque por “{name}” na nossa loja online."]

  # The store's cart
  utter_name_cart_form: [text: "a compra na loja"]
  utter_cart_listing: [text: "Seu carrinho:\n{lines}"]
  utter_cart_product_page: [text: "As fotos e os detalhes estão aqui: {link}"]
  utter_cart_variant: [text: "{name} ({values})"]
  utter_cart_line: [text: "• {quantity}x {name}: {total} ({price} cada)"]
  utter_cart_line_of_one: [text: "• 1x {name}: {total}"]
  utter_cart_line_unpriced: [text: "• {quantity}x {name}: o preço depende da opção"]
  utter_cart_beside_the_freight: [text: "Seus produtos somam *{total}*."]
  utter_cart_total: [text: "Total: *{total}*, sem o frete"]
  utter_cart_total_so_far: [text: "Fora o que falta escolher, dá *{total}*, sem o frete"]
  utter_cart_price_from: [text: "a partir de {price}"]
  utter_cart_choice: [text: "{name}: {price}"]
  utter_cart_buyer: [text: "Nome: {name}\nE-mail: {email}"]
  utter_cart_summary:
    - text: "Confere pra mim:\n{lines}\nO frete fica pra página de pagamento, onde você informa o endereço.\nPosso gerar o link de pagamento?"
  utter_cart_which_one: [text: "Qual destes você quer?"]
  utter_cart_which_like_it: [text: "Não achei exatamente isso. Algum destes serve?"]
  utter_cart_which_to_remove: [text: "Qual destes eu tiro?"]
  utter_cart_which_to_change: [text: "Qual destes eu mudo?"]
  utter_cart_which_product: [text: "Não entendi de qual produto você fala. É só me dizer o nome dele."]
  utter_cart_an_option: [text: "Opção"]
  utter_cart_ask_variant: [text: "*{name}*, {price}\n{attribute}: {options}\nQual você quer?"]
  utter_cart_ask_this_one: [text: "O que temos é *{name}*, por {price}. Pode ser?"]
  utter_cart_ask_add: [text: "Coloco no carrinho?"]
  utter_cart_ask_add_one: [text: "Quer algum deles no carrinho?"]
  utter_cart_ask_more: [text: "Quer mais alguma coisa?"]
  utter_cart_ask_what_else: [text: "O que mais você quer levar? Se já for tudo, diga *fechar*."]
  utter_cart_ask_name_and_email: [text: "Pra gerar o link de pagamento, qual é o seu nome completo e o seu e-mail?"]
  utter_cart_ask_name: [text: "E qual é o seu nome completo?"]
  utter_cart_ask_surname_and_email: [text: "Pra gerar o link de pagamento, qual é o seu sobrenome e o seu e-mail?"]
  utter_cart_ask_surname: [text: "E o seu sobrenome?"]
  utter_cart_ask_email: [text: "E qual é o seu e-mail?"]
  utter_cart_ask_change: [text: "Sem problema. O que você quer mudar: um produto, a quantidade, o nome ou o e-mail?"]
  utter_cart_want_them: [text: "Quer levar?"]
  utter_cart_want_one_of_them: [text: "Quer levar?"]
  utter_cart_is_empty: [text: "Seu carrinho está vazio. Quer ver outro produto?"]
  utter_cart_already_there: [text: "{name} já está no carrinho."]
  utter_cart_not_there: [text: "Não achei “{words}” no seu carrinho."]
  utter_cart_removed: [text: "Tirei {name}."]
  utter_cart_left_out: [text: "Tudo bem, fica sem {name}."]
  utter_cart_left_it: [text: "Tudo bem, deixei esse de fora."]
  utter_cart_has_no_options: [text: "De {name} a loja só tem essa opção."]
  utter_cart_is_full: [text: "Por aqui cabem até {most} itens num pedido. Pra mais que isso, peça um atendente."]
  utter_cart_too_many: [text: "Por aqui eu vendo até {count} de cada item, então deixei {count}. Pra mais, peça um atendente."]
  utter_cart_only_one: [text: "Só temos 1 unidade de {name} em estoque, então deixei 1."]
  utter_cart_only_some: [text: "Só temos {count} unidades de {name} em estoque, então deixei {count}."]
  utter_cart_sold_out: [text: "{name}: esgotado no momento."]
  utter_cart_gone: [text: "{name} saiu da loja, então tirei do carrinho."]
  utter_cart_no_price: [text: "{name} tem preço sob consulta, então a compra é com a equipe: é só pedir um atendente."]
  utter_cart_new_price: [text: "O preço de {name} mudou de {old} pra {new}."]
  utter_cart_option_missing: [text: "Não temos {name} na opção {option}."]
  utter_cart_option_unstated: [text: "A loja não lista a opção {option} pra {name}."]
  utter_cart_option_sold_out: [text: "A opção {option} de {name} está esgotada no momento."]
  utter_cart_there_is: [text: "Temos {options}. Por enquanto, deixei como estava."]
  utter_cart_there_is_also: [text: "Também temos {options}."]
  utter_cart_bad_email: [text: "Esse e-mail parece incompleto ou de exemplo."]
  utter_cart_offer_without_data: [text: "Sem esse dado a loja não gera o link, mas a equipe consegue te ajudar. Quer que eu chame?"]
  utter_cart_why: [text: "A loja pede o nome e o e-mail pra abrir o pedido e te mandar a confirmação."]
  utter_cart_address_is_in_the_link: [text: "O endereço e os outros dados você informa na página de pagamento, onde aparece o frete."]
  utter_cart_payment_is_in_the_link: [text: "A forma de pagamento você escolhe na página da loja, pelo link que eu mando ao fechar o pedido."]
  utter_cart_checked_again: [text: "Conferi de novo com a loja antes de gerar o link, e algo mudou."]
  utter_cart_link: [text: "Prontinho! Os produtos ficaram em *{total}*. É só conferir o frete e pagar por este link:\n{link}"]
  utter_cart_total_differs: [text: "Atenção: a loja calculou um total diferente dos {accepted} que eu te passei. Confira antes de pagar."]
  utter_cart_use_the_new_link: [text: "Use só este link, e não o anterior."]
  utter_cart_link_again: [text: "Aqui está o link do seu pedido. O pagamento é feito por ele:"]
  utter_cart_link_withdrawn: [text: "Tudo bem, cancelei essa compra, e o link não vale mais."]
  utter_cart_link_is_closed: [text: "Esse link já foi usado ou não vale mais. Quer que eu chame a equipe pra ver o pagamento?"]
  utter_cart_paid: [text: "Que bom! Quem confirma o pagamento é a loja, por e-mail. Pra ver como está, é só perguntar pelo *meu pedido*."]
  utter_cart_note: [text: "Pedido montado no chat. Referência: {reference}"]
  utter_cancelled_cart_form: [text: "Tudo bem, esvaziei o carrinho. Se mudar de ideia, é só chamar!"]
  utter_unusable_cart_product: [text: "Não entendi qual. Pode responder com o número ou o nome."]
  utter_unusable_cart_more: [text: "Não entendi. Pode me dizer outro produto, ou *fechar* pra concluir."]
  utter_unusable_cart_contact: [text: "Não achei esse dado na sua mensagem."]
  utter_dry_run_cart: [text: "🧪 Fim do teste: aqui um cliente receberia o link de pagamento da Nuvemshop. Nenhum pedido foi criado."]
  utter_cart_staff_items: [text: "carrinho: {items}"]
  utter_cart_staff_checkout: [text: "compra de {items}, {total} sem frete, para {name} ({email}): {state}"]
  utter_cart_staff_created: [text: "link enviado, rascunho {number} na Nuvemshop"]
  utter_cart_staff_closed: [text: "rascunho {number}, já concluído ou apagado na Nuvemshop"]
  utter_cart_staff_withdrawn: [text: "link trocado ou cancelado"]
  utter_cart_staff_failed: [text: "a Nuvemshop não criou o rascunho"]
  utter_cart_staff_sending: [text: "rascunho sendo criado, com a referência {reference}"]
  utter_cart_staff_unknown: [text: "antes de criar outro, procure na Nuvemshop um rascunho com a referência {reference}"]
  utter_cart_staff_lost: [text: "a criação do link de pagamento foi interrompida"]
  utter_cart_staff_no_link: [text: "a Nuvemshop não deu um link de pagamento para o rascunho {number}"]

  # Store: orders
  utter_name_order_form: [text: "a consulta do pedido"]
  utter_menu_order_form: [text: "Acompanhar pedido"]
  utter_order_sorry: [text: "Sinto muito por isso. Vou ver seu pedido agora."]
  utter_order_ask_email:
    - text: "Qual é o e-mail que você usou na compra?"
    - text: "Me diz o e-mail que você usou na compra?"
  utter_order_ask_number: [text: "Pra sua segurança, me diz também o número do pedido? Ele está no e-mail de confirmação da compra."]
  utter_order_not_this_phone: [text: "Não achei compra de {email} ligada a este telefone."]
  utter_order_missed: [text: "Não encontrei um pedido com esse número no e-mail {email}."]
  utter_order_ask_again: [text: "Pode conferir e me mandar de novo o número do pedido ou o e-mail?"]
  utter_order_which: [text: "Qual destes pedidos você quer ver? Se for outro, me diga o número dele."]
  utter_order_choice: [text: "Pedido {number}: {day}, {total}"]
  utter_order_bad_email: [text: "Esse e-mail parece incompleto ou de exemplo, então não consigo consultar com ele."]
  utter_order_several_emails: [text: "Vi mais de um e-mail na mensagem, e consulto um por vez."]
  utter_order_type_the_email: [text: "Por segurança, só consulto com o e-mail digitado aqui."]
  utter_order_only_these: [text: "Por aqui eu confirmo o pedido só pelo e-mail e pelo número dele."]
  utter_order_why: [text: "É assim que eu acho a compra e confirmo que ela é sua. Se não tiver esse dado, é só pedir um atendente."]
  utter_order_offer_without_data: [text: "Sem esse dado eu não posso mostrar o pedido, mas a equipe consegue te ajudar. Quer que eu chame?"]
  utter_order_too_many_attempts: [text: "Não consegui confirmar esses dados e, por segurança, parei as tentativas. Já chamei a equipe pra te ajudar."]
  utter_order_offer_change: [text: "Cancelar ou alterar um pedido da loja é com a equipe. Quer que eu chame?"]
  utter_order_offer_payment: [text: "O pagamento de um pedido da loja é com a equipe, que também confere comprovantes. Quer que eu chame?"]
  utter_order_way_to_pay: [text: "Se ainda não pagou, é por este link:\n{link}"]
  utter_order_offer_new_payment: [text: "A loja não me dá um Pix ou link válido pra pagar esse pedido, mas a equipe resolve. Quer que eu chame?"]
  utter_order_report_needs_order: [text: "Pra adiantar, pode me mandar o número do pedido."]
  utter_order_report_needs_reason: [text: "Pra adiantar, me conta o motivo, que eu repasso."]
  utter_order_report_needs_order_and_reason: [text: "Pra adiantar, me manda o número do pedido e o motivo, que eu repasso."]
  utter_order_offer_help: [text: "Quer que eu chame alguém da equipe pra ver isso com você?"]
  utter_cancelled_order_form: [text: "Tudo bem, parei só a consulta: nenhum pedido foi alterado."]
  utter_unusable_order_email: [text: "Preciso do e-mail completo, com o @."]
  utter_unusable_order_number: [text: "Não entendi o número do pedido. Pode mandar só os dígitos."]
  utter_order_recap_email: [text: "e-mail {email}"]
  utter_order_recap_number: [text: "pedido {number}"]
  utter_order_heading: [text: "*Pedido {number}*, de {day}"]
  utter_order_items: [text: "{items} · {total}"]
  utter_order_item: [text: "{quantity}x {name}"]
  utter_order_cancelled: [text: "Esse pedido foi cancelado."]
  utter_order_cancelled_with_money: [text: "A equipe pode confirmar como ficou a devolução do valor."]
  utter_order_payment: [text: "Pagamento: {status}"]
  utter_order_payment_pending: [text: "pendente, aguardando confirmação"]
  utter_order_payment_authorized: [text: "autorizado, aguardando confirmação"]
  utter_order_payment_paid: [text: "pago e confirmado"]
  utter_order_payment_partially_paid: [text: "só uma parte foi recebida"]
  utter_order_payment_abandoned: [text: "não foi concluído"]
  utter_order_payment_refunded: [text: "estornado"]
  utter_order_payment_partially_refunded: [text: "estornado em parte"]
  utter_order_payment_voided: [text: "anulado"]
  utter_order_unknown_status: [text: "situação a confirmar com a equipe"]
  utter_order_shipping: [text: "Entrega: {status}"]
  utter_order_parcel: [text: "Pacote {number} de {count}: {status}"]
  utter_order_shipping_unpacked: [text: "ainda não saiu da loja"]
  utter_order_shipping_partially_packed: [text: "em separação na loja"]
  utter_order_shipping_packed: [text: "embalado, aguardando o envio"]
  utter_order_shipping_partially_fulfilled: [text: "uma parte já foi enviada"]
  utter_order_shipping_shipped: [text: "enviado"]
  utter_order_shipping_in_transit: [text: "enviado, em trânsito"]
  utter_order_shipping_out_for_delivery: [text: "saiu para entrega"]
  utter_order_shipping_ready_for_pickup: [text: "pronto para retirada"]
  utter_order_shipping_delivered: [text: "entregue"]
  utter_order_shipping_delivery_attempt_failed: [text: "a transportadora tentou entregar e não conseguiu"]
  utter_order_shipping_delayed: [text: "enviado, com atraso na transportadora"]
  utter_order_shipping_returned_to_sender: [text: "devolvido à loja"]
  utter_order_shipping_lost: [text: "a transportadora informou extravio"]
  utter_order_shipping_failure: [text: "a transportadora informou um problema"]
  utter_order_tracking: [text: "Código de rastreio: {code}"]
  utter_order_tracking_by: [text: "Código de rastreio ({carrier}): {code}"]
  utter_order_no_tracking: [text: "A loja ainda não informou o código de rastreio."]
  utter_order_due: [text: "Previsão: até {day}"]
  utter_order_overdue: [text: "A previsão era até {day}."]
  utter_order_staff_told: [text: "situação do pedido {number} informada ao cliente"]
  utter_order_staff_attempts: [text: "limite de tentativas de consulta de pedido; confirme a identidade antes de dar qualquer dado"]
  utter_store_staff_shown: [text: "produtos mostrados: {names}"]

  # Experiences
  utter_name_experience_form: [text: "a reserva do passeio"]
  utter_menu_experience_form: [text: "Reservar um passeio"]
  utter_experience_ask_experience: [text: "Qual destes passeios você quer?"]
  utter_experience_ask_this_one: [text: "Tenho este aqui. Quer reservar?"]
  utter_experience_ask_of_many: [text: "Estes são alguns dos passeios. Escolha um, ou me diga o nome ou a cidade que você procura:"]
  utter_experience_not_quite: [text: "Não encontrei exatamente esse passeio."]
  utter_experience_only_guide: [text: "Quem vai te atender como guia é {name}."]
  utter_experience_ask_guide: [text: "Com qual guia você quer ir? Se quiser, peça a bio e a foto."]
  utter_experience_ask_variation: [text: "Qual opção você prefere?"]
  utter_experience_ask_day: [text: "Pra qual dia?"]
  utter_experience_ask_day_and_time: [text: "Pra qual dia e horário? Tem saída às {times}."]
  utter_experience_which_day: [text: "Só pra eu não errar: qual destes dias?"]
  utter_experience_ask_time: [text: "Em qual horário?"]
  utter_experience_ask_party: [text: "Quantos adultos e quantas crianças vão?"]
  utter_experience_ask_adults: [text: "E quantos adultos?"]
  utter_experience_ask_email: [text: "Qual é o seu e-mail?"]
  utter_experience_ask_phone: [text: "Qual é o seu telefone, com DDD?"]
  utter_experience_ask_traveller: [text: "Agora me manda nome completo, CPF (ou passaporte), data de nascimento e sexo de quem vai."]
  utter_experience_ask_travellers: [text: "Agora preciso dos dados das {size} pessoas, começando por você: nome completo, CPF (ou passaporte), data de nascimento e sexo. Pode mandar tudo junto ou uma por vez."]
  utter_experience_ask_next_traveller: [text: "Agora a pessoa {number} de {size}: nome completo, documento, nascimento e sexo."]
  utter_experience_ask_rest: [text: "Dessa pessoa, ainda preciso de: {lacking}."]
  utter_experience_ask_rest_of: [text: "De {name}, ainda preciso de: {lacking}."]
  utter_experience_lacks_name: [text: "nome completo"]
  utter_experience_lacks_document: [text: "CPF (ou passaporte)"]
  utter_experience_lacks_birthday: [text: "data de nascimento"]
  utter_experience_lacks_gender: [text: "sexo (masculino ou feminino)"]
  utter_experience_ask_who_goes: [text: "Tenho os dados de {count} pessoas, mas a reserva está pra {size}. Como fica?"]
  utter_experience_all_go: [text: "Vão as {count} pessoas"]
  utter_experience_leaves: [text: "Tirar: {name}"]
  utter_experience_ask_change: [text: "O que você quer mudar?"]
  utter_experience_field_experience: [text: "Passeio"]
  utter_experience_field_guide: [text: "Guia"]
  utter_experience_field_variation: [text: "Opção"]
  utter_experience_field_day: [text: "Dia"]
  utter_experience_field_time: [text: "Horário"]
  utter_experience_field_party: [text: "Número de pessoas"]
  utter_experience_field_email: [text: "E-mail"]
  utter_experience_field_travellers: [text: "Viajantes"]
  utter_experience_summary:
    - text: "Confere pra mim:\n{quote}\nPosso fazer a reserva?"
    - text: "Seu passeio fica assim:\n{quote}\nPosso fazer a reserva?"
  utter_experience_quote_title: [text: "Passeio: {title}"]
  utter_experience_quote_guide: [text: "Guia: {name}"]
  utter_experience_quote_variation: [text: "Opção: {name}"]
  utter_experience_quote: [text: "Quando: {day} às {time}\nQuem vai: {party}\n{travellers}\nE-mail: {email}\nTotal: {total}"]
  utter_experience_fare: [text: "{count} × {price}"]
  utter_experience_counted_by_age: [text: "Pela idade no dia do passeio, a reserva fica pra {party}."]
  utter_experience_checked_again: [text: "Antes de reservar, conferi de novo os valores e os horários."]
  utter_experience_outing: [text: "{title}, {day} às {time}"]
  utter_experience_with_guide: [text: "guia {name}"]
  utter_experience_at: [text: "saída às {time}"]
  utter_experience_people: [text: "{count} pessoas"]
  utter_experience_one_of_people: [text: "1 pessoa"]
  utter_experience_adults: [text: "{count} adultos"]
  utter_experience_one_of_adults: [text: "1 adulto"]
  utter_experience_children: [text: "{count} crianças"]
  utter_experience_one_of_children: [text: "1 criança"]
  utter_experience_gender_m: [text: "masculino"]
  utter_experience_gender_f: [text: "feminino"]
  utter_experience_rating: [text: "nota {rating}"]
  utter_experience_language_pt: [text: "português"]
  utter_experience_language_en: [text: "inglês"]
  utter_experience_language_es: [text: "espanhol"]
  utter_experience_language_fr: [text: "francês"]
  utter_experience_language_it: [text: "italiano"]
  utter_experience_language_de: [text: "alemão"]
  utter_experience_photo: [text: "Foto: {url}"]
  utter_experience_no_photo: [text: "Não tenho foto de {name}."]
  utter_experience_price: [text: "{title} custa {price} por pessoa."]
  utter_experience_total_of_adults: [text: "Sendo todos adultos, fica em *{total}* ({fare})."]
  utter_experience_prices: [text: "Valores de {title}, por pessoa:"]
  utter_experience_price_each: [text: "{price} por pessoa"]
  utter_experience_price_from: [text: "a partir de {price}"]
  utter_experience_policy: [text: "{name} {price}"]
  utter_experience_policy_until: [text: "{name} (até {age} anos) {price}"]
  utter_experience_duration: [text: "O passeio dura cerca de {length}."]
  utter_experience_ends: [text: "No seu horário, termina por volta das {time}."]
  utter_experience_none_within: [text: "Por até {limit} por pessoa não tenho nenhum. O mais em conta é este."]
  utter_experience_meeting_question: [text: "Qual é o ponto de encontro do passeio {title}?"]
  utter_experience_depends: [text: "Isso muda de um passeio pra outro. Me diz qual, que eu te conto."]
  utter_experience_departures: [text: "As saídas são às {times}."]
  utter_experience_why: [text: "A iFriend, que faz os passeios, pede um e-mail e os dados de cada pessoa pra criar a reserva."]
  utter_experience_problem_two_picks: [text: "O nome e o número que você mandou são de opções diferentes."]
  utter_experience_no_card: [text: "Por segurança, não recebo dados de cartão por aqui, então não envie o número. O pagamento é feito à parte, depois de criada a reserva."]
  utter_experience_payment_later: [text: "Por aqui eu só crio a reserva. O pagamento é feito depois, à parte."]
  utter_experience_payment: [text: "Falta o pagamento, que é feito à parte com a nossa equipe: é só pedir um atendente."]
  utter_experience_payment_with_staff: [text: "O pagamento do passeio é com a nossa equipe."]
  utter_experience_offer_payment: [text: "{payment} Quer que eu chame um atendente?"]
  utter_experience_created: [text: "Reserva criada! 🎉 O número dela é *{number}*.\n{outing}. Total: {total}.\n{payment}"]
  utter_experience_already_created: [text: "Essas pessoas já têm a reserva *{number}*, então não criei outra.\n{outing}. Total: {total}.\n{payment}"]
  utter_experience_stands: [text: "Sua reserva *{number}* já foi criada. Se precisar de mais alguma coisa, é só dizer!"]
  utter_experience_created_at_another_price: [text: "A reserva *{number}* foi criada ({outing}), mas o sistema registrou um valor diferente dos {total} que te mostrei. Espere a equipe conferir antes de pagar."]
  utter_experience_not_created: [text: "Desculpe, tive um problema técnico e a reserva não foi feita. Já passei seus dados pra equipe."]
  utter_experience_outcome_unknown: [text: "Enviei seu pedido, mas não consegui saber se a reserva entrou. Pra não duplicar, não vou tentar de novo: já pedi pra equipe conferir."]
  utter_experience_handoff: [text: "Já passei nossa conversa pra equipe."]
  utter_experience_handoff_created: [text: "Como a reserva do passeio já foi criada, quem muda ou cancela é a equipe. Já passei seu pedido."]
  utter_experience_obstacle_flags: [text: "Esse passeio eu não consigo reservar por aqui."]
  utter_experience_obstacle_provider: [text: "Esse passeio eu não consigo reservar por aqui."]
  utter_experience_obstacle_no_guide: [text: "Esse passeio precisa de guia, e não encontrei nenhum disponível."]
  utter_experience_obstacle_no_price: [text: "Não tenho o valor certinho dessa reserva."]
  utter_experience_obstacle_age: [text: "Essa opção não tem tarifa pra idade de uma das pessoas."]
  utter_experience_obstacle_no_adult: [text: "Por aqui só consigo reservar com pelo menos um adulto."]
  utter_experience_obstacle_large_party: [text: "Por aqui consigo reservar pra até {limit} pessoas."]
  utter_experience_problem_not_found: [text: "Não encontrei esse passeio."]
  utter_experience_problem_experience_gone: [text: "Esse passeio saiu da nossa lista."]
  utter_experience_problem_guide_unknown: [text: "Não encontrei esse nome entre os guias deste passeio."]
  utter_experience_problem_guide_required: [text: "Este passeio só acontece com guia."]
  utter_experience_problem_guide_fixed: [text: "Neste passeio não há escolha de guia."]
  utter_experience_problem_guide_gone: [text: "Quem ia te guiar não está mais neste passeio."]
  utter_experience_problem_variation_gone: [text: "A opção que você escolheu não está mais disponível."]
  utter_experience_problem_day_over: [text: "As saídas de hoje já passaram."]
  utter_experience_problem_time_unknown: [text: "Não tem saída nesse horário."]
  utter_experience_problem_party: [text: "Essa conta de pessoas não fechou pra mim."]
  utter_experience_problem_email: [text: "Esse e-mail não parece válido."]
  utter_experience_problem_phone: [text: "Esse telefone não parece válido."]
  utter_experience_problem_document: [text: "Esse CPF não é válido, confere os números pra mim?"]
  utter_experience_offer_without_data: [text: "Por aqui eu só fecho a reserva com os dados de todos, e guardo o que você já mandou. Quer que a equipe veja outro jeito com você?"]
  utter_experience_problem_no_document: [text: "A reserva pede um documento de cada pessoa. Se não tiver CPF, pode ser RG ou passaporte: escreva *RG* antes do número."]
  utter_experience_problem_document_repeated: [text: "Esse documento já é de outra pessoa da reserva."]
  utter_experience_problem_birthday: [text: "Essa data de nascimento não parece certa."]
  utter_experience_problem_whose: [text: "Pra corrigir um viajante, mande o primeiro nome junto com o dado certo. Pra trocar alguém, diga *mudar viajantes*."]
  utter_unusable_experience_experience: [text: "Não reconheci esse passeio. Pode responder com o número, o nome ou a cidade."]
  utter_unusable_experience_guide: [text: "Não reconheci esse guia. Pode responder com o número ou o nome."]
  utter_unusable_experience_variation: [text: "Não reconheci essa opção. Pode responder com o número."]
  utter_unusable_experience_day: [text: "Não entendi o dia. Pode ser *amanhã*, *sexta* ou dia e mês."]
  utter_unusable_experience_time: [text: "Não entendi o horário."]
  utter_unusable_experience_party: [text: "Não entendi quantos vão. Pode ser algo como *2 adultos e 1 criança*."]
  utter_unusable_experience_email: [text: "Preciso de um e-mail pra fazer a reserva. Pode ser o de alguém que vai com você."]
  utter_unusable_experience_phone: [text: "Não achei um telefone na sua mensagem."]
  utter_unusable_experience_travellers: [text: "Não consegui ler esses dados. A data de nascimento vai com dia, mês e ano."]
  utter_experience_staff_quoted: [text: "passeio cotado e não reservado [{terms}]"]
  utter_experience_staff_created: [text: "reserva {number} criada na iFriend, sem pagamento por aqui [{terms}]"]
  utter_experience_staff_unknown: [text: "reserva enviada à iFriend, com resultado desconhecido: confira lá antes de refazer [{terms} | Telefone: {phone}]"]
  utter_experience_staff_failed: [text: "reserva aceita pelo cliente e não criada na iFriend [{terms} | Telefone: {phone}]"]
  utter_experience_staff_no_answer: [text: "a resposta da iFriend à reserva não foi registrada"]
  utter_experience_staff_another_price: [text: "a iFriend registrou {total}, diferente do total aceito"]
  utter_experience_staff_none: [text: "a iFriend não lista nenhum passeio"]
  utter_experience_staff_flags: [text: "a iFriend não informou exclusive e shelfExperience"]
  utter_experience_staff_provider: [text: "o passeio é de outro fornecedor, que exige mais dados"]
  utter_experience_staff_no_guide: [text: "o passeio é exclusivo e não tem guia"]
  utter_experience_staff_no_price: [text: "a iFriend não informou o preço em reais"]
  utter_experience_staff_age: [text: "nenhuma faixa etária cobre um dos viajantes"]
  utter_experience_staff_no_adult: [text: "nenhum viajante é adulto no dia do passeio"]
  utter_experience_staff_large_party: [text: "grupo com mais de {limit} pessoas"]

  # Memory
  utter_memory_greet:
    - text: "Oi, {name}! Que bom te ver de novo. 😊"
    - text: "Olá, {name}! Bom falar com você de novo. 😊"
  utter_memory_offer_usual: [text: "Quer reservar a {suite} de novo? Se for outra coisa, é só me dizer."]
  utter_memory_guide_before: [text: "Da última vez você escolheu {guide}."]
  utter_memory_in_emergency: [text: "Pra ganhar tempo, já tenho anotado: {facts}."]
  utter_memory_name: [text: "nome: {value}"]
  utter_memory_company: [text: "empresa: {value}"]
  utter_memory_city: [text: "cidade: {value}"]
  utter_memory_suite: [text: "suíte de costume: {value}"]
  utter_memory_guide: [text: "guia: {value}"]
  utter_memory_stated: [text: "“{value}”"]
  utter_memory_dated: [text: "{fact} ({source}, {date})"]
  utter_memory_source_registration: [text: "cadastro"]
  utter_memory_source_reservation: [text: "reserva paga"]
  utter_memory_source_experience: [text: "passeio reservado"]
  utter_memory_source_message: [text: "dito na conversa"]
  utter_memory_for_staff: [text: "lembrado de conversas anteriores [{facts}]"]

  # Privacy
  utter_privacy_shown: [text: "O que eu guardo desta conversa, pra te atender:"]
  utter_privacy_item: [text: "• {item}"]
  utter_privacy_phone: [text: "Seu telefone: {phone}"]
  utter_privacy_messages: [text: "As mensagens que trocamos, com o que você informou nelas"]
  utter_privacy_lead: [text: "Cadastro não concluído: {values}"]
  utter_privacy_registration: [text: "Seu cadastro: {values}"]
  utter_privacy_registration_document: [text: "documento de final {document}"]
  utter_privacy_registration_phone: [text: "telefone {phone}"]
  utter_privacy_reservation: [text: "Reserva {id} e o Pix dela: {stay}"]
  utter_privacy_checkout: [text: "Compra de {total} em {date}, no nome de {name}, com o e-mail {email}"]
  utter_privacy_experience: [text: "Passeio {name} em {date}, com o e-mail {email} e os dados de quem vai"]
  utter_privacy_older: [text: "Outros {count} registros mais antigos"]
  utter_privacy_handoffs: [text: "Os resumos que passei pra equipe"]
  utter_privacy_fact: [text: "Anotei {fact}"]
  utter_privacy_shared: [text: "Parte disso também está em: {services}."]
  utter_privacy_retention: [text: "Depois de {days} dias sem conversa eu apago tudo, menos o registro dos pagamentos."]
  utter_privacy_rights: [text: "Se quiser, é só pedir pra *apagar meus dados*. Pra corrigir algo ou receber uma cópia completa, peça um atendente."]
  utter_privacy_ask: [text: "Posso apagar nossas mensagens e tudo o que guardo sobre você aqui. Não dá pra desfazer."]
  utter_privacy_ask_in_form: [text: "O que estamos preenchendo agora também se perde."]
  utter_privacy_confirm: [text: "Quer mesmo apagar? Responda *sim* ou *não*."]
  utter_privacy_needs_clear_yes: [text: "Como não dá pra desfazer, preciso de um *sim* bem claro."]
  utter_privacy_not_erased: [text: "Tudo bem, não apaguei nada."]
  utter_privacy_erased: [text: "Pronto, apaguei nossas mensagens e o que eu guardava sobre você."]
  utter_privacy_delayed: [text: "Registrei seu pedido, mas ainda não consegui apagar tudo. Vou seguir tentando até concluir."]
  utter_privacy_busy: [text: "Ainda estou enviando um cadastro ou uma reserva desta conversa, então não apaguei nada. Tente de novo daqui a um minuto."]
  utter_privacy_is_writing: [text: "O cliente está sendo respondido agora, então nada foi apagado. Tente de novo daqui a um minuto."]
  utter_privacy_unknown: [text: "Não há nada guardado sobre essa conversa."]
  utter_privacy_failed: [text: "Não foi possível apagar agora, porque o banco de dados está ocupado ou ilegível. Tente de novo."]
  utter_privacy_kept_stay: [text: "A reserva {id} continua valendo ({stay}). O contato fica guardado com ela só até a saída."]
  utter_privacy_kept_pix: [text: "O Pix da reserva {id} continua valendo ({stay}). Pra avisar do pagamento, o contato fica guardado até ele vencer ou, se for pago, até a saída."]
  utter_privacy_kept_lapsed: [text: "O Pix da reserva {id} ainda está sendo conferido no banco. O contato fica ligado a ele até o banco responder."]
  utter_privacy_kept_review: [text: "O pagamento da reserva {id} está em análise pela equipe. O contato fica ligado a ele até {date}."]
  utter_privacy_kept_payments: [text: "Por obrigação fiscal, fica o registro dos pagamentos: suíte, datas, valor e código da transação."]
  utter_privacy_kept_experience: [text: "O passeio já reservado não é cancelado por isso."]
  utter_privacy_kept_copies: [text: "O que está em {services} só a equipe pode apagar, e ela recebe um aviso pra isso."]
  utter_privacy_own_tracker_store: [text: "outro banco de conversas do negócio"]
  utter_privacy_staff_notice: [text: "Pedido de exclusão de dados (LGPD): o Balcão apagou o que guardava deste cliente."]
  utter_privacy_staff_copies: [text: "Falta a equipe apagar, no que a lei não mandar guardar: {copies}."]
  utter_privacy_staff_copy: [text: "{service} ({records})"]
  utter_privacy_record_hubspot: [text: "contato {record}"]
  utter_privacy_record_deal: [text: "negócio {record}"]
  utter_privacy_record_egestor: [text: "contato {record}"]
  utter_privacy_record_nuvemshop: [text: "rascunho de pedido {record}"]
  utter_privacy_record_ifriend: [text: "reserva {record}"]
  utter_privacy_record_chatwoot: [text: "conversa {record} e o contato dela"]
  utter_privacy_record_unknown: [text: "envio de {date}, sem número conhecido"]
