"""Those who stopped halfway, and the registrations that did not reach HubSpot or eGestor."""

from __future__ import annotations

from collections.abc import Iterator

from aiohttp import web
from sqlalchemy.orm import Session

from balcao.desk.paging import paged
from balcao.desk.skills import Record, SkillDesk
from balcao.desk.visit import Routes, Visit
from balcao.skills.memory.learning import latest
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.leads import open_leads
from balcao.skills.registration.skill import Registrations
from balcao.skills.registration.stuck import stuck_registrations
from balcao.skills.registration.tables import Lead, Registration

_IN_A_PAGE = 20
routes = Routes()


@routes.get("/cadastros")
def listing(visit: Visit) -> web.StreamResponse:
    describe = visit.app.skill(Registrations).describe
    with visit.app.database.reading() as session:
        leads, stuck = (
            paged(session, each, visit.page_number, _IN_A_PAGE) for each in (open_leads(), stuck_registrations())
        )
    return visit.page(
        "registration/syncs",
        leads=leads,
        registrations=stuck,
        lines_of=lambda customer: describe.lines(Customer.parse_obj(customer)),
    )


@routes.post("/cadastros/atendido")
def mark_as_handled(visit: Visit) -> web.StreamResponse:
    visit.app.skill(Registrations).leads.mark_as_handled(visit["c"])
    return visit.done("Saiu da lista. Se a pessoa retomar o cadastro, ela volta.")


@routes.post("/cadastros/repetir")
def retry(visit: Visit) -> web.StreamResponse:
    visit.app.skill(Registrations).stuck.retry(visit["id"])
    return visit.done("Nova tentativa pedida. Se der certo, o cadastro sai desta lista.")


@routes.post("/cadastros/mesmo")
def settle_a_conflict(visit: Visit) -> web.StreamResponse:
    conversation = visit.app.skill(Registrations).stuck.retry(visit["id"], is_the_same_customer=True)
    visit.record("customer", "Mandou atualizar um registro que estava em conflito.", conversation)
    return visit.done("O registro vai ser atualizado com os dados novos, e o cadastro sai desta lista.")


@routes.post("/cadastros/dispensar")
def dismiss(visit: Visit) -> web.StreamResponse:
    conversation = visit.app.skill(Registrations).stuck.dismiss(visit["id"])
    visit.record("customer", "Dispensou um cadastro que não foi gravado.", conversation)
    return visit.done("Cadastro dispensado. Nada mais é gravado, e o cliente não é avisado.")


def _records(visit: Visit, session: Session, conversation: str) -> Iterator[Record]:
    describe = visit.app.skill(Registrations).describe
    if lead := session.get(Lead, conversation):
        yield Record("Cadastro", describe.lines(Customer.parse_obj(lead.customer)), "Parou no meio", "warn")
    for each in latest(session, Registration, "accepted_at", conversation=conversation)[:1]:
        customer = Customer.parse_obj(each.customer)
        contacts = (sync for system, sync in each.syncs.items() if system != "deal")
        is_written = all(sync.status in ("synced", "kept", "superseded") for sync in contacts)
        state = ("Gravado", "good", None) if is_written else ("Não gravado", "warn", "/cadastros")
        yield Record(f"Cadastro de {customer.name}", describe.lines(customer)[1:], *state)


DESK = SkillDesk(records=_records, routes=routes, work_tabs=[("/cadastros", "Cadastros")])
