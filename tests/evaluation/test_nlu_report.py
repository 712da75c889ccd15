import json
from pathlib import Path

import pytest

from balcao.errors import BalcaoError
from balcao.evaluation.nlu import Reading, report, report_benchmark

READINGS = {
    "same route": Reading("inform", 0.95, "neutral"),
    "at the threshold": Reading("request_human", 0.7, "neutral"),
    "unsure": Reading("request_human", 0.45, "neutral"),
    "wrong": Reading("cancel", 0.95, "furious"),
    "off topic": Reading("greet", 0.05, "neutral"),
    "rage": Reading("complain", 0.95, "furious"),
    "sulk": Reading("complain", 0.95, "upset"),
}


def written(folder: Path, *rows: dict[str, str]) -> Path:
    file = folder / "rows.jsonl"
    file.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return file


def lines_of(text: str) -> set[str]:
    return {" ".join(line.split()) for line in text.splitlines()}


def test_figures(tmp_path: Path) -> None:
    file = written(
        tmp_path,
        {"text": "same route", "intent": "book_suite"},
        {"text": "at the threshold", "intent": "request_human"},
        {"text": "unsure", "intent": "request_human"},
        {"text": "wrong", "intent": "deny", "sentiment": "neutral"},
        {"text": "off topic", "intent": "out_of_scope"},
        {"text": "rage", "sentiment": "furious"},
        {"text": "OLA!", "intent": "greet"},
    )
    assert lines_of(report(file, READINGS.__getitem__, 0.7, ["olá"])) >= {
        "Deixadas de fora por estarem no treino: 1",
        "Encaminhadas certo: 60,0% (3 de 5)",
        "Intenção exata, sem limiar: 50,0% (2 de 4)",
        "Rota certa, sem limiar: 75,0% (3 de 4)",
        "Erradas acima do limiar: 20,0% (1 de 5)",
        "Fora do assunto abaixo do limiar: 100,0% (1 de 1)",
        "Pedidos de atendente reconhecidos: 50,0% (1 de 2)",
        "1 deny -> cancel",
        "90%-100% 2 95,0% 50,0%",
        "Erro de calibração (ECE): 36,0%",
        "'wrong': deny -> cancel (95,0%)",
        "Calmas chamadas de furiosas: 20,0% (1 de 5)",
        "Furiosas reconhecidas: 100,0% (1 de 1)",
    }


def test_anger_labels_report_the_gate(tmp_path: Path) -> None:
    labels = {"rage": "anger", "sulk": "anger", "unsure": "no_anger"}
    file = written(tmp_path, *({"text": text, "label": label} for text, label in labels.items()))
    assert report(file, READINGS.__getitem__, 0.7, []).splitlines()[3:] == [
        "Raiva",
        "  Com raiva, chamadas de furiosas: 50,0% (1 de 2)",
        "  Com raiva, furiosas ou chateadas: 100,0% (2 de 2)",
        "  Sem raiva, chamadas de furiosas: 0,0% (0 de 1)",
        "  Sem raiva, furiosas ou chateadas: 0,0% (0 de 1)",
    ]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("{oops", "não é JSON"),
        ('["oi"]', "escreva um objeto"),
        ('{"text": 1, "intent": "greet"}', "escreva um objeto"),
        ('{"text": "oi"}', 'falta "intent"'),
        ('{"text": "oi", "intent": 3}', '"intent" deve ser um texto'),
        ('{"text": "oi", "sentiment": "angry"}', '"sentiment" deve ser um destes'),
    ],
)
def test_a_bad_row_is_named(tmp_path: Path, line: str, problem: str) -> None:
    file = tmp_path / "rows.jsonl"
    file.write_text(f'{{"text": "rage", "intent": "complain"}}\n\n{line}\n')
    with pytest.raises(BalcaoError, match=f"linha 3: {problem}"):
        report(file, READINGS.__getitem__, 0.7, [])


def test_a_missing_or_empty_file_is_an_error(tmp_path: Path) -> None:
    with pytest.raises(BalcaoError, match="Não consegui ler"):
        report_benchmark(tmp_path / "absent.jsonl")
    with pytest.raises(BalcaoError, match="nenhuma linha"):
        report_benchmark(written(tmp_path))


def test_a_benchmark_trains_on_train_and_scores_test(tmp_path: Path) -> None:
    rows = [
        ("train", "music", "toca uma música"),
        ("train", "music", "põe uma canção"),
        ("train", "light", "apaga a luz"),
        ("train", "light", "acende a lâmpada"),
        ("dev", "alarm", "acorda-me cedo"),
        ("test", "music", "toca outra canção"),
        ("test", "light", "acende a luz"),
        ("test", "alarm", "acorda-me cedo"),
    ]
    file = written(tmp_path, *({"split": split, "intent": intent, "text": text} for split, intent, text in rows))
    assert report_benchmark(file).splitlines()[:2] == [
        "rows.jsonl: 4 exemplos de treino, 3 de teste",
        "Intenção certa: 66,7% (2 de 3)",
    ]


def test_a_benchmark_row_needs_its_split(tmp_path: Path) -> None:
    with pytest.raises(BalcaoError, match=r'linha 1: .*"split"'):
        report_benchmark(written(tmp_path, {"text": "oi", "intent": "greet"}))
