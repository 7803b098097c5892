"""Process pools, and joblib's, that do their tasks one after another."""

import concurrent.futures.process
import multiprocessing
import multiprocessing.pool
import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from functools import partial
from typing import Any

from gradefit.sandbox.habits.import_hooks import after_import
from gradefit.sandbox.habits.turns import Turn, call_with_copies, copied

_Function = Callable[..., Any]


class SerialExecutor(Executor):
    """In place of `ProcessPoolExecutor`."""

    def __init__(
        self,
        max_workers: int | None = None,
        mp_context: object = None,
        initializer: _Function | None = None,
        initargs: Iterable[Any] = (),
        *,
        max_tasks_per_child: int | None = None,
    ) -> None:
        if max_workers is not None and max_workers < 1:
            raise ValueError("The number of processes must be at least 1")
        self._max_workers = max_workers or multiprocessing.cpu_count()
        self._futures: list[Future[Any]] = []
        if initializer:
            call_with_copies(initializer, *initargs)

    def submit(self, fn: _Function, /, *args: Any, **kwargs: Any) -> Future[Any]:
        self._futures.append(Turn(partial(call_with_copies, fn, *args, **kwargs)).future)
        return self._futures[-1]

    def map(self, fn: _Function, *iterables: Iterable[Any], **options: Any) -> Iterator[Any]:
        """Every task is done at once, and an error is raised where its result would come."""
        done: list[Future[Any]] = []
        for args in zip(*iterables, strict=False):
            done.append(Future())
            try:
                done[-1].set_result(call_with_copies(fn, *args))
            except Exception as error:
                done[-1].set_exception(error)
        return map(Future.result, done)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        while wait and self._futures:
            self._futures.pop().exception()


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
        self._processes = self._executor._max_workers
        self._is_open = True

    def __enter__(self) -> "SerialPool":
        return self

    def close(self, *_: object) -> None:
        self._is_open = False

    terminate = __exit__ = close

    def join(self) -> None:
        self._executor.shutdown()

    def imap(self, func: _Function, iterable: Iterable[Any], chunksize: object = 1) -> Any:
        self._check_open()
        return self._executor.map(func, iterable)

    imap_unordered = imap

    def map(self, func: _Function, iterable: Iterable[Any], chunksize: object = None) -> list[Any]:
        return list(self.imap(func, iterable))

    def starmap(self, func: _Function, iterable: Iterable[Any], chunksize: object = None) -> Any:
        return self.map(partial(_with_arguments, func), iterable)

    def apply(self, func: _Function, args: Iterable[Any] = (), kwds: Any = None) -> Any:
        return self.starmap(partial(func, **kwds or {}), [args])[0]

    def apply_async(
        self,
        func: _Function,
        args: Iterable[Any] = (),
        kwds: Any = None,
        callback: _Function | None = None,
        error_callback: _Function | None = None,
    ) -> "PoolResult":
        self._check_open()
        future = self._executor.submit(func, *args, **kwds or {})
        return PoolResult(future, callback, error_callback)

    def map_async(
        self, func: _Function, iterable: Any, chunksize: object = None, *args: Any, **kwargs: Any
    ) -> "PoolResult":
        return self.apply_async(_map_now, (func, list(iterable)), None, *args, **kwargs)

    def starmap_async(self, func: _Function, *args: Any, **kwargs: Any) -> "PoolResult":
        return self.map_async(partial(_with_arguments, func), *args, **kwargs)

    def _check_open(self) -> None:
        if not self._is_open:
            raise ValueError("Pool not running")


def _with_arguments(function: _Function, args: Iterable[Any]) -> Any:
    return function(*args)


def _map_now(function: _Function, items: list[Any]) -> list[Any]:
    return [call_with_copies(function, item) for item in items]


class PoolResult:
    """In place of `multiprocessing.pool.AsyncResult`."""

    def __init__(
        self, future: Future[Any], callback: _Function | None, error_callback: _Function | None
    ) -> None:
        self._future = future
        self.ready = future.done

        def report(_: object) -> None:
            error = future.exception()
            if listener := error_callback if error else callback:
                listener(error or future.result())

        future.add_done_callback(report)

    def successful(self) -> bool:
        return self._future.exception() is None

    def wait(self, timeout: float | None = None) -> None:
        wait([self._future], timeout)

    def get(self, timeout: float | None = None) -> Any:
        self.wait(timeout)
        if not self.ready():
            raise multiprocessing.TimeoutError
        return self._future.result()


def replace_pools() -> None:
    for module in (concurrent.futures, concurrent.futures.process):
        vars(module)["ProcessPoolExecutor"] = SerialExecutor
    real: Any = multiprocessing.pool.Pool

    def new_pool(kind: type, *args: Any, **kwargs: Any) -> Any:
        """ThreadPool is a subclass, and works as it is."""
        return SerialPool(*args, **kwargs) if kind is real else object.__new__(kind)

    real.__new__ = staticmethod(new_pool)
    os.environ["JOBLIB_MULTIPROCESSING"] = "0"
    after_import("joblib", _replace_joblib_backends)


def _replace_joblib_backends(joblib: Any) -> None:
    class InSeries(joblib.parallel.SequentialBackend):  # type: ignore[misc]
        uses_threads = supports_sharedmem = False  # so that a request for those gets "threading"
        supports_timeout = supports_return_generator = True

    for name in ("loky", "multiprocessing"):
        joblib.register_parallel_backend(name, InSeries, make_default=name == "loky")
    joblib.parallel.DEFAULT_PROCESS_BACKEND = "loky"
    joblib.cpu_count = joblib.parallel.cpu_count = lambda *_, **__: multiprocessing.cpu_count()
    run = joblib.Parallel.__call__

    def run_on_copies(self: Any, iterable: Iterable[Any]) -> Any:
        has_processes = isinstance(self._backend, InSeries) and self.n_jobs not in (None, 1)
        return run(self, map(copied, iterable) if has_processes else iterable)

    joblib.Parallel.__call__ = run_on_copies
