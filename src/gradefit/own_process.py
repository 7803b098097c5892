"""gradefit's own processes: starting one quickly, and having it end with its parent."""

import atexit
import gc
import importlib.metadata
import importlib.util
import multiprocessing
import os
import signal
import sys
import threading
from pathlib import Path

# jsonschema loads each of these that it finds, one of them for a second, to check formats that no
# notebook has.
_LEFT_OUT = ("rfc3987_syntax", "rfc3986_validator", "isoduration")

_is_own_process = False


def command_for(module: str, *arguments: object) -> list[str]:
    """The command that runs this module's `main` in a new interpreter, with these texts."""
    engine = str(Path(__file__).parents[1])
    program = (
        f"import sys\nif {engine!r} not in sys.path: sys.path.insert(0, {engine!r})\n"
        "from gradefit.own_process import begin_own_process; begin_own_process()\n"
        f"from {module} import main\n"
        "sys.dont_write_bytecode = True\n"  # the course's settings may import its modules
        "main(*sys.argv[1:])"
    )
    return [sys.executable, "-P", "-c", program, *map(str, arguments)]


def begin_own_process() -> None:
    """Called first by each process that gradefit starts, to leave out imports it never needs."""
    global _is_own_process
    _is_own_process = True
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    atexit.register(gc.freeze)  # nor is there any need to search them on the way out
    for name in _LEFT_OUT:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    _skip_nbgraders_web_server()


def is_own_process() -> bool:
    """Whether this is one of gradefit's commands, and so none of nbgrader's."""
    return _is_own_process


def _skip_nbgraders_web_server() -> None:
    """Its `__init__` only sets its version and imports its Jupyter extensions, so it is not run."""
    if "nbgrader" not in sys.modules and (spec := importlib.util.find_spec("nbgrader")):
        package = sys.modules["nbgrader"] = importlib.util.module_from_spec(spec)
        vars(package)["__version__"] = importlib.metadata.version("nbgrader")


def follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end when it does, so as not to keep the course's lock."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
