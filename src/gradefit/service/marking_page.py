"""The marking page's addresses, for `gradefit mark` and for the service."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from sqlalchemy.exc import DatabaseError
from tornado import web

from gradefit.errors import Denied, GradefitError
from gradefit.gradebook.links import Role
from gradefit.marking.page_calls import CALLS, Request
from gradefit.marking.queue import Queues
from gradefit.service.handler import Asset, Handler, Route

_IN_TURN = ThreadPoolExecutor(1)  # the queues are not safe to share among threads


def routes(under: str, queues: Queues) -> list[Route]:
    return [
        (rf"{under}api/(\w+)", _Call, {"queues": queues}),
        # So that work looks as it does in feedback.
        (rf"{under}(base\.css|feedback\.css)", Asset, {"folder": "pages/templates"}),
        (rf"{under}([\w.]*)", Asset, {"folder": "marking/static"}),
    ]


class _Call(Handler):
    role = Role.MARKER
    most_bytes = 2**24
    queues: Queues

    async def post(self, name: str) -> None:
        if name not in CALLS:
            raise web.HTTPError(404)
        request = replace(self.decoded(Request), marker=self.visitor.name)
        try:
            self.reply(await self.site.run(lambda: CALLS[name](self.queues, request), _IN_TURN))
        except GradefitError as error:
            raise Denied(400, str(error)) from error
        except DatabaseError as error:
            raise Denied(503, f"The gradebook cannot be read or written: {error.orig}.") from error
