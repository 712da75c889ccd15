# For `rasa shell` and `rasa run`. `balcao demo` and `balcao run` start from this file, put in the
# action server's port, and keep conversations in the database unless a tracker_store is set here.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
  enable_selective_domain: true

# So that what a rule utters is in the owner's words too.
nlg:
  type: balcao.channels.responses.OwnersResponses
