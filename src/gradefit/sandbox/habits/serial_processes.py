"""`multiprocessing` without processes, since confinement gives them no memory to share.

A Process takes its turn in a thread, and what processes share is what threads would.
"""

import copy
import itertools
import multiprocessing
import os
import queue
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import wait
from multiprocessing import connection, context, heap
from types import SimpleNamespace
from typing import Any

from gradefit.sandbox.habits.serial_pools import replace_pools
from gradefit.sandbox.habits.turns import Turn, copied, shared

_process_ids = itertools.count(2**22 + 1)  # beyond any real one


class _ThreadAsProcess:
    """What `Process.start` makes to run and watch its process."""

    def __init__(self, process: Any) -> None:
        self.pid, self.sentinel = next(_process_ids), None
        self.returncode: int | None = None
        child = copy.copy(process)
        vars(child).update({name: copied(value) for name, value in vars(process).items()})
        self._turn = Turn(lambda: self._run(child))

    def _run(self, child: Any) -> None:
        status = 0
        try:
            child.run()
        except SystemExit as leaving:
            status = leaving.code if isinstance(leaving.code, int) else int(bool(leaving.code))
        except Exception:
            traceback.print_exc()
            status = 1
        vars(child).clear()  # closes its ends of any pipes
        if self.returncode is None:
            self.returncode = status

    def poll(self) -> int | None:
        return self.returncode

    def wait(self, timeout: float | None = None) -> int | None:
        if self.returncode is None:
            wait([self._turn.future], timeout)
        return self.returncode

    def terminate(self) -> None:
        if self.returncode is None:
            self.returncode = -signal.SIGTERM
            self._turn.stop()

    kill = close = terminate


class _Queue(queue.Queue[Any]):
    def put(self, obj: Any, block: bool = True, timeout: float | None = None) -> None:
        super().put(copied(obj), block, timeout)

    def close(self) -> None:
        """There is no pipe behind it."""

    join_thread = cancel_join_thread = close


class _ManagedDict(dict[Any, Any]):
    """A manager's dict gives lists where a plain one gives views."""

    def keys(self) -> Any:
        return list(super().keys())

    def values(self) -> Any:
        return list(super().values())

    def items(self) -> Any:
        return list(super().items())


def _sharing(make: Callable[..., Any]) -> Any:
    return staticmethod(lambda *args, **kwargs: shared(make(*args, **kwargs)))


def _sharing_method(method: Callable[..., Any]) -> Any:
    return lambda *args, **kwargs: shared(method(*args, **kwargs))


_LOCKS = ("Lock", "RLock", "Condition", "Semaphore", "BoundedSemaphore", "Event", "Barrier")
_PRIMITIVES = {name: _sharing(getattr(threading, name)) for name in _LOCKS}
_PRIMITIVES |= dict.fromkeys(("Queue", "JoinableQueue"), _sharing(_Queue))


class _Manager:
    list = _sharing(list)
    dict = _sharing(_ManagedDict)
    Namespace = _sharing(SimpleNamespace)
    Value = _sharing(lambda typecode, value, lock=True: SimpleNamespace(value=value))
    Array = _sharing(lambda typecode, sequence, lock=True: [*sequence])
    Pool = staticmethod(multiprocessing.Pool)

    def __enter__(self) -> "_Manager":
        return self

    def shutdown(self, *_: object) -> None:
        """There is no server behind it."""

    __exit__ = shutdown


def replace_processes() -> None:
    """For every start method, and so for whatever `get_context` returns."""
    replace_pools()
    for name, kind in vars(context).items():
        if name.endswith("Process"):
            kind._Popen = _ThreadAsProcess
    replacements = _PRIMITIVES | {"Manager": _sharing(_Manager)}
    for name in ("Value", "Array", "RawValue", "RawArray", "SimpleQueue"):
        replacements[name] = _sharing_method(getattr(context.BaseContext, name))
    for name, replacement in replacements.items():
        setattr(context.BaseContext, name, replacement)
        setattr(multiprocessing, name, getattr(context._default_context, name))
    for name, primitive in _PRIMITIVES.items():
        setattr(_Manager, name, primitive)
    multiprocessing.set_start_method = lambda method, force=False: None
    arena: Any = heap.Arena
    arena._dir_candidates = []  # Value and Array then map a file in the scratch folder
    pipe_end: Any = connection.Connection
    pipe_end.__deepcopy__ = lambda end, _: pipe_end(
        os.dup(end.fileno()), end.readable, end.writable
    )
