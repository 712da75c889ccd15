"""One httpx client per outside API, with pydantic models at the edge."""
