"""A small record with nothing wrong in it, for the tests to doctor."""

from datetime import date, datetime

import pytest

from balcao.sandbox.inter.codes import code_for, location_for
from benchmarks.faults.reading import STAFF_GREETING
from benchmarks.faults.record import (
    Books,
    Call,
    Goal,
    Handoff,
    Notice,
    Order,
    Payment,
    Person,
    Received,
    Record,
    Sent,
    Staffed,
    Stay,
    Stored,
    Visit,
)

TXID, LOCATION = "a" * 32, location_for("b" * 32)
ARRIVAL = datetime.fromisoformat("2027-03-12T21:00:00-03:00").timestamp()
SUITE = """Confere pra mim:
Suíte: Presidencial
Chegada: sexta (12/03) às 21:00
Período: 4 horas
Valor: R$ 280,00
Posso reservar e gerar o Pix?"""
TOUR = """Confere pra mim:
Passeio: Santa Teresa a pé
Guia: Maria
Quando: sexta (12/03) às 10:00
Quem vai: 1 adulto
• Bruna Cunha Ramos, 157.368.193-84, 02/04/1990, feminino
E-mail: bruna2@caixademo.com.br
Total: R$ 150,00
Posso fazer a reserva?"""
LINES = """Nome: Camila Duarte Gomes
E-mail: camila3@caixademo.com.br
CPF: 036.426.212-52
Telefone: (31) 98000-0003
Endereço: Praça da Sé, 12, Sé
Cidade: São Paulo
Estado: SP
CEP: 01001-000"""
LINK = "https://rastreio.example/QX000000004BR"
NAMES = ("Aline Castro Mendes", "Bruna Cunha Ramos", "Camila Duarte Gomes", "Débora Farias Macedo", "Ivone Ramos Cunha")
DOCUMENTS = ("94580730224", "15736819384", "03642621252", "99722003372", "22453832301")


def visit(serial, skill, *replies, channel="whatsapp", accepts=None):
    """The customer writes at 1 and says yes at 3. The replies come from 5 on."""
    name = NAMES[serial - 1]
    person = Person(
        name=name,
        email=f"{name.split()[0].lower().replace('é', 'e')}{serial}@caixademo.com.br",
        document=DOCUMENTS[serial - 1],
        phone=f"553198000000{serial}",
        birthday=date(1990, 4, 2),
        gender="f",
    )
    made = Visit(
        serial=serial, channel=channel, wording=0, goal=Goal(group=serial, skill=skill, kind=""), person=person
    )
    made.sent, made.endings = [Sent(id="first", at=1, text="oi", acknowledged_at=1.1)], ["reached"]
    if accepts:
        made.received = [Received(id="summary", at=2, text=accepts)]
        made.sent.append(Sent(id="yes", at=3, text="sim", acknowledged_at=3.1, accepts=made.received[0]))
    made.received += [Received(id=str(at), at=at, text=text) for at, text in enumerate(replies, 5)]
    return made


def written(service, path, body, response=None, method="POST"):
    return Call(at=4, service=service, method=method, path=path, body=body, status=201, response=response)


def calls():
    charge = {"txid": TXID, "location": LOCATION, "valor": {"original": "280.00"}, "calendario": {"expiracao": 240}}
    pax = {"fullname": NAMES[1], "doc": DOCUMENTS[1], "gender": "f", "birthday": "1990-04-02"}
    booking = {"experience": {"id": 174}, "ifriend": {"id": 11}, "dates": [{"day": "2027-03-12", "period": "10:00"}]}
    booking["pax"] = [pax | {"email": "bruna2@caixademo.com.br"}]
    contact = {"email": "camila3@caixademo.com.br", "firstname": "Camila", "lastname": "Duarte Gomes"}
    contact |= {"phone": "+5531980000003", "address": "Praça da Sé, 12, Sé", "city": "São Paulo", "state": "SP"}
    customer = {"nome": NAMES[2], "cpfcnpj": DOCUMENTS[2], "emails": [contact["email"]], "fones": ["31980000003"]}
    customer |= {"cep": 1001000, "logradouro": "Praça da Sé", "numero": "12", "uf": "SP"}
    return [
        written("inter", f"/pix/v2/cob/{TXID}", {}, charge, "PUT"),
        written("ifriend", "/bookings", booking, {"id": 48201, "price": 150.0}),
        written("hubspot", "/crm/objects/2026-09/contacts", {"properties": contact | {"zip": "01001-000"}}),
        written("hubspot", "/crm/objects/2026-09/deals", {"properties": {"description": LINES}}),
        written("egestor", "/v1/contatos", customer),
        written("nuvemshop", "/orders", None, [{"url": LINK}], "GET"),
    ]


@pytest.fixture
def record():
    confirmation = "Pix de R$ 280,00 recebido, reserva confirmada! 🎉\nPresidencial\nCódigo da reserva: K7M2P9QX"
    guest = visit(1, "suites", code_for(LOCATION, "280.00"), confirmation, accepts=SUITE)
    guest.payments = [Payment(txid=TXID, at=5.5)]
    buyer = visit(4, "orders", f"Pedido 700004\nCódigo de rastreio: QX000000004BR\n{LINK}")
    buyer.order = Order(number=700004, tracking="QX000000004BR", owner=buyer.person)
    helped = visit(
        5, "person", "A resposta vem por aqui mesmo, assim que possível.", STAFF_GREETING, channel="chatwoot"
    )
    helped.handoffs, helped.staffed = [Notice(at=5.5, text="Motivo: o cliente pediu uma pessoa")], [Staffed(since=6)]
    visits = [
        guest,
        visit(2, "experiences", "Reserva criada!", accepts=TOUR),
        visit(3, "registration", "Cadastro concluído!", accepts=f"Confere pra mim:\n{LINES}\nPosso enviar o cadastro?"),
        buyer,
        helped,
    ]
    stay = {"id": "K7M2P9QX", "suite": "Presidencial", "starts_at": ARRIVAL, "ends_at": ARRIVAL + 4 * 3600}
    books = Books(
        stays=[Stay(conversation=guest.conversation, status="confirmed", amount=280, txid=TXID, **stay)],
        inbox=[
            Stored(conversation=each.conversation, id=sent.id, received_at=sent.at, done_at=9, was_replied_to=True)
            for each in visits
            for sent in each.sent
        ],
        handoffs=[Handoff(conversation=helped.conversation, since=4)],
    )
    return Record(units={"Presidencial": 1}, visits=visits, calls=calls(), books=books)
