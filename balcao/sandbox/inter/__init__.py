"""A stand-in for Banco Inter's Pix API.

It follows second-hand notes on Inter's documentation and, where they are silent, the Central Bank's standard. Where the
two disagree it follows Inter: `location` has https:// and 79 characters, `loc.txid` is absent, registering a webhook
answers 204, and the callback goes to the URL as registered, with no /pix. To check the rest against version 2.9.0 of
github.com/bacen/pix-api, give tests/sandbox/test_pix_standard.py its openapi.yaml in BACEN_PIX_OPENAPI.

Limits and expiry follow the sandbox's clock. It has no TLS, no retries of a callback and no callbacks for refunds.
"""
