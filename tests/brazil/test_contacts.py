import pytest

from balcao.brazil.documents import format_document, is_cnpj, is_cpf
from balcao.brazil.emails import attempts_in, valid_email
from balcao.brazil.phones import canonical, format_phone


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("554188880000", "5541988880000"),
        ("+55 (41) 98888-0000", "5541988880000"),
        ("041 98888 0000", "5541988880000"),
        ("55988880000", "5555988880000"),
        ("551130000000", "551130000000"),
        ("(20) 98888-0000", None),
        ("+1 415 555 2671", None),
        ("351912345678", None),
        ("BR.7001", None),
        ("Não informado", None),
    ],
)
def test_a_phone_has_one_canonical_form(written, number):
    assert canonical(written) == number


def test_a_phone_is_shown_without_the_country():
    assert [format_phone("5541988881001"), format_phone("551130000000")] == ["(41) 98888-1001", "(11) 3000-0000"]


def test_check_digits():
    assert all(map(is_cnpj, ["12.abc.345/01de-35", "ZZ.9X8.Y7W/0001-74", "11222333000181"]))
    assert not any(map(is_cnpj, ["12.ABC.345/01DE-36", "00.000.000/0000-00", "123.456.789-09"]))
    assert all(map(is_cpf, ["123.456.789-09", "012 345 678 90"]))
    assert not any(map(is_cpf, ["111.111.111-11", "123.456.789-00", "١٢٣٤٥٦٧٨٩٠٩"]))
    assert format_document("12abc34501de35") == "12.ABC.345/01DE-35"


def test_an_address_is_found_and_checked():
    found = attempts_in("é Ana.Lima@Caixa.com.br. ou teo@, ou cliente@example.com; insta @ana")
    assert [valid_email(each) for each in found] == ["ana.lima@caixa.com.br", None, None]
