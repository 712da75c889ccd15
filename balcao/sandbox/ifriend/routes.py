"""The routes. Published: GET /experiences/{id}, /ifriends/{id} and /users. The rest, and the token, are assumed."""

from __future__ import annotations

import math
from collections.abc import Callable

from aiohttp import web

from balcao.sandbox.ifriend.bookings import Invalid, create_booking
from balcao.sandbox.ifriend.world import Json, World

TOKEN = "demo-ifriend-token"
PAGE_SIZE = 3
_FIRST_USER_ID = 9000

Route = Callable[[World, web.Request, Json], web.Response]


def stand_in(world: World) -> list[web.RouteDef]:
    def guarded(method: str, path: str, route: Route) -> web.RouteDef:
        async def handle(request: web.Request) -> web.Response:
            if request.headers.get("Authorization") != f"Bearer {TOKEN}":
                return _error(401, "Invalid token")
            try:
                return route(world, request, await request.json() if method == "POST" else {})
            except Invalid as invalid:
                return _error(422, str(invalid))
            except (ValueError, LookupError, TypeError, AttributeError):
                return _error(400, "Malformed request")

        return web.route(method, path, handle)

    return [
        guarded("GET", "/experiences", _list_experiences),
        guarded("GET", "/experiences/{id}", lambda world, request, _: _one(world.experiences, request)),
        guarded("GET", "/ifriends/{id}", lambda world, request, _: _one(world.guides, request)),
        guarded("GET", "/users", _find_users),
        guarded("POST", "/users", _create_user),
        guarded("POST", "/bookings", lambda world, _, body: create_booking(world, body)),
    ]


def _list_experiences(world: World, request: web.Request, _body: Json) -> web.Response:
    first = (int(request.query.get("page", 1)) - 1) * PAGE_SIZE
    page = list(world.experiences.values())[first : first + PAGE_SIZE]
    items = [{key: each.get(key) for key in ("id", "title", "city", "description")} for each in page]
    return web.json_response({"items": items, "totalPages": math.ceil(len(world.experiences) / PAGE_SIZE)})


def _one(records: dict[int, Json], request: web.Request) -> web.Response:
    record = records.get(int(request.match_info["id"]))
    return web.json_response(record) if record else _error(404, "Not Found")


def _find_users(world: World, request: web.Request, _body: Json) -> web.Response:
    part = request.query.get("userEmail", "").lower()
    return web.json_response({"items": [user for user in world.users if part in user["email"].lower()]})


def _create_user(world: World, _request: web.Request, body: Json) -> web.Response:
    user = {
        "id": _FIRST_USER_ID + len(world.users),
        **{key: body[key] for key in ("name", "email", "phone", "birthday")},
    }
    if any(other["email"].lower() == user["email"].lower() for other in world.users):
        raise Invalid("email: already in use")
    world.users.append(user)
    world.save()
    return web.json_response(user, status=201)


def _error(status: int, message: str) -> web.Response:
    return web.json_response({"message": message}, status=status)
