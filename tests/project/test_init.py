import re
from pathlib import Path

import pytest
from dotenv import dotenv_values

from balcao.business import read_business
from balcao.cli import terminal
from balcao.cli.main import main
from balcao.cli.training import model_path
from balcao.cli.welcome import welcome
from balcao.conversation_tests.reading import read_scripts
from balcao.project.creating import SKILLS
from tests.support.demo import ROOT

WORDS_OF = {
    "suites": "su[ií]te|pix|inter_",
    "registration": "cadastro|hubspot|egestor",
    "store": "loja|pedido|nuvemshop",
    "experiences": "passeio|ifriend",
    "forms": "formul[aá]rio|forms",
}
KEY_OF = {
    "forms": "FORMS_WEBHOOK_SECRET",
    "suites": "INTER_CLIENT_ID",
    "registration": "EGESTOR_PERSONAL_TOKEN",
    "store": "NUVEMSHOP_TOKEN",
    "experiences": "IFRIEND_TOKEN",
    "knowledge": "# LLM_MODEL",
}


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_no_flags_and_no_terminal_make_a_faq(tmp_path, capsys):
    assert main(["init", str(tmp_path / "padaria-do-zé")]) == 0
    business = read_business(tmp_path / "padaria-do-zé/business.yml")
    assert (business.business.name, business.enabled_skills) == ("Padaria Do Zé", {"knowledge"})
    assert business.privacy.retention_days == 365
    assert "balcao demo" in capsys.readouterr().out


def test_a_terminal_is_asked_what_the_flags_left_out(tmp_path, monkeypatch):
    answers = iter(["Loja e dúvidas", "Pet Feliz"])
    monkeypatch.setattr(terminal, "is_interactive", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _question: next(answers))
    assert main(["init", str(tmp_path), "--assistant", "Luna"]) == 0
    business = read_business(tmp_path / "business.yml")
    assert (business.business.name, business.business.assistant) == ("Pet Feliz", "Luna")
    assert business.enabled_skills == {"store", "knowledge"}


def test_a_terminal_may_name_a_starting_point(tmp_path, monkeypatch):
    monkeypatch.setattr(terminal, "is_interactive", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _question: "Serviço")
    assert main(["init", str(tmp_path), "--name", "Ar Bom", "--assistant", "Luna"]) == 0
    assert read_business(tmp_path / "business.yml").enabled_skills == {"registration", "knowledge"}
    assert (tmp_path / "knowledge/garantia.md").exists()


@pytest.mark.parametrize(
    ("name", "skill"), [("motel", "suites"), ("Pousada", "suites"), ("store", "store"), ("serviços", "registration")]
)
def test_a_starting_point_has_the_keys_of_its_own_skill(tmp_path, name, skill):
    assert main(["init", str(tmp_path), "--template", name, "--name", 'Bar "do" Zé']) == 0
    business = read_business(tmp_path / "business.yml")
    assert (business.business.name, business.enabled_skills) == ('Bar "do" Zé', {skill, "knowledge"})
    keys = (tmp_path / ".env").read_text()
    assert {each for each, key in KEY_OF.items() if f"\n{key}=" in keys} == {skill, "knowledge"}


@pytest.mark.parametrize("skill", SKILLS)
def test_a_project_has_its_own_skill_and_names_no_other(tmp_path, skill):
    assert main(["init", str(tmp_path), "--skills", skill, "--name", "Aurora"]) == 0
    business = read_business(tmp_path / "business.yml")
    assert business.enabled_skills == {skill}
    assert len(read_scripts([tmp_path / "conversations"])) > 2
    owners_files = [(tmp_path / name).read_text() for name in ("business.yml", ".env", "conversations/exemplo.yml")]
    text = "\n".join([*owners_files, welcome(business, Path("knowledge-of-nobody"))])
    assert f"\n{KEY_OF[skill]}=" in text
    assert [other for other, words in WORDS_OF.items() if other != skill and re.search(words, text, re.I)] == []


@pytest.mark.parametrize("name", ['Bar "do" Zé: #1', "{{ 7 * 7 }}", "no", "21:00", "Cão & Gato 🐶", "a\\b"])
def test_a_name_stays_as_written(tmp_path, name):
    assert main(["init", str(tmp_path), "--name", name]) == 0
    assert read_business(tmp_path / "business.yml").business.name == name


def test_the_keys_are_private_and_the_password_is_new(project, tmp_path):
    main(["init", str(tmp_path / "other"), "--demo"])
    first, second = (dotenv_values(each / ".env")["BALCAO_DESK_PASSWORD"] for each in (project, tmp_path / "other"))
    assert first != second
    assert len(first) >= 16
    assert (project / ".env").read_text().count("BALCAO_DESK_PASSWORD") == 1
    assert (project / ".env").stat().st_mode & 0o777 == 0o600
    assert ".env" in (project / ".gitignore").read_text().split()


def test_the_demo_business_is_the_checkouts(tmp_path):
    assert main(["init", str(tmp_path), "--demo"]) == 0
    assert read_business(tmp_path / "business.yml") == read_business(ROOT / "business.yml")
    assert sorted(contents(tmp_path / "knowledge").values()) == sorted(contents(ROOT / "knowledge").values())


def test_a_project_uses_the_checkouts_model(project, monkeypatch):
    its_own = model_path()
    monkeypatch.chdir(ROOT)
    assert its_own == model_path()


@pytest.mark.parametrize("name", [".env", "business.yml", "data/clientes.yml", "knowledge"])
def test_nothing_is_overwritten(tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("meu")
    assert main(["init", str(tmp_path)]) == 1
    assert f"já existe {name.split('/')[0]}." in capsys.readouterr().err
    assert contents(tmp_path) == {tmp_path / name: b"meu"}


def test_answers_that_are_already_there_give_the_chats_example(tmp_path):
    (tmp_path / "knowledge").mkdir()
    (tmp_path / "knowledge/faq.csv").write_text("Pergunta;Resposta\nFazem tosa?;Fazemos.\n")
    assert main(["init", str(tmp_path)]) == 0
    assert "  Fazem tosa?\n" in welcome(read_business(tmp_path / "business.yml"), tmp_path / "knowledge")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--skills", "store,pizza"], 'não conheço "pizza"'),
        (["--skills", ","], "está vazio"),
        (["--name", "x" * 61], "--name: escreva o nome do negócio"),
        (["--assistant", "  "], "--assistant: escreva"),
        (["--demo", "--skills", "store"], "sem --skills"),
        (["--demo", "--template", "motel"], "--template"),
        (["--template", "motel", "--skills", "store"], "sem --skills"),
        (["--template", "padaria"], 'não conheço "padaria". Escreva motel, pousada'),
    ],
)
def test_a_bad_flag_writes_nothing(tmp_path, capsys, flags, cause):
    assert main(["init", str(tmp_path / "new"), *flags]) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "new").exists()
