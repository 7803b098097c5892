"""The worker's main loop: it does what the judge asks, one request at a time."""

import importlib
import operator
import os
import pickle
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NoReturn

from gradefit import selfcheck
from gradefit.runtime import source_locations
from gradefit.runtime.calling import functions_in, is_stub, make_call, settled
from gradefit.runtime.failures import failure_from
from gradefit.runtime.plain_data import decode, encode
from gradefit.runtime.watching import CallWatch
from gradefit.runtime.wording import tr
from gradefit.sandbox import messages
from gradefit.sandbox.channel import Channel
from gradefit.sandbox.habits import patches, paths
from gradefit.sandbox.inside import ordinary_tests, stand_ins
from gradefit.sandbox.inside.bindings import Bindings
from gradefit.sandbox.inside.deferred_figures import DeferredFigures
from gradefit.sandbox.inside.output_capture import Stream, outputs
from gradefit.sandbox.inside.run_cells import Cells
from gradefit.sandbox.inside.run_edits import try_edits
from gradefit.sandbox.inside.shell import Shell
from gradefit.sandbox.inside.trace_values import trace_values
from gradefit.sandbox.messages import Encoded, Message, Request
from gradefit.sandbox.trace_file import report_stacks
from gradefit.selfcheck.self_checks import found_right

# The released selfcheck.py carries this same code, and need not compile it in every worker.
sys.modules[selfcheck.RELEASED_PACKAGE] = sys.modules["gradefit"]
for _name in ("runtime", "selfcheck", *selfcheck.MODULES):
    _module = importlib.import_module(f"gradefit.{_name}")
    sys.modules[f"{selfcheck.RELEASED_PACKAGE}.{_name}"] = _module

_WHILE_ASKING = (Request, messages.Returned, messages.Error)


def serve(connection: socket.socket, folder: Path, confine: Callable[[Path], None]) -> None:
    scratch = folder / "scratch"
    if hasattr(os, "setpgid"):
        os.setpgid(0, 0)
    os.chdir(scratch)
    tempfile.tempdir = os.environ["HOME"] = os.environ["TMPDIR"] = str(scratch)
    os.environ["NBGRADER_EXECUTION"] = "autograde"
    source_locations.notebook_folder = str(scratch)
    sys.path.insert(0, str(scratch))
    sys.argv = ["ipykernel_launcher.py"]
    sys.dont_write_bytecode = True
    with (folder / "trace").open("ab") as trace, (folder / "console").open("a+b", 0) as console:
        os.dup2(console.fileno(), 1)
        os.dup2(console.fileno(), 2)
        report_stacks(trace)
        confine(scratch)
        patches.reseed()
        paths.redirect_into(scratch)
        sys.stdout, sys.stderr = Stream("stdout", 1), Stream("stderr", 2)
        with suppress(EOFError, ConnectionError):
            Service(Channel(connection), console).run()


class Service:
    _cells: Cells

    def __init__(self, channel: Channel, console: IO[bytes]) -> None:
        self._channel = channel
        self._console = console
        self._shell = Shell.instance()
        self._namespace: dict[str, Any] = self._shell.user_ns
        self._objects: dict[int, Any] = {}  # that the judge has been told of, by their id
        self._asking = threading.RLock()  # a student's threads share the one channel
        self._busy = False
        self._pid = os.getpid()

    def run(self) -> None:
        signal.signal(signal.SIGINT, self._interrupt)
        while True:
            self._respond(self._channel.receive(Request))

    def _interrupt(self, *_: Any) -> None:
        if self._busy:
            raise KeyboardInterrupt

    def _send(self, message: Message) -> None:
        if os.getpid() != self._pid:  # a student's fork has run off the end of its cell
            os._exit(0)
        self._channel.send(message)

    def _need_figure(self, cell: str) -> NoReturn:
        """Leave at once, since student code could catch an exception."""
        self._send(messages.NeededFigure(cell))
        os._exit(0)

    def _respond(self, request: Request[Any]) -> None:
        try:
            self._busy = True
            try:
                reply = self._do(request)
            finally:
                self._busy = False
            self._send(reply)
        except BaseException as error:
            lineage = [base.__name__ for base in type(error).__mro__[:6]]
            self._send(messages.Error(failure_from(error, self._namespace), lineage))

    def _do(self, request: Request[Any]) -> Message:
        outputs.wanted = False  # unless the request is one that sends them back
        match request:
            case messages.Begin():
                names = Bindings(self._namespace, request)
                figures = DeferredFigures(self._shell, request.deferred, self._need_figure)
                self._cells = Cells(self._shell, names, figures, self._console)
                self._cells.originals.remember(only=request.mentions)
            case messages.RunCell():
                return self._cells.run_students(request)
            case messages.RunGiven():
                return self._cells.run_given(request)
            case messages.Draw():
                return self._cells.draw(request.digest)
            case messages.PrepareTests():
                ordinary_tests.prepare(self._cells, request)
            case messages.RunTest():
                return ordinary_tests.run_test(self._cells, request)
            case messages.SetStandIns():
                values = {name: self._decode(value) for name, value in request.values.items()}
                self._cells.names.set_stand_ins(values, request.arities)
            case messages.Vouch():
                with self._cells.names.answers_in_place():
                    found_right[request.name] = self._namespace.get(request.name)
            case messages.CallAnswer():
                with self._cells.names.answers_in_place():
                    return self._call_answer(request)
            case messages.TryEdits():
                args, read = self._decode(request.args), _reader(request.reader)
                return try_edits(request, self._cells.names, args, read)
            case messages.TraceValues():
                traced = trace_values(request, self._cells, self._decode(request.args))
                return messages.Returned(self._encode(traced))
            case messages.Operate():
                with self._cells.names.answers_in_place():
                    return self._operate(request)
        return messages.Done()

    def _call_answer(self, request: messages.CallAnswer) -> messages.Called:
        function = self._look_up(request.name)
        if not callable(function):
            raise TypeError(
                tr(
                    "{name} is not a function when its test runs. Was the name used again?",
                    name=request.name,
                )
            )
        read = _reader(request.reader)
        watch = CallWatch(request.watched, self._namespace)
        if request.reseed:
            patches.reseed()
        called = make_call(function, self._decode(request.args), read, watch, request.trusted)
        result, reading = self._encode(called.result), self._encode(read and called.reading)
        return messages.Called(result, reading, called.unreadable, called.failure, watch.seen)

    def _look_up(self, name: str) -> Any:
        if name not in self._namespace:
            raise NameError(f"name {name!r} is not defined", name=name)
        return self._namespace[name]

    def _operate(self, request: messages.Operate) -> messages.Returned:
        operations: dict[str, Callable[..., Any]] = {
            "look_up": self._look_up,
            "is_answered": lambda name: not is_stub(self._namespace.get(name)),
            "value": lambda name: settled(self._look_up(name)),
            "call": operator.call,
            "getattr": getattr,
            "getitem": operator.getitem,
            "len": len,
            "list": lambda items: settled(iter(items)),
        }
        outputs.take()
        outputs.wanted = True
        args, kwargs = self._decode(request.args), self._decode(request.kwargs)
        result = self._encode(operations[request.operation](*args, **kwargs))
        printed = "".join(o["text"] for o in outputs.take() if o.get("name") == "stdout")
        return messages.Returned(result, printed)

    def _encode(self, value: Any) -> Encoded:
        def refer(item: Any) -> tuple[int, str]:
            self._objects[id(item)] = item
            return id(item), type(item).__name__

        return encode(value, refer)

    def _decode(self, value: Encoded) -> Any:
        def resolve(reference: tuple[str, Any]) -> Any:
            owner, which = reference
            if owner == "worker":
                return self._objects[which]
            if owner == "pickle":  # only in this direction: the worker may trust the judge
                return pickle.loads(which)
            if owner in stand_ins.BUILDERS:
                return stand_ins.BUILDERS[owner](*which)
            return lambda *args, **kwargs: self._ask(which, args, kwargs)

        return decode(value, resolve)

    def _ask(self, number: int, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Call a function of the judge's, which may call back before it answers."""
        with self._asking:
            self._send(messages.Ask(number, self._encode(args), self._encode(kwargs)))
            while True:
                match self._channel.receive(_WHILE_ASKING):
                    case messages.Returned(value=value):
                        return self._decode(value)
                    case messages.Error(failure=failure):
                        raise ValueError(failure.message)
                    case request:
                        self._respond(request)
                        self._busy = True


def _reader(reader: messages.Reader) -> Any:
    return reader and functions_in(reader[0])[reader[1]]
