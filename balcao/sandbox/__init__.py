"""Local stand-ins for the outside APIs. Nothing on the production path imports this.

The product reaches them with its production clients. A stand-in is a list of aiohttp routes and a line in `create_app`,
which gives it the request log and the faults. Write it from the service's contract: one that shares the client's
mistake hides it. None has been compared with a live server.

Voice notes are off in the demo. To try them, set TRANSCRIPTION_BASE_URL to the sandbox's /transcription/v1,
TRANSCRIPTION_API_KEY to sandbox-transcription-key, and any TRANSCRIPTION_MODEL.
"""
