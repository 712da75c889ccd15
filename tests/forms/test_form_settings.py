"""`forms:` in business.yml, and how a mistake in it is told."""

import pytest

from balcao.business import read_business
from balcao.errors import ConfigurationError
from balcao.skills.forms.draft import forms_of

GOOD = "title: Retorno, examples: [me liga], fields: {nome: {label: Nome}}, team: vendas"


@pytest.fixture
def read(tmp_path):
    def read(forms, skills="knowledge: true"):
        file = tmp_path / "business.yml"
        file.write_text(f"business: {{name: Sol, assistant: Bia}}\nskills: {{{skills}}}\nforms: {forms}\n")
        return read_business(file)

    return read


def one(*changes):
    return f"{{a: {{{GOOD.replace(*changes) if changes else GOOD}}}}}"


def test_writing_a_form_switches_the_skill_on_unless_it_is_switched_off(read):
    assert read(one()).enabled_skills == {"forms", "knowledge"}
    assert read(one(), "forms: false").enabled_skills == read("").enabled_skills == {"knowledge"}
    assert forms_of(read(one()))["a"].fields["nome"].required


@pytest.mark.parametrize(
    ("forms", "told"),
    [
        (f"[{{{GOOD}}}]", "forms: o formato não é esse. Escreva um nome para cada formulário"),
        ("{a: retorno}", "forms.a: o valor não serve. Escreva um nome para cada"),
        (f"{{meu pedido: {{{GOOD}}}}}", 'forms: o nome "meu pedido" só pode ter letras'),
        (f"{{a: {{{GOOD}}}, b: {{{GOOD}}}}}", 'forms: dois formulários se chamam "Retorno"'),
        (f"{{a: {{{GOOD}}}, b: {{{GOOD.replace('Retorno', 'B')}}}}}", 'a frase "me liga" aparece duas vezes'),
        (one("title: Retorno, ", ""), "forms.a.title: está faltando. Escreva o nome que o cliente vê"),
        (one("title", "titel"), "forms.a.titel: essa chave não existe. Escreva title"),
        (one("[me liga]", "[]"), "forms.a.examples: a lista está vazia. Escreva de 1 a 20 frases"),
        (one("[me liga]", "[assunto: ligar]"), "forms.a.examples: uma frase com dois-pontos precisa de aspas"),
        (one("{nome: {label: Nome}}", "{}"), "forms.a.fields: a lista está vazia. Escreva de 1 a 12 dados"),
        (one("{nome: {label: Nome}}", "[nome]"), "forms.a.fields: o formato não é esse. Escreva de 1 a 12 dados"),
        (one("Nome}", "Nome}, b: {label: nome}"), 'forms.a.fields: dois dados se chamam "Nome"'),
        (one("Nome}", "Nome, kind: data}"), "forms.a.fields.nome.kind: o valor não serve. Escreva text, number"),
        (one("Nome}", "Nome, kind: choice}"), "forms.a.fields.nome.options: está faltando. Escreva de 2 a 10"),
        (one("Nome}", "Nome, past: true}"), "forms.a.fields.nome.past: só um dia pode ter passado"),
        (one(", team: vendas", ""), "forms.a.webhook: o formulário precisa de team, de webhook ou dos dois"),
        (one("team: vendas", "webhook: 'http://erp.example'"), "forms.a.webhook: o endereço não serve"),
        (one("team: vendas", "webhook: 'https://ana:senha@erp.example'"), "forms.a.webhook: o endereço não serve"),
        (one("team: vendas", "team: vendas, secret: abc"), "forms.a.secret: essa chave não existe"),
    ],
)
def test_a_mistake_names_its_key_and_what_to_write(read, forms, told):
    with pytest.raises(ConfigurationError) as refusal:
        read(forms)
    assert told in str(refusal.value)
    assert "None" not in str(refusal.value)
