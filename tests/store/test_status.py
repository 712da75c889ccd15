from datetime import timedelta

import pytest

from balcao.business import BusinessFile
from balcao.sandbox.nuvemshop.orders import order, shipment
from balcao.services.nuvemshop import Order
from balcao.skills.store.status import Status
from tests.support.demo import ROOT, WEDNESDAY


@pytest.fixture
def status(clock, say):
    return Status(BusinessFile(ROOT / "business.yml"), clock, say)


def placed(**fields):
    return Order.parse_obj({**order(1234, "a@b.com", "", ("Remo", "79.80"), WEDNESDAY), **fields})


def test_types_that_drift_and_the_stores_own_day(status):
    told = status.told(placed(number="1234", created_at="2027-03-10T01:00:00+0000"))
    assert told.splitlines()[:2] == ["*Pedido 1234*, de terça (09/03)", "1x Remo · R$ 79,80"]


def test_a_cancelled_order_is_not_paid_and_its_reason_is_not_told(status):
    cancelled = placed(status="cancelled", cancel_reason="fraud", fulfillments=[shipment("DISPATCHED", "AA1BR")])
    assert status.told(cancelled).splitlines()[2] == "Esse pedido foi cancelado."
    assert [word for word in ("pago", "fraud", "AA1BR") if word in status.told(cancelled)] == []
    assert status.needs_a_person(cancelled)


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"status": "closed", "shipping_status": "unpacked"}, "Entrega: ainda não saiu da loja"),
        ({"shipping_status": "unfulfilled"}, "Entrega: embalado, aguardando o envio"),
        ({"shipping_status": "fulfilled", "fulfillments": ["01HZ"]}, "A loja ainda não informou o código de rastreio."),
        ({"shipping_status": "teleported"}, "Entrega: situação a confirmar com a equipe"),
        ({"payment_status": "chargeback"}, "Pagamento: situação a confirmar com a equipe"),
        ({"shipping_tracking_number": "OLD1BR"}, "Código de rastreio: OLD1BR"),
        ({"fulfillment_orders": [{"status": "NEW", "tracking_info": {"number": "N1"}}]}, "Código de rastreio: N1"),
        ({"fulfillments": [shipment("DISPATCHED", "A", events=["custom_x"])]}, "Entrega: enviado"),
    ],
)
def test_each_way_of_saying_it(status, fields, line):
    assert line in status.told(placed(**fields)).splitlines()


def test_each_parcel_has_its_own_state_and_code(status):
    parcels = [shipment("DELIVERED", "A1", WEDNESDAY - timedelta(days=3)), shipment("DISPATCHED", "B2", WEDNESDAY)]
    assert status.told(placed(fulfillments=parcels)).splitlines()[3:] == [
        "Pacote 1 de 2: entregue",
        "Código de rastreio (Correios): A1",
        "Pacote 2 de 2: enviado",
        "Código de rastreio (Correios): B2",
        "Previsão: até quarta (10/03)",
    ]
    assert not status.needs_a_person(placed(fulfillments=parcels))


@pytest.mark.parametrize(
    "parcel", [shipment("DISPATCHED", "A", WEDNESDAY - timedelta(days=1)), shipment("DISPATCHED", "A", None, ["lost"])]
)
def test_a_late_or_lost_parcel_needs_a_person(status, parcel):
    assert status.needs_a_person(placed(fulfillments=[parcel]))
