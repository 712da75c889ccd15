"""A stand-in for a Chatwoot account with one WhatsApp inbox, as an Agent Bot sees it.

Account 1 is the bot's, and has teams 1 to 5. A user's token is `demo-user-token`. It sends no webhooks, and forgets
everything on a restart. Under /_sandbox/chatwoot:

- PUT /conversations/{id} sets any of `status`, `labels`, `channel`, `can_reply` and `old_server`.
- GET /conversations/{id} gives {status, labels, team_id, assignee_id, priority, messages}. A message has `content` as
  it was sent, `shown` after Liquid and CommonMark, `private`, `delivered`, `content_type`, `content_attributes`,
  `template_params` and `attachment`. The bot gets 200 even for one that is not delivered.
- PUT /account sets the account's `labels`, or its inbox's `templates`.
- PUT /files/{name}?missing=N stores the body and gives {data_url}, which is 404 the first N times.
- GET /contacts/{id} gives the attributes that were written to a contact.
- PUT /help-centre replaces the portal's articles: {"articles": [{id, title, content, slug?, locale?, status?}]}.
"""
