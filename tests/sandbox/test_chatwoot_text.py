"""What Liquid and CommonMark do to a message on its way through the Chatwoot stand-in."""

from __future__ import annotations

import pytest

from balcao.sandbox.chatwoot.liquid import evaluate
from balcao.sandbox.chatwoot.markdown import for_whatsapp
from balcao.services.chatwoot.text import inert
from tests.support.bank import COB, TERMS, sign_in
from tests.support.sandbox import Sandbox


@pytest.mark.parametrize(
    ("sent", "stored"),
    [
        ("Oi, {{ contact.name }}{{senha}}!", "Oi, Ana!"),
        ("""{{ "{{" }} x }} {{ '{%' }} {{ 12 }}""", "{{ x }} {% 12"),
        ('{{ "}}" }}', '" }}'),
        ("a {{- 'b' -}} c", "abc"),
        ("{% raw %}{{ a }} {% if %} {{{% endraw %}", "{{ a }} {% if %} {{"),
        ("a{% comment %}b{% endcomment %}c{% assign d = 1 %}", "ac"),
        ("`{{ a }}` {{ a }}", "`{{ a }}` "),
        ("```\n{{ a }}\n```", "```\n{{ a }}\n```"),
    ],
)
def test_liquid_is_evaluated_outside_backticks(sent: str, stored: str) -> None:
    assert evaluate(sent) == stored


@pytest.mark.parametrize(
    "sent", ["{{ a }} {{", "{{ a }} {% b %}", "{% if a %}b", "{% raw %}a", "{% raw %}`a`{% endraw %}"]
)
def test_bad_liquid_leaves_the_whole_text_as_sent(sent: str) -> None:
    assert evaluate(sent) == sent


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        ("**a** *b* _c_", "*a* _b_ _c_"),
        ("[loja](https://a.example/é) <https://b.example>", "https://a.example/é https://b.example"),
        ("# Título\ntexto", "Título\ntexto"),
        ("use `a*b*`", "use `a*b*`"),
        ("```\na*b*\n```", "a*b*"),
        ("a <b> \\* &amp;", "a  * &"),
        ("Opções:\n1. a\n2. b\n\nQual?", "Opções:\n1. a\n2. b\n\nQual?"),
        ("* a\n* b", "- a\n- b"),
        ("> a", "> a"),
    ],
)
def test_markdown_becomes_whatsapp_text(sent: str, shown: str) -> None:
    assert for_whatsapp(sent) == shown


def test_a_fence_after_a_blank_line_leaks_backticks() -> None:
    assert "`" in for_whatsapp("Pague:\n\n```\ncodigo\n```")


async def test_a_pix_code_survives_only_in_a_fence(sandbox: Sandbox) -> None:
    code = (await (await sign_in(sandbox)).put(COB, json=TERMS)).json()["pixCopiaECola"]
    assert for_whatsapp(code) != code
    assert for_whatsapp(evaluate(f"```\n{code}\n```")) == code


def test_a_multiplication_is_not_taken_for_emphasis():
    assert for_whatsapp(inert("2*15 reais ou 3*12")) == "2∗15 reais ou 3∗12"
