"""The action server as `balcao run` starts it: rasa-sdk's own, with our log and no origin allowed."""

from __future__ import annotations

import argparse

from rasa_sdk.endpoint import run

from balcao.monitoring.logs import log_as_json
from balcao.scheduling import ACTIONS_CORE, keep_threads_together

if __name__ == "__main__":
    log_as_json("actions")
    keep_threads_together(ACTIONS_CORE)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    run("actions", parser.parse_args().port, cors_origins=[])
