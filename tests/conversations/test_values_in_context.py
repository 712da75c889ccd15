"""A value is read with what was said before and beside it."""


def test_the_night_from_one_day_to_the_next_arrives_on_the_second_at_dawn(customer):
    customer.say("alexa de sexta pra sábado, chego 1 da manhã, 4 horas").is_summary("sábado", "01:00")


def test_the_same_time_leaves_the_hours_to_the_period(customer):
    customer.say("alexa sábado 22h", "melhor a stilo, mesmo horário, 4h").is_summary("Stilo", "22:00", "4 horas")


def test_a_total_is_not_added_to_the_party(customer):
    customer.say("quero a escuna com almoço sábado, 4 pessoas", "vai mais um, somos 5").has("5 pessoas")


def test_a_pick_from_the_price_list_keeps_the_day_and_the_time(customer):
    customer.say("quais os preços?", "a de 60, sexta às 3 da tarde").has("Stilo", "sexta", "15:00")


def test_comparing_two_suites_chooses_neither(customer):
    customer.send("quero um pernoite sábado, qual a diferença da alexa pra stilo?").has("Hidromassagem")


def test_breakfast_is_no_time_of_day(at_summary):
    assert at_summary.say("pode, tem café de manhã?").code


def test_a_tour_stays_the_subject_when_the_team_is_asked_about_it(customer):
    assert customer.send("a trilha da pedra bonita tem banheiro?").handoff
    assert "suíte" not in customer.send("tem vaga domingo?").text
