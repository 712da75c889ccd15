"""A page of any list. One past the end is a 404, and so is the first of an empty list."""

from __future__ import annotations

from math import ceil
from urllib.parse import urlencode

from aiohttp import web

from balcao.sandbox.nuvemshop.access import error
from balcao.sandbox.nuvemshop.products import Json

MOST_PER_PAGE = 200


def page(request: web.Request, rows: list[Json]) -> web.Response:
    asked = request.query.get("page", "1"), request.query.get("per_page", "30")
    if not all(each.isdecimal() and len(each) < 9 and int(each) for each in asked):
        return error(422, "page and per_page must be positive numbers")
    number, size = int(asked[0]), min(int(asked[1]), MOST_PER_PAGE)
    last = ceil(len(rows) / size)
    if number > last:
        return error(404, f"Last page is {last}")
    shown = rows[(number - 1) * size : number * size]
    if fields := request.query.get("fields"):
        shown = [{key: row[key] for key in fields.split(",") if key in row} for row in shown]
    headers = {"x-total-count": str(len(rows)), "x-main-language": "pt"}
    if number < last:
        query = urlencode({**request.query, "page": number + 1})
        headers["Link"] = f'<http://{request.host}{request.path}?{query}>; rel="next"'
    return web.json_response(shown, headers=headers)
