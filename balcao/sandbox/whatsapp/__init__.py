"""A stand-in for the WhatsApp Cloud API.

It knows the template `aviso_pedido` (pt_BR, one parameter). It sends no webhooks, forgets everything on a restart, and
does not enforce the 80 messages a second. Which code goes with a breached limit is assumed. A user's id is a
business-scoped one, or the digits that were sent to: with and without the ninth digit are two users. Under
/_sandbox/whatsapp:

- PUT /users/{id} sets `window_open`, or `errors`, a list of codes that the next valid sends get, one each.
- GET /users/{id} gives {messages}: the delivered request bodies, each with its `id`.
- PUT /account sets what the doctor reads: `health`, `webhook`, `subscribed_apps`, `templates` and `may_manage`.
- PUT /media/{id}?missing=N stores the body, whose download is 404 the first N times.
"""
