"""The undocumented names of libraries on which the worker's patches rest. Any may be renamed."""

import pkgutil
import sys
from typing import Any

# Each, with what goes wrong without it. Grading stops if a loaded library lacks one of these.
MARK_AT_STAKE = {
    "numpy.random.bit_generator:randbits": "unseeded random numbers would vary from run to run",
    "pandas.io.common:check_parent_directory": "saving a table to a missing folder might fail",
}
# Grading goes on without these.
DISPENSABLE = {
    "matplotlib._pylab_helpers:Gcf.figs": "the instructor's pictures are not reused",
    "matplotlib.text:Text._get_layout": "Chinese labels get no font unless one is asked for",
    "IPython.core.interactiveshell:io_open": "an answer that `open`s a foreign path is held",
    "IPython:InteractiveShell._format_exception_for_storage": "a cell that fails takes longer",
    "joblib.parallel:DEFAULT_PROCESS_BACKEND": "`prefer='processes'` may get threads",
}


def find(name: str) -> Any:
    """What the name stands for, or None if it has gone."""
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return None


def check_loaded_libraries() -> None:
    """Raise if one of them lacks a name on which a mark may depend."""
    for name, consequence in MARK_AT_STAKE.items():
        library = name.partition(".")[0]
        if library in sys.modules and find(name) is None:
            raise RuntimeError(
                f"This version of {library} has no `{name}`, so {consequence}. "
                f"Install an earlier {library}, or a later gradefit."
            )
