# The channels that `rasa run` serves, under /webhooks/<name>/. Their secrets are in .env.
balcao.channels.rest.Rest:
balcao.channels.inter.InterCallback:
balcao.channels.calendar.CalendarFeeds:
# These two stay off until their variables are in .env.
balcao.channels.chatwoot.Chatwoot:
balcao.channels.whatsapp.WhatsApp:
