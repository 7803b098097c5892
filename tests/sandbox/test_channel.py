"""A message is taken only if it is of a kind that is expected."""

import json
import socket

import pytest

from gradefit.sandbox import messages
from gradefit.sandbox.channel import Channel


def received(fields, kinds):
    body = json.dumps(fields).encode()
    ours, theirs = socket.socketpair()
    with ours, theirs:
        theirs.sendall(len(body).to_bytes(4) + body)
        return Channel(ours).receive(kinds)


def test_any_of_the_expected_kinds_is_taken():
    assert received({"type": "Done"}, messages.Error | messages.Done) == messages.Done()
    assert received({"type": "Vouch", "name": "f"}, messages.Request) == messages.Vouch("f")


def test_a_failure_arrives_cut_to_size():
    long = "x" * 10_000
    place = {"cell": 1, "line": 1, "text": long, "file": long}
    failure = dict.fromkeys(("subject", "name", "message", "function"), long)
    fields = {"failure": failure | {"kind": "raised", "place": place}, "lineage": []}
    assert len(repr(received({"type": "Error"} | fields, messages.Error))) < 2000


@pytest.mark.parametrize("kind", ["Done", "Message", "Request", "Struct", "GIVEN", "absent"])
def test_no_other_is(kind):
    with pytest.raises((ValueError, TypeError, KeyError)):
        received({"type": kind}, messages.Returned | messages.Error)
