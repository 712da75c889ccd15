"""The sandbox server: each stand-in under its own prefix, and the control routes under /_sandbox."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from aiohttp import web

from balcao.clock import Clock
from balcao.sandbox import cep, egestor, form_receiver, hubspot, ifriend, llm, nuvemshop, staff, status, transcription
from balcao.sandbox.chatwoot import routes as chatwoot_routes
from balcao.sandbox.chatwoot.conversations import ACCOUNT_ID
from balcao.sandbox.faults import Faults
from balcao.sandbox.inter import bank, routes
from balcao.sandbox.inter.payer import Payer
from balcao.sandbox.traffic import Observer, Traffic
from balcao.sandbox.whatsapp import errors as whatsapp_errors
from balcao.sandbox.whatsapp import routes as whatsapp_routes
from balcao.sandbox.whatsapp.account import PHONE_NUMBER_ID

LARGEST_BODY = 32 * 1024 * 1024


def create_app(
    clock: Clock,
    data: Path | None = None,
    inter_callback: str | None = None,
    *,
    products: list[dict[str, Any]] | None = None,
    orders: list[dict[str, Any]] | None = None,
    observer: Observer | None = None,
) -> web.Application:
    """`data` is a directory for what must survive a restart; `inter_callback` is told of each payment.

    `products` and `orders` replace the store's own.
    `observer` gets each logged call and its faults, as it is answered or hangs.
    """
    inter = bank.Bank(clock, data)
    chatwoot, whatsapp = chatwoot_routes.Chatwoot(clock), whatsapp_routes.WhatsApp(clock)
    stand_ins = {
        "inter": routes.stand_in(inter),
        "hubspot": hubspot.Portal(clock, data).stand_in(),
        "egestor": egestor.Account(clock, data).stand_in(),
        "cep": cep.stand_in(),
        "nuvemshop": nuvemshop.stand_in(clock, products, orders, data),
        "ifriend": ifriend.stand_in(ifriend.World(data)),
        "llm": llm.stand_in(),
        "status": status.stand_in(),
        "chatwoot": chatwoot.stand_in(),
        "whatsapp": whatsapp.stand_in(),
        "transcription": transcription.stand_in(),
        "staff": staff.stand_in(),
        "forms": form_receiver.stand_in(),
    }
    faults = Faults(services=list(stand_ins))
    throttled = {"whatsapp": whatsapp_errors.throttled, "nuvemshop": nuvemshop.throttled, "hubspot": hubspot.throttled}
    traffic = Traffic(faults, throttled, observer)
    app = web.Application(middlewares=[traffic.middleware], client_max_size=LARGEST_BODY)
    for service, stand_in in stand_ins.items():
        app.add_routes(_mounted(f"/{service}", stand_in))
    app.router.add_get("/_sandbox/requests", traffic.list_requests)
    app.router.add_post("/_sandbox/faults", faults.add)
    app.router.add_delete("/_sandbox/faults", faults.clear)
    app.router.add_post("/_sandbox/pix/{txid}/pay", Payer(inter, inter_callback).pay)
    app.add_routes(_mounted("/_sandbox/chatwoot", chatwoot.controls()))
    app.add_routes(_mounted("/_sandbox/whatsapp", whatsapp.controls()))
    app.on_shutdown.append(faults.on_shutdown)  # type: ignore[arg-type]  # aiohttp 3.9 mistypes its signals
    return app


def environment(base_url: str) -> dict[str, str]:
    """The variables that point the product at a sandbox."""
    base = base_url.rstrip("/")
    return {
        "INTER_BASE_URL": f"{base}/inter",
        "INTER_CLIENT_ID": bank.CLIENT_ID,
        "INTER_CLIENT_SECRET": bank.CLIENT_SECRET,
        "INTER_PIX_KEY": bank.PIX_KEY,
        **hubspot.environment(base),
        **egestor.environment(base),
        **cep.environment(base),
        **form_receiver.environment(base),
        **nuvemshop.environment(f"{base}/nuvemshop"),
        "IFRIEND_BASE_URL": f"{base}/ifriend",
        "IFRIEND_TOKEN": ifriend.TOKEN,
        "CHATWOOT_BASE_URL": f"{base}/chatwoot",
        "CHATWOOT_ACCOUNT_ID": str(ACCOUNT_ID),
        "CHATWOOT_BOT_TOKEN": chatwoot_routes.BOT_TOKEN,
        "CHATWOOT_USER_TOKEN": chatwoot_routes.USER_TOKEN,
        "CHATWOOT_SECRET": chatwoot_routes.SECRET,
        "CHATWOOT_URL_SECRET": chatwoot_routes.SECRET,
        "WHATSAPP_BASE_URL": f"{base}/whatsapp",
        "WHATSAPP_PHONE_NUMBER_ID": PHONE_NUMBER_ID,
        "WHATSAPP_TOKEN": whatsapp_routes.TOKEN,
        "WHATSAPP_APP_SECRET": whatsapp_routes.SECRET,
        "WHATSAPP_VERIFY_TOKEN": whatsapp_routes.SECRET,
        "STAFF_WEBHOOK_URL": f"{base}/staff/webhook",
    }


def products_in(export: Path | None) -> list[dict[str, Any]] | None:
    """An owner's own, to take the place of the demo's."""
    return nuvemshop.read_export(export) if export else None


def serve(
    port: int, clock: Clock, data: Path | None = None, inter_callback: str | None = None, export: Path | None = None
) -> None:
    """Blocks until SIGTERM or SIGINT."""
    app = create_app(clock, data, inter_callback, products=products_in(export))
    web.run_app(app, host="127.0.0.1", port=port, access_log=None, print=None, shutdown_timeout=1)


def _mounted(prefix: str, stand_in: list[web.RouteDef]) -> list[web.RouteDef]:
    """Not a sub-application: those read `request.url`, which raises in aiohttp 3.9 with a recent yarl."""
    return [web.route(route.method, prefix + route.path, route.handler) for route in stand_in]
