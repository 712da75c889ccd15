"""PostgreSQL stops answering, with its connections open."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.channels import QUICK, OnChatwoot, OnWhatsApp
from tests.support.demo import Demo, free_ports

CHATWOOTS_TIME_OUT = 5


def test_a_frozen_database_stalls_no_route_and_loses_or_doubles_no_message(model, tmp_path, postgres, postgres_url):
    demo = Demo(tmp_path, free_ports(), {"DATABASE_URL": postgres_url})
    demo.configure(channels=QUICK)
    with demo.running(), ThreadPoolExecutor(8) as together:
        app = demo.app()
        whatsapp, chatwoot = OnWhatsApp(demo, app), OnChatwoot(demo, app)
        webhooks = {phone: phone.message("oi") for phone in (whatsapp, chatwoot)}
        demo.http.timeout = CHATWOOTS_TIME_OUT
        with postgres.frozen():
            posts = [together.submit(phone.post, webhook) for phone, webhook in webhooks.items()]
            posts.append(together.submit(demo.http.post, f"{demo.bot}/webhooks/inter/webhook", json={"pix": []}))
            looks = together.map(demo.http.get, [f"{demo.bot}/{route}" for route in ("ready", "metrics")])
            assert [post.result().status_code for post in posts] == [500, 500, 500]
            assert [look.status_code for look in looks] == [503, 200]
            assert demo.http.get(f"{demo.bot}/health").is_success
        demo.http.timeout = 60
        greeting = chatwoot.hears().texts + chatwoot.settled().texts  # though Chatwoot never sent it again
        assert len(whatsapp.say(webhooks[whatsapp]).texts) == len(greeting) == 1
        chatwoot.is_ignored(webhooks[chatwoot])
