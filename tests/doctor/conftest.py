import asyncio
import os
from dataclasses import dataclass

import pytest

from balcao.cli.main import main
from balcao.clock import SystemClock
from balcao.sandbox import llm, transcription
from balcao.sandbox.app import environment
from tests.support.sandbox import running_sandbox


@dataclass
class Report:
    code: int
    text: str

    def lines(self, mark):
        return [line[2:] for line in self.text.splitlines() if line.startswith(mark)]


@pytest.fixture
async def sandbox(tmp_path, monkeypatch):
    """The demo business is the current folder, and every service is the sandbox."""
    main(["init", str(tmp_path), "--demo"])
    monkeypatch.chdir(tmp_path)
    async with running_sandbox(SystemClock()) as sandbox:
        variables = environment(sandbox.url) | llm.environment(sandbox.url) | transcription.environment(sandbox.url)
        os.environ.update(variables, BALCAO_ENV_FILE=".env")
        yield sandbox


@pytest.fixture
def doctor(sandbox, capsys):
    def run(flags):
        try:
            return main(["doctor", *flags])
        except SystemExit as stop:
            return stop.code

    async def report(*flags, **variables):
        os.environ.update(variables)
        capsys.readouterr()
        code = await asyncio.to_thread(run, flags)
        return Report(code, "".join(capsys.readouterr()))

    return report
