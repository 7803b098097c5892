"""Whole messages over a socket."""

import json
import socket
from collections.abc import Callable
from typing import Any

import msgspec

from gradefit.runtime.plain_data import TooLarge
from gradefit.runtime.wording import tr
from gradefit.sandbox import messages

MAX_MESSAGE_BYTES = 32 * 2**20
# Unlike msgspec's own JSON, Python's keeps nan, inf and unpaired surrogates.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Channel:
    def __init__(self, connection: socket.socket, waiting: Callable[[], None] | None = None):
        """`waiting` is called whenever the socket's timeout passes, and may raise to give up."""
        self._connection = connection
        self._waiting = waiting or (lambda: None)
        self._received = bytearray()

    def send(self, message: Any) -> None:
        body = _ENCODER.encode(msgspec.to_builtins(message)).encode()
        if len(body) > MAX_MESSAGE_BYTES:
            raise TooLarge(tr("the value is too large to be checked"))
        unsent = memoryview(len(body).to_bytes(4) + body)
        while unsent:
            try:
                unsent = unsent[self._connection.send(unsent) :]
            except TimeoutError:
                self._waiting()

    def receive(self, kinds: Any, progressing: Callable[[], None] | None = None) -> Any:
        """The next message, which must be of one of these kinds.

        `progressing` is called as parts arrive, so that a trickle cannot outlast the limits.
        """
        size = int.from_bytes(self._read(4, progressing))
        if size > MAX_MESSAGE_BYTES:
            raise TooLarge("the reply is too large")
        fields = json.loads(self._read(size, progressing).decode())
        kind = vars(messages)[fields["type"]]
        if not issubclass(kind, kinds):
            raise ValueError(f"{kind.__name__} was not expected")
        return msgspec.convert(fields, kind)

    def _read(self, size: int, progressing: Callable[[], None] | None) -> bytearray:
        while len(self._received) < size:
            try:
                part = self._connection.recv(2**16)
            except TimeoutError:
                self._waiting()
                continue
            if not part:
                raise EOFError
            self._received += part
            if progressing:
                progressing()
        wanted = self._received[:size]
        del self._received[:size]
        return wanted
