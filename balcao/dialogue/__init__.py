"""What a conversation keeps between messages: the open question, how a form is opened, and the typed slots."""
