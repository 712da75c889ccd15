"""The gateway as `balcao run` starts it. Its port opens only after Rasa's, so an open port means a bot that answers."""

from __future__ import annotations

import argparse
import time
from pathlib import Path

import yaml
from sqlalchemy.orm import configure_mappers

from balcao.gateway.server import BACKLOG, create_gateway
from balcao.gc_tuning import spare_what_is_loaded
from balcao.language.dictionary import portuguese
from balcao.monitoring.logs import log_as_json
from balcao.ports import LOOPBACK, is_listening
from balcao.wiring import running_app

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, kind in (("--host", str), ("--port", int), ("--rasa-port", int)):
        parser.add_argument(name, type=kind, required=True)
    options = parser.parse_args()
    log_as_json("gateway")
    server = create_gateway(
        running_app(), options.rasa_port, yaml.safe_load(Path("credentials.yml").read_bytes()) or ()
    )
    configure_mappers()  # or the first webhook would wait for these two
    portuguese()
    spare_what_is_loaded()
    while not is_listening(LOOPBACK, options.rasa_port):
        time.sleep(0.02)
    server.run(options.host, options.port, backlog=BACKLOG, access_log=False, motd=False)
