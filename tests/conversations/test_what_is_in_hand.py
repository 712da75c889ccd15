"""Words that mean something only beside the order, the cart, the tour or the stay in hand."""

TRAVELLERS = ("Ana Lima 52998224725 01/02/1990 f", "Rui Lima 94580730224 02/03/1988 m")


def test_the_day_that_an_order_is_needed_books_no_suite(customer):
    customer.say("queria o rastreio do pedido 1043 mariana@caixademo.com.br")
    customer.say("e chega qnd? preciso pra sexta").has("1043").lacks("suíte", "sexta")


def test_leaving_is_of_the_stay(customer):
    customer.say("stilo sabado 23h", "pernoite. sai q horas?").has("às 11:00").lacks("loja")


def test_a_total_before_its_sizes_is_no_size(customer):
    customer.say("tem camiseta", "quero 2 uma M e uma G").has("1x Camiseta Proteção UV (M)", "R$ 179,80")


def test_the_carts_sum_goes_beside_the_rule_on_freight(customer):
    customer.say("quero uma mochila", "qnt falta pro frete gratis").has("R$ 199,00", "somam *R$ 189,00*")


def test_other_products_are_those_not_yet_seen(customer):
    customer.say("o q vcs tem na loja?", "me mostra os outros produtos").has("Bandana").lacks("Mochila")


def test_a_product_that_was_asked_about_is_the_one_meant(customer):
    customer.say("o q vcs tem na loja?")
    customer.send("gostei da mochila cabe notebook?")
    customer.say("vou levar ela e uma camiseta P").has("1x Mochila", "R$ 278,90")


def test_a_tours_total_is_told_before_the_travellers(customer):
    customer.say("quero a escuna em paraty domingo 14h 2 adultos", "sem almoço")
    customer.say("antes me fala qnt fica tudo").has("R$ 260,00").lacks("R$ 190,00")


def test_a_change_takes_its_value_from_the_remark_beside_it(customer):
    customer.say("quero a escuna em paraty domingo 14h 2 adultos", "sem almoço", "ana@caixademo.com.br", *TRAVELLERS)
    customer.say("ah meu marido quer com almoço, muda ai").has("Com almoço", "R$ 380,00")


def test_the_day_of_a_trip_goes_with_the_search_for_a_tour(demo, customer):
    reply = customer.say(f"vou pro rio dia {demo.day(10)} com minha mae, tem algum passeio tranquilo?")
    reply.has(demo.day(10), "Museu").lacks("Paraty")


def test_rio_is_a_city_in_its_state(customer):
    customer.say("quero me cadastrar", "Carla Souza 52998224725 carla@caixademo.com.br")
    customer.say("rua das laranjeiras 210 laranjeiras rio rj 22240-003").has("Cidade: Rio de Janeiro")


def test_the_reason_for_a_change_of_size_is_no_size(customer):
    customer.say("tem tenis", "quero o 41", "troca pro 42 q a forma deve ser pequena").has("(42)").lacks("pequena")


def test_whom_a_gift_is_for_is_no_product(customer):
    customer.say("queria um presente pro meu marido ate uns 150 reais").has("Camiseta").lacks("Mochila")


def test_a_card_is_not_taken_for_the_pixs_deadline(customer):
    customer.book("stilo sabado 23h pernoite")
    customer.say("da pra pagar no cartao em vez do pix?").has("só consigo receber por Pix|só por Pix|só Pix").lacks(
        "vale até"
    )


def test_settling_for_another_size_takes_it(customer):
    customer.say("tem tenis 38?", "pode ser o 39 entao, qto fica o frete pra niteroi").has("1x Tênis Trilha Preto (39)")
