"""The WhatsApp Cloud API on the shared path.

Of pywa, only the signature check and the button types are used: its client and server would bypass the inbox and the
outbox.
"""
