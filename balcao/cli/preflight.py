"""What `balcao run` checks and prepares before it starts any process."""

from __future__ import annotations

from pathlib import Path

import yaml

from balcao import ports
from balcao.cli.progress import console
from balcao.cli.training import current_model
from balcao.desk.settings import DeskSettings
from balcao.ports import LOOPBACK, require_free
from balcao.services.chatwoot.contacts import ContactSettings
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.staff_webhook import StaffSettings
from balcao.services.transcription import TranscriptionSettings
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.settings import Settings
from balcao.storage.private_files import make_private
from balcao.storage.service import enter_service
from balcao.storage.trackers import STORE
from balcao.wiring import App


def prepare_to_serve(host: str, port: int) -> Path:
    """Gives the model."""
    app = App(Settings.load())
    app.business.require_no_objection(app.business())
    for name, skill in app.skills.items():
        if name in app.business().enabled_skills:
            skill.check_keys()
    for optional in (TranscriptionSettings, StaffSettings, ContactSettings):
        optional.load_if_set()
    if not any([ChatwootSettings.load_if_set(), WhatsAppSettings.load_if_set()]):
        console.print("O Chatwoot e o WhatsApp estão desligados. Para ligar um, preencha as chaves dele no .env.")
    if not (app.settings.rest_token and app.settings.rest_token.get_secret_value()):
        console.print("O canal REST está fechado. Para abri-lo, escreva BALCAO_REST_TOKEN no .env.")
    require_free(host, [port])
    require_free(LOOPBACK, (port + ports.ACTIONS, port + ports.RASA))
    if desk := DeskSettings.of_the_owner():
        require_free(desk.host, [port + ports.DESK])
    model = current_model()
    enter_service(app.database, app.clock.now())
    write_endpoints(app.settings.data, port + ports.ACTIONS)
    return model


def write_endpoints(data: Path, actions_port: int) -> Path:
    endpoints = yaml.safe_load(Path("endpoints.yml").read_bytes())
    endpoints["action_endpoint"]["url"] = f"http://{LOOPBACK}:{actions_port}/webhook"
    endpoints.setdefault("tracker_store", {"type": STORE})
    file = data / "endpoints.yml"
    make_private(file)  # a tracker store of the owner's own has its password here
    file.write_text(yaml.safe_dump(endpoints))
    return file
