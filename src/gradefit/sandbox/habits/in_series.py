"""Process pools and joblib, run in series, since confinement gives processes no memory to share.

The rest of `multiprocessing` raises PermissionError, so an answer that needs it is held.
"""

import concurrent.futures.process
import copy
import errno
import multiprocessing.pool
import os
import random
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future
from functools import partial
from multiprocessing.context import BaseContext
from multiprocessing.process import BaseProcess
from typing import Any, NoReturn

import numpy as np
from wrapt import register_post_import_hook

from gradefit.sandbox import trace_file

_Function = Callable[..., Any]
_REFUSED = (
    *("Manager", "Queue", "JoinableQueue", "Value", "Array", "RawValue", "RawArray"),
    *("Condition", "Semaphore", "BoundedSemaphore", "Event", "Barrier"),
)


def _report(workers: int | None) -> None:
    if workers != 1:
        trace_file.write(trace_file.IN_SERIES)


class _Apart:
    """Calls functions as another process would: on copies, and with its own random numbers."""

    def __init__(self) -> None:
        self._python = random.Random().getstate()
        self._numpy: Any = np.random.RandomState().get_state()

    def call(self, function: _Function, /, *args: Any, **kwargs: Any) -> Any:
        kwargs = {name: _copied(value) for name, value in kwargs.items()}
        self._swap_random_states()
        try:
            return _copied(_copied(function)(*map(_copied, args), **kwargs))
        finally:
            self._swap_random_states()

    def _swap_random_states(self) -> None:
        outgoing = random.getstate(), np.random.get_state()
        random.setstate(self._python)
        np.random.set_state(self._numpy)
        self._python, self._numpy = outgoing


def _copied(value: Any) -> Any:
    try:
        return copy.deepcopy(value)
    except Exception:  # a fork inherits even what cannot be copied
        return value


class _Result(Future[Any]):
    """Work that is done at once. It also serves as what `apply_async` returns."""

    def __init__(self, work: _Function, callback: Any = None, error_callback: Any = None) -> None:
        super().__init__()
        try:
            self.set_result(work())
        except Exception as error:
            self.set_exception(error)
            if error_callback:
                error_callback(error)
        else:
            if callback:
                callback(self.result())

    ready, get = Future.done, Future.result

    def successful(self) -> bool:
        return self.exception() is None

    def wait(self, timeout: float | None = None) -> None:
        """It is ready."""


class SerialExecutor(Executor):
    """In place of `ProcessPoolExecutor`. A task is done as it is submitted."""

    def __init__(
        self,
        max_workers: int | None = None,
        mp_context: object = None,
        initializer: _Function | None = None,
        initargs: Iterable[Any] = (),
        **options: object,
    ) -> None:
        if max_workers is not None and max_workers < 1:
            raise ValueError("The number of processes must be at least 1")
        self._max_workers = max_workers or multiprocessing.cpu_count()
        self._apart = _Apart()
        if initializer:
            self._apart.call(initializer, *initargs)

    def submit(self, fn: _Function, /, *args: Any, **kwargs: Any) -> Future[Any]:
        _report(self._max_workers)
        return _Result(partial(self._apart.call, fn, *args, **kwargs))


class SerialPool:
    """In place of `multiprocessing.Pool`."""

    def __init__(
        self,
        processes: int | None = None,
        initializer: _Function | None = None,
        initargs: Iterable[Any] = (),
        maxtasksperchild: int | None = None,
        context: object = None,
    ) -> None:
        self._executor = SerialExecutor(processes, None, initializer, initargs)
        self._processes = self._executor._max_workers  # tutorials read it

    def __enter__(self) -> "SerialPool":
        return self

    def close(self, *_: object) -> None:
        """Every task is done already."""

    terminate = join = __exit__ = close

    def apply(self, func: _Function, args: Iterable[Any] = (), kwds: Any = None) -> Any:
        return self._executor.submit(func, *args, **kwds or {}).result()

    def starmap(self, func: _Function, iterable: Iterable[Any], chunksize: object = None) -> Any:
        return [self.apply(func, args) for args in iterable]

    def map(self, func: _Function, iterable: Iterable[Any], chunksize: object = None) -> Any:
        return [self.apply(func, [item]) for item in iterable]

    def imap(self, func: _Function, iterable: Iterable[Any], chunksize: object = 1) -> Any:
        return _Results(Future.result, [self._executor.submit(func, item) for item in iterable])

    imap_unordered = imap

    def apply_async(
        self, func: _Function, args: Any = (), kwds: Any = None, *callbacks: Any, **named: Any
    ) -> _Result:
        return _Result(partial(self.apply, func, args, kwds), *callbacks, **named)

    def map_async(
        self, func: _Function, iterable: Any, chunksize: Any = None, *callbacks: Any, **named: Any
    ) -> _Result:
        return _Result(partial(self.map, func, iterable), *callbacks, **named)

    def starmap_async(
        self, func: _Function, iterable: Any, chunksize: Any = None, *callbacks: Any, **named: Any
    ) -> _Result:
        return _Result(partial(self.starmap, func, iterable), *callbacks, **named)


class _Results(map):  # type: ignore[type-arg]
    """What `imap` returns."""

    def next(self, timeout: float | None = None) -> Any:
        return next(self)


def _refuse(*args: Any, **kwargs: Any) -> NoReturn:
    raise PermissionError(errno.EPERM, "Of multiprocessing, only pools work while work is graded")


def install() -> None:
    """For every start method, and so for whatever `get_context` returns."""
    for module in (concurrent.futures, concurrent.futures.process):
        vars(module)["ProcessPoolExecutor"] = SerialExecutor
    real: Any = multiprocessing.pool.Pool

    def new_pool(kind: type, *args: Any, **kwargs: Any) -> Any:
        """ThreadPool is a subclass, and works as it is."""
        return SerialPool(*args, **kwargs) if kind is real else object.__new__(kind)

    real.__new__ = staticmethod(new_pool)
    BaseProcess.start = _refuse  # type: ignore[method-assign]
    locks = {"Lock": threading.Lock, "RLock": threading.RLock}  # ThreadPool and tqdm need them
    for name, replacement in (dict.fromkeys(_REFUSED, _refuse) | locks).items():
        setattr(BaseContext, name, staticmethod(replacement))
        setattr(multiprocessing, name, replacement)
    multiprocessing.set_start_method = lambda method, force=False: None
    os.environ["JOBLIB_MULTIPROCESSING"] = "0"
    register_post_import_hook(_adjust_joblib, "joblib")


def _adjust_joblib(joblib: Any) -> None:
    class InSeries(joblib.parallel.SequentialBackend):  # type: ignore[misc]
        uses_threads = supports_sharedmem = False  # so that a request for those gets "threading"
        supports_timeout = supports_return_generator = True

        def effective_n_jobs(self, n_jobs: int | None) -> Any:
            _report(n_jobs or 1)  # scikit-learn may ask this, and then do without joblib
            return super().effective_n_jobs(n_jobs)

    for name in ("loky", "multiprocessing"):
        joblib.register_parallel_backend(name, InSeries, make_default=name == "loky")
    joblib.parallel.DEFAULT_PROCESS_BACKEND = "loky"
    joblib.cpu_count = joblib.parallel.cpu_count = lambda *_, **__: multiprocessing.cpu_count()
    run = joblib.Parallel.__call__

    def run_apart(self: Any, iterable: Iterable[Any]) -> Any:
        _report(self.n_jobs or 1)  # for threads too: the time limit counts them all
        is_for_processes = any(isinstance(held, InSeries) for held in vars(self).values())
        if is_for_processes and self.n_jobs not in (None, 1):
            call = _Apart().call
            iterable = ((call, (task, *args), kwargs) for task, args, kwargs in iterable)
        return run(self, iterable)

    joblib.Parallel.__call__ = run_apart
