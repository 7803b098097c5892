"""The worker's main loop: it does what the judge asks, one request at a time."""

import faulthandler
import operator
import os
import pickle
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import astuple
from pathlib import Path
from typing import IO, Any

from gradefit.sandbox import wire
from gradefit.sandbox.channel import Channel
from gradefit.sandbox.inside import habits
from gradefit.sandbox.inside.answers import Answers
from gradefit.sandbox.inside.cells import Cells
from gradefit.sandbox.inside.outputs import Stream
from gradefit.sandbox.inside.shell import Shell, outputs
from gradefit.sandbox.resource_limits import limit_resources
from gradefit.selfcheck.attempts import failure_from, fresh_arguments, quietly, settled
from gradefit.selfcheck.watching import CallWatch
from gradefit.settings import Limits

_OPERATIONS: dict[str, Any] = vars(operator) | {
    function.__name__: function
    for function in (
        getattr,
        setattr,
        len,
        iter,
        next,
        str,
        repr,
        bool,
        float,
        int,
        hash,
        isinstance,
    )
}


def serve(
    connection: socket.socket, folder: Path, limits: Limits, confine: Callable[[Path], None]
) -> None:
    scratch = folder / "scratch"
    if hasattr(os, "setpgid"):
        os.setpgid(0, 0)
    os.chdir(scratch)
    tempfile.tempdir = os.environ["HOME"] = os.environ["TMPDIR"] = str(scratch)
    os.environ["NBGRADER_EXECUTION"] = "autograde"
    sys.path.insert(0, str(scratch))
    sys.argv = ["ipykernel_launcher.py"]
    sys.dont_write_bytecode = True
    with (folder / "trace").open("ab") as trace, (folder / "console").open("a+b", 0) as console:
        os.dup2(console.fileno(), 1)
        os.dup2(console.fileno(), 2)
        # These write the Python stack even from a crash or from a loop in compiled code.
        faulthandler.enable(trace, all_threads=False)
        if hasattr(signal, "SIGUSR1"):
            faulthandler.register(signal.SIGUSR1, trace, all_threads=False)
        limit_resources(limits)
        confine(scratch)
        habits.settle_in(scratch, trace)
        sys.stdout, sys.stderr = Stream(outputs, "stdout", 1), Stream(outputs, "stderr", 2)
        with suppress(EOFError, ConnectionError):
            Service(Channel(connection), console).run()


class Service:
    def __init__(self, channel: Channel, console: IO[bytes]) -> None:
        self._channel = channel
        self._console = console
        self._shell = Shell.instance()
        self._namespace: dict[str, Any] = self._shell.user_ns
        self._objects: dict[int, Any] = {}
        self._numbers: dict[int, int] = {}
        self._until_read = ExitStack()  # an answer's figures stay open while the judge reads them
        self._busy = False
        self._pid = os.getpid()
        self._requests: dict[str, Callable[..., Any]] = {"begin": self._begin}

    def run(self) -> None:
        signal.signal(signal.SIGINT, self._interrupt)
        while True:
            self._respond(self._receive())

    def _interrupt(self, *_: Any) -> None:
        if self._busy:
            raise KeyboardInterrupt

    def _receive(self) -> Any:
        return wire.decode(self._channel.receive(), self._resolve)

    def _send(self, *message: Any) -> None:
        if os.getpid() != self._pid:  # a student's fork has run off the end of its cell
            os._exit(0)
        self._channel.send(wire.encode(message, self._refer))

    def _respond(self, request: Any) -> None:
        try:
            if request[0] != "operate":
                self._until_read.close()
            self._busy = True
            try:
                result = self._requests[request[0]](*request[1:])
            finally:
                self._busy = False
            self._send("done", result)
        except BaseException as error:
            self._send(
                "raised", astuple(failure_from(error, self._namespace)), _lineage(type(error))
            )

    def _refer(self, value: Any) -> Any:
        number = self._numbers.setdefault(id(value), len(self._numbers))
        self._objects[number] = value
        is_exception = isinstance(value, type) and issubclass(value, Exception)
        return number, _lineage(value if is_exception else type(value)), is_exception

    def _resolve(self, reference: tuple[str, Any]) -> Any:
        owner, number = reference
        if owner == "worker":
            return self._objects[number]
        if owner == "pickle":  # only in this direction: the worker may trust the judge
            return pickle.loads(number)

        def ask_the_judge(*args: Any, **kwargs: Any) -> Any:
            self._send("ask", number, args, kwargs)
            while (reply := self._receive())[0] not in ("done", "raised"):
                self._respond(reply)
                self._busy = True
            if reply[0] == "raised":
                raise ValueError(reply[1])
            return reply[1]

        return ask_the_judge

    def _begin(self, stubs: dict[str, str]) -> None:
        answers = Answers(self._namespace, stubs)
        self._cells = Cells(self._shell, answers, self._console)
        self._requests = {
            "run": self._cells.run,
            "run_around": self._cells.run_around,
            "reach_test": answers.reach_test,
            "return_to_test": answers.return_to_test,
            "look_up": self._look_up,
            "value": lambda name: settled(self._look_up(name)),
            "work_out_again": self._work_out_again,
            "try_answer": self._try_answer,
            "operate": self._operate,
        }

    def _look_up(self, name: str) -> Any:
        if name not in self._namespace:
            raise NameError(f"name {name!r} is not defined")
        return self._namespace[name]

    def _work_out_again(
        self, name: str, cells: list[Any], kept: list[str], lent: dict[str, Any]
    ) -> Any:
        habits.reseed()
        fixed = {each: self._namespace[each] for each in kept} | lent
        return settled(self._cells.work_out_again(name, cells, fixed))

    def _try_answer(self, name: str, args: Any, watched: list[str], lent: dict[str, Any]) -> Any:
        """Returns the result, the failure, and the watched calls that were made."""
        function = self._look_up(name)
        if not callable(function):
            raise TypeError(
                f"{name} is not a function when its test runs. Was the name used again?"
            )
        watch = CallWatch(watched, self._namespace)
        own = {each: self._namespace[each] for each in lent if each in self._namespace}
        self._namespace.update(lent)
        habits.reseed()
        try:
            self._until_read.enter_context(quietly())
            with fresh_arguments(args) as fresh:
                return settled(watch.run(function, fresh)), None, list(watch.seen)
        except (Exception, SystemExit) as error:
            return None, astuple(failure_from(error, self._namespace)), list(watch.seen)
        finally:
            for each in lent:
                self._namespace.pop(each, None)
            self._namespace.update(own)

    def _operate(self, operation: str, args: Any, kwargs: dict[str, Any]) -> tuple[Any, str]:
        """Returns the result, and what was printed."""
        outputs.take()
        result = _OPERATIONS[operation](*args, **kwargs)
        return result, "".join(o["text"] for o in outputs.take() if o.get("name") == "stdout")


def _lineage(kind: type) -> list[str]:
    return [f"{base.__module__}:{base.__qualname__}" for base in kind.__mro__[:6]]
