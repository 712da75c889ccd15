"""Looking up an order."""


def test_no_call_is_made_until_a_real_address_is_typed(demo, customer):
    customer.say("onde anda o pedido 1043?", "usa o email do meu cadastro").has("digitado")
    customer.say("teste@teste.com").has("exemplo")
    assert demo.calls("GET", "/orders") == []
    customer.say("Mariana@caixademo.com.br").has("1043", "pago", "BB987654326BR")


def test_the_owner_of_several_orders_chooses_and_types_the_address_once_a_sitting(demo, customer):
    customer.phone = "554894440005"
    customer.say("meus pedidos", "olga.reis@caixademo.com.br").has("1. Pedido 871", "2. Pedido 987")
    customer.say("o mais recente").has("Pacote 1 de 2", "https://rastreio.example/DD444555668BR", "Pacote 2 de 2")
    customer.say("e o outro pedido?", "1").has("871", "entregue")
    demo.wait(hours=2)
    customer.say("cadê minha encomenda").has("e-mail").lacks("871")


def test_restarting_forgets_the_address_but_not_the_attempts(customer):
    customer.say("rastrear pedido", "ana@caixademo.com.br", "1040", "1041").has("Não encontrei")
    customer.say("reiniciar", "status do pedido 1042").has("e-mail").lacks("AA123456785BR")
    customer.is_handed_off("caio@caixademo.com.br", "invalid_data", "tentativas").lacks("1044")


def test_a_wrong_address_reads_like_a_wrong_phone(customer, other_customer):
    known = customer.say("rastrear pedido", "ana@caixademo.com.br").text
    unknown = other_customer.say("rastrear pedido", "bia@caixademo.com.br").text
    assert known == unknown.replace("bia@", "ana@")


def test_a_corrected_address_keeps_the_number(customer):
    customer.say("pedido 1044, email ciao@caixademo.com.br").has("Não encontrei")
    customer.say("errei, é caio@caixademo.com.br").has("pendente")


def test_a_question_in_the_middle_costs_no_second_look_up(demo, customer):
    customer.say("rastrear pedido", "ana@caixademo.com.br", "tem mochila?").has("R$ 189,00", "número do pedido")
    customer.say("meu telefone é (31) 98888-0001").has("número do pedido").lacks("AA123456785BR")
    assert len(demo.calls("GET", "/orders")) == 1


def test_an_upset_customer_gets_the_status_and_then_a_person(customer):
    customer.say("minha encomenda tá atrasada, tô bem chateada").has("Sinto muito", "e-mail")
    customer.say("teodoro@caixademo.com.br, pedido 934").has("atraso", "EE777888991BR", "equipe")
    customer.is_handed_off("sim", "needs_person", "pedido 934")


def test_someone_without_the_number_is_offered_a_person(customer):
    customer.say("rastrear pedido", "ana@caixademo.com.br", "não sei o número").has("equipe")
    customer.is_handed_off("sim", "needs_person", "ana@caixademo.com.br")


def test_a_question_about_what_is_asked_for_is_explained(customer):
    customer.say("rastrear pedido", "pq precisa do email?").has("confirmo que ela é sua").lacks("contrato")
    customer.say("ana@caixademo.com.br", "onde vejo o número?").has("e-mail de confirmação")


def test_a_request_for_a_person_is_not_taken_for_an_address(customer):
    customer.say("rastrear pedido", "atendente@caixademo.com.br").has("número")
    customer.is_handed_off("quero falar com um atendente, meu email é ana@caixademo.com.br", "requested")


def test_cancelling_never_seems_to_cancel_the_purchase(customer):
    customer.say("rastrear pedido", "cancela").has("nenhum pedido foi alterado").lacks("cancelei")
    customer.say("rastrear pedido", "quero cancelar o pedido").has("equipe").lacks("cancelei")
    customer.is_handed_off("sim", "needs_person")


def test_a_booking_is_parked_for_an_order_and_resumed(at_summary):
    at_summary.say("cadê meu pedido 1044?", "sim", "caio@caixademo.com.br").has("pendente", "retomar")
    at_summary.say("sim").is_summary("Alexa", "R$ 105,00")


def test_an_outage_after_the_match_is_not_a_missing_order(demo, customer):
    demo.fault("down", "nuvemshop", path="/orders/")
    customer.is_handed_off("pedido 1042, ana@caixademo.com.br", "api_failure", "1042").lacks("encontr")


def test_a_pending_order_gets_the_way_to_pay_it(customer):
    link = "https://pagamentos.example/boleto/7c1e9b"
    customer.say("preciso do boleto do pedido 1046, nina@caixademo.com.br").has(link).lacks("lojista")
    customer.say("como pago?").has(link)


def test_an_expired_pix_is_not_sent_and_the_team_is_offered(customer):
    customer.say("o pix da minha compra venceu, gera outro", "caio@caixademo.com.br, 1044").has("equipe").lacks("http")
    customer.is_handed_off("sim", "needs_person", "pedido 1044")


def test_an_exchange_reaches_the_team_with_the_order_and_the_reason(customer, other_customer):
    customer.say("pedido 1042, ana@caixademo.com.br")
    customer.is_handed_off("quero trocar", "needs_person", "pedido 1042", "Tênis").has("motivo").lacks("número")
    customer.is_handed_off("ficou apertado", "needs_person", "pedido 1042", "ficou apertado")
    other_customer.is_handed_off("o pedido 1043 veio rasgado", "needs_person", "1043", "rasgado").lacks("Pra adiantar")
