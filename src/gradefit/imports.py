"""Starting one of gradefit's own processes quickly, by leaving out imports that it never needs."""

import atexit
import gc
import importlib.metadata
import importlib.util
import sys

# jsonschema loads each of these that it finds, one of them for a second, to check formats that no
# notebook has.
_LEFT_OUT = ("rfc3987_syntax", "rfc3986_validator", "isoduration")

_is_own_process = False


def begin_own_process() -> None:
    """Called first by each process that gradefit starts, before it has imported much."""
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
