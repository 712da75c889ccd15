from __future__ import annotations

from pathlib import Path

import pytest

from balcao.knowledge.articles import PASSAGE_CHARACTERS, Passage, sentences
from balcao.knowledge.reading import Folder, read_articles

MARKDOWN = """---
id: garagem
pacote: Hóspedes
perguntas:
  - Onde deixo o carro?
---

# Estacionamento

É **gratuito**. Veja o [mapa](https://exemplo.example/m). <!-- rever em maio -->

## Preços para visitantes

| Veículo | Hora |
|---|---|
| Moto | R$ 5,00 |
"""


def passages_of(path: Path, text: str, encoding: str = "utf-8") -> list[Passage]:
    path.write_bytes(text.encode(encoding))
    return [passage for article in read_articles(path) for passage in article.passages()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_markdown_gives_its_fields_and_plain_sections(tmp_path: Path, encoding: str) -> None:
    first, second = passages_of(tmp_path / "a.md", MARKDOWN.replace("\n", "\r\n"), encoding)

    text = "É gratuito. Veja o mapa (https://exemplo.example/m)."
    assert first == Passage("garagem", "garagem", "Estacionamento", text, ("Onde deixo o carro?",), "hospedes")
    assert second.reference == "garagem#precos-para-visitantes/moto"
    assert second.text == "Preços para visitantes:\nVeículo: Moto; Hora: R$ 5,00"


def test_a_bare_text_is_named_after_its_file(tmp_path: Path) -> None:
    (passage,) = passages_of(tmp_path / "taxa_de_rolha.txt", "Cobramos R$ 45,00.")
    assert (passage.article, passage.title, passage.text) == ("taxa_de_rolha", "taxa de rolha", "Cobramos R$ 45,00.")


def test_questions_in_a_text_head_their_answers_and_lists_stay_whole(tmp_path: Path) -> None:
    text = "Perguntas frequentes\n\nP: Tem sauna?\nR: Sim, seca.\n2. O que levar?\nToalha\nChinelo\nTouca\n"
    passages = passages_of(tmp_path / "faq.txt", text)
    assert [(p.title, p.text) for p in passages] == [
        ("Tem sauna?", "Sim, seca."),
        ("O que levar?", "Toalha\nChinelo\nTouca"),
    ]


@pytest.mark.parametrize("name", ["aviso.md", "aviso.txt"])
def test_an_answer_that_ends_in_a_question_is_not_lost(tmp_path: Path, name: str) -> None:
    (passage,) = passages_of(tmp_path / name, "Fechamos em julho.\n\nFicou com alguma dúvida?\n")
    assert passage.text == "Fechamos em julho.\n\nFicou com alguma dúvida?"


def test_questions_in_a_row_share_an_answer(tmp_path: Path) -> None:
    (passage,) = passages_of(tmp_path / "faq.txt", "Tem sauna?\nA sauna é seca?\nSim, seca.\n")
    assert (passage.title, passage.questions, passage.text) == ("Tem sauna?", ("A sauna é seca?",), "Sim, seca.")


def test_a_long_text_is_cut_between_sentences(tmp_path: Path) -> None:
    text = " ".join(f"A regra número {number} vale para todos os hóspedes." for number in range(40))
    passages = passages_of(tmp_path / "regras.md", text)
    assert " ".join(passage.text for passage in passages) == text
    assert all(len(passage.text) <= PASSAGE_CHARACTERS and passage.text.endswith(".") for passage in passages)


def test_abbreviations_and_prices_do_not_end_a_sentence() -> None:
    assert sentences("Fica na Av. Brasil. Custa R$ 1.200,00.") == ["Fica na Av. Brasil. ", "Custa R$ 1.200,00."]


def test_a_folder_names_each_bad_file_and_keeps_the_rest(tmp_path: Path) -> None:
    (tmp_path / "contratos").mkdir()
    files = {"contratos/prazo.md": "Um ano.", "prazo.txt": "Outro.", "tabela.xlsx": "x", "carta.doc": "x"}
    for name, text in {**files, "ruim.md": "---\ntitulo: a: b\n---\nOi.", "~$tabela.xlsx": "x", ".oculto": "x"}.items():
        (tmp_path / name).write_text(text)
    folder = Folder(tmp_path)

    assert folder.read_changes()

    assert [(article.id, article.package) for article in folder.articles] == [("prazo", "contratos")]
    assert [problem.split(". ")[0] for problem in folder.problems] == [
        "carta.doc: não leio esse formato",
        'prazo.txt: o id "prazo" já é de contratos/prazo.md',
        "ruim.md: o cabeçalho entre --- está malformado",
        "tabela.xlsx: a planilha está danificada ou tem senha",
    ]
    assert not folder.read_changes()


def test_markdown_keeps_a_multiplication_and_what_only_looks_like_a_tag(tmp_path):
    (tmp_path / "a.md").write_text("# Preços\n\nSão 2*15 ou 3*12, com **desconto**. Mande <seu nome><br>hoje.")
    (article,) = read_articles(tmp_path / "a.md")
    assert article.sections[0].text == "São 2*15 ou 3*12, com desconto. Mande <seu nome> hoje."


@pytest.mark.parametrize("heading", ["#\u00a0Gatos", "#\u202fGatos", "\u200b# Gatos", "#Gatos", "##Gatos"])
def test_a_heading_may_have_any_space_after_its_mark_or_none(tmp_path: Path, heading: str) -> None:
    (passage,) = passages_of(tmp_path / "a.md", f"{heading}\n\nAceitamos.\n\n#VemPraCá")
    assert (passage.title, passage.text) == ("Gatos", "Aceitamos.\n\n#VemPraCá")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_question_inside_an_answer_does_not_cut_it(tmp_path, gap):
    text = f"Lavamos por R$ 8,00.{gap}Tem pressa?\nNesse caso são R$ 16,00."
    (tmp_path / "servicos.md").write_text(f"# Roupa\n\n{text}\n\n# Sauna\n\nAbre às 16h.", "utf-8")
    (article,) = read_articles(tmp_path / "servicos.md")
    assert [section.text for section in article.sections] == [text, "Abre às 16h."]


def test_only_long_text_that_answers_no_question_is_prose(tmp_path):
    long = "O regulamento vale para todos os hóspedes. " * 9
    (tmp_path / "a.md").write_text(f"# Regras\n\n{long}\n\n# Pode fumar?\n\n{long}\n\n# Sauna\n\nAbre às 16h.", "utf-8")
    (tmp_path / "b.csv").write_text(f"Pergunta;Resposta\nregras da casa;{long}", "utf-8")
    passages = [passage for name in ("a.md", "b.csv") for passage in read_articles(tmp_path / name)[0].passages()]
    assert [passage.is_prose for passage in passages] == [True, False, False, False]
