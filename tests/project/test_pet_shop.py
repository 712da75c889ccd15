"""A new business from `balcao init` to `balcao test`, as its owner would go."""

import os
import shutil
import subprocess
from functools import partial

import pytest

from balcao.language.pretrained import ENCODER, converted_model
from balcao.project.model_cache import cache_beside, copy_or_train
from tests.support.demo import BALCAO, ROOT, free_ports

OWN = """
- name: responde pela planilha
  steps:
    - say: vcs fazem tosa?
      has: [hora marcada, "https://pet.example/tosa"]
- name: preço antigo
  steps:
    - say: oi
      has: Pet
      lacks: [suíte, passeio, cadastro]
    - say: quanto custa o banho?
      has: ["R$ 45,00"]
"""


@pytest.mark.system
def test_a_new_business_plays_its_own_conversations(project, model, tmp_path):
    copy_or_train(tmp_path / model.name, cache_beside(converted_model(ENCODER)), partial(shutil.copy, model))
    (project / "knowledge/respostas.csv").write_text(
        "Pergunta;Resposta\nVocês fazem tosa?;Fazemos tosa com hora marcada: https://pet.example/tosa\n"
        "Quanto custa o banho?;O banho custa R$ 50,00.\n",
        encoding="cp1252",
    )
    (project / "conversations/minhas.yml").write_text(OWN, encoding="utf-16")
    with (project / ".env").open("a") as keys:
        keys.write("LLM_MODEL=set-in-part-so-it-would-fail\n")

    command = [*BALCAO, "test", "--port", str(free_ports())]
    variables = {"PYTHONPATH": str(ROOT), "DATABASE_URL": "would fail", "REDIS_URL": "would fail"}
    run = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)

    assert [line for line in run.stdout.splitlines() if line.startswith("✗")] == ["✗ preço antigo"], run.stderr
    assert 'conversations/minhas.yml, linha 11: a resposta devia ter "R$ 45,00".' in run.stdout
    assert "Assistente: O banho custa R$ 50,00." in run.stdout
    assert run.stdout.endswith("Passaram: 6. Falharam: 1.\n")
    assert run.returncode == 1
    assert "Treinando" not in run.stderr
    assert list(project.rglob("*.db")) == []
