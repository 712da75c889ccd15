from decimal import Decimal

import pytest

from balcao.conversation_tests.reading import read_scripts
from balcao.errors import ConfigurationError
from tests.support.demo import ROOT

SAMPLE = """- name: ação
  steps:
    - say: "às 21h, não é?"
      has: ["R$ 9,90"]
"""


@pytest.fixture
def read(tmp_path):
    def reading(text, encoding="utf-8"):
        (tmp_path / "minha.yml").write_bytes(text.encode(encoding))
        return [script.conversation for script in read_scripts([tmp_path])]

    return reading


def with_step(*lines):
    return "- name: a\n  steps:\n    - " + "\n      ".join(lines) + "\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_any_editor_gives_the_same_conversation(read, encoding, line_end):
    (conversation,) = read(SAMPLE.replace("\n", line_end), encoding)
    step = conversation.steps[0]
    assert (conversation.name, step.say, step.has) == ("ação", "às 21h, não é?", ["R$ 9,90"])


@pytest.mark.parametrize("said", ["21:00", "no", "sim", "1.200", "012", "2027-03-11", "1e3"])
def test_yaml_guesses_nothing(read, said):
    step = read(with_step(f"say: {said}", f"has: [{said}]"))[0].steps[0]
    assert (step.say, step.has) == (said, [said])


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("silent: Sim", True),
        ("silent: não", False),
        ("silent: maybe", "maybe"),
        ("handoff: Talvez", "maybe"),
        ("image: sim", True),
        ("wait: 1,5", 1.5),
        ("unprompted: confirmada", ["confirmada"]),
        ("handoff: sim", []),
        ("handoff: no", None),
        ("handoff: anger", ["anger"]),
        ("has: R$ 9,90", ["R$ 9,90"]),
        ("has: “sábado”", ["sábado"]),
        ("pix: 130", Decimal("130.00")),
        ("pix: R$ 1.300,50", Decimal("1300.50")),
        ("sender: +55 (11) 91234-5678", "5511912345678"),
    ],
)
def test_values_as_people_write_them(read, line, value):
    assert getattr(read(with_step("say: oi", line))[0].steps[0], line.split(":")[0]) == value


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["say: oi", "hass: [a]"], 'linha 4: a chave "hass" não existe aqui. Escreva has'),
        (["say: oi", "say: tchau"], 'linha 4: "say" aparece duas vezes'),
        (["say: oi", "has: [R$ 9,90]"], "linha 4: a vírgula parte o número"),
        (["say: oi", 'has: ["a|"]'], "linha 4: has: um texto vazio"),
        (["say: pedido #1042"], "linha 3: o que vem depois de #"),
        (["{say: oi, tudo bem}"], 'linha 3: "tudo bem" está sem valor'),
        (["has: [a]"], "linha 3: has está em um passo sem say"),
        (["say: oi", "pix: muito"], "linha 4: pix: não é um valor"),
        (["say: oi", "silent: quieto"], "linha 4: silent: o valor não serve"),
        (["fault: {service: banco, mode: down}"], "linha 3: service: o valor não serve"),
        (["calls: {count: 1}"], "linha 3: service: está faltando"),
        (['say: "oi', "has: [a]"], "linha 3: o YAML está malformado"),
        (["só um texto"], "linha 3: steps: o valor não serve"),
        (["say: &a [*a]"], "há listas demais"),
    ],
)
def test_a_mistake_is_named_with_its_place(read, lines, told):
    with pytest.raises(ConfigurationError) as refusal:
        read(with_step(*lines))
    assert f"minha.yml, {told}" in str(refusal.value)


def test_the_mistakes_of_all_files_come_at_once(tmp_path):
    (tmp_path / "a.yml").write_text("- name: a\n- steps: [say: oi]\n")
    (tmp_path / "b.YAML.txt").write_text("#" * 2**21)
    with pytest.raises(ConfigurationError) as refusal:
        read_scripts([tmp_path, tmp_path / "c.yml"])
    told = [line.removeprefix(f"- {tmp_path}/").split(". ")[0] for line in str(refusal.value).splitlines()[1:]]
    assert told == [
        "a.yml, linha 1: steps: está faltando",
        "a.yml, linha 2: name: está faltando",
        "b.YAML.txt, tem mais de 1 MB",
        "c.yml, não existe.",
    ]


def test_the_acceptance_files_are_read_as_they_are():
    folder = ROOT / "tests/acceptance/conversations"
    assert len(read_scripts([folder])) == sum(file.read_text().count("- name:") for file in folder.glob("*.yml"))
