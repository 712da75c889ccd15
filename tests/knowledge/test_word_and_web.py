from __future__ import annotations

import pytest

from balcao.errors import ConfigurationError
from balcao.knowledge.reading import Folder
from tests.support.documents import FILES, answers_in, docx_of, rows_in

SITE = """<!doctype html><title>Lab</title><body class="has-sidebar">
<header><a href=/>Lab Vida</a></header><div class="cookie-banner">Usamos cookies. <button>Aceitar</button></div>
<div><a href=/1>Início</a> | <a href=/2>Exames</a> | <a href=/3>Contato</a></div>
<h1>Perguntas frequentes</h1>
<button aria-expanded=false>Precisa de jejum? <span>+</span></button>
<div style="display:none"><p>Só para <b>glicemia</b>,
de 8&nbsp;horas.</div>
<dl><dt>Coleta em casa<dd>Marque pelo <a href="https://wa.example/1">WhatsApp</a>.</dl>
<p hidden>Promoção antiga</p><!-- rever --><style>p { color: red }</style>
<p><strong>O que levar?</strong><br>Leve:</p><ol><li>Documento<li>Pedido</ol>
<footer>© 2027 Lab Vida</footer>"""


def test_a_word_document_reads_with_its_changes_accepted_and_its_bold_lines_as_headings():
    answers = answers_in(FILES / "clinic.docx")

    del answers["Preços"], answers["Preços, Clareamento"]
    assert answers == {
        "Vocês atendem convênio?": "Atendemos Amil e Bradesco.",
        "Formas de pagamento": "Pix, cartão e dinheiro. Parcelamos em 6 vezes.",
        "O que levar?": "- Documento\n- Carteirinha",
        "Preços, Limpeza": "Preços:\nTratamento: Limpeza; Preço Particular: R$ 180,00; Preço Convênio: R$ 40,00",
        "Atendem criança?": "A partir de 3 anos.",
    }


def test_a_word_document_with_no_styles_has_its_headings_told_by_their_shape(tmp_path):
    lines = ["Toalhas", "Trocamos todo dia.", "Silêncio", "Das 22h às 8h."]
    document = docx_of("".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines))
    assert answers_in(tmp_path / "a.docx", document) == {"Toalhas": "Trocamos todo dia.", "Silêncio": "Das 22h às 8h."}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_page_gives_its_content_and_its_folded_answers_without_the_site(tmp_path, encoding):
    assert answers_in(tmp_path / "a.htm", SITE.encode(encoding)) == {
        "Precisa de jejum?": "Só para glicemia, de 8 horas.",
        "Coleta em casa": "Marque pelo WhatsApp (https://wa.example/1).",
        "O que levar?": "Leve:\n\n1. Documento\n2. Pedido",
    }


def test_a_table_that_only_lays_out_a_page_has_no_rows(tmp_path):
    page = "<table><tr><td><img src=a.gif><td><h1>Horário</h1><p>Das 9h às 18h.</table>"
    assert answers_in(tmp_path / "a.html", page) == {"Horário": "Das 9h às 18h."}


def test_prices_that_only_a_style_sheet_parts_from_their_names(tmp_path):
    page = "<h2>Vacinas</h2><ul><li><span>Gripe</span><span>R$ 90</span><li><span>Tétano</span><span>R$ 50</span></ul>"
    assert rows_in(tmp_path / "a.html", page) == {
        "Gripe": "Vacinas:\nGripe: R$ 90",
        "Tétano": "Vacinas:\nTétano: R$ 50",
    }


def test_a_page_that_a_script_would_fill_gives_its_cause(tmp_path):
    with pytest.raises(ConfigurationError, match="a página não tem texto"):
        answers_in(tmp_path / "a.html", "<div id=root></div><script>start()</script>")


def test_the_folder_that_a_browser_saves_beside_a_page_is_passed_over(tmp_path):
    (tmp_path / "Dúvidas.html").write_text("<p>Abrimos às 9h.")
    (tmp_path / "Dúvidas_files").mkdir()
    for name in ("site.css", "anuncio.html"):
        (tmp_path / "Dúvidas_files" / name).write_text("Compre já.")
    folder = Folder(tmp_path)

    folder.read_changes()

    assert (list(folder.files), folder.problems) == (["Dúvidas.html"], [])
