"""The desk's own process, which `balcao run` and `balcao demo` start."""

from __future__ import annotations

import argparse
import sys

from aiohttp import web

from balcao.desk.server import application
from balcao.desk.settings import DeskSettings
from balcao.desk.visit import Desk
from balcao.monitoring.logs import log_as_json
from balcao.wiring import running_app

if __name__ == "__main__":
    log_as_json("desk")
    sys.setswitchinterval(0.0005)  # or a long report would hold each of another page's queries up for 5 ms
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--bot", required=True)
    parser.add_argument("--sandbox")
    options = parser.parse_args()
    app, settings = running_app(), DeskSettings.load()
    desk = Desk(app, settings.password, options.bot, options.sandbox)
    server = application(desk)
    # Addresses hold customers' phones, so requests are not logged.
    web.run_app(server, host=settings.host, port=options.port, access_log=None, print=None, shutdown_timeout=1)
