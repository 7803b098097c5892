"""Doing once what every notebook would otherwise do: imports, and first-use costs."""

import gc
import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import msgspec
from matplotlib.figure import Figure
from matplotlib_inline.backend_inline import configure_inline_support
from traitlets.config import Config

from gradefit.runtime.wording import translations
from gradefit.sandbox.habits.patches import accommodate
from gradefit.sandbox.inside.output_capture import figure_as_png, outputs
from gradefit.sandbox.inside.shell import Shell
from gradefit.sandbox.messages import Message, Request
from gradefit.sandbox.private_names import check_loaded_libraries
from gradefit.selfcheck.fonts import allow_chinese, chinese_font

_REHEARSAL = """
import numpy as np, matplotlib.pyplot as plt
figure, axes = plt.subplots()
axes.plot(np.arange(3.0), "o--", label="line")
axes.scatter([0, 1], [1, 0], label="points")
axes.set(xlabel="x", ylabel="y", title="title")
axes.legend()
plt.show()
np.linalg.inv(np.random.default_rng(0).random((2, 2)))
"""
# These import more, and fill their caches, on first use.
_FIRST_USES = {
    "pandas": "import io, pandas; pandas.read_csv(io.StringIO('a,b\\n1,2')).dropna().to_numpy()",
    "sklearn": "import numpy, sklearn.utils; sklearn.utils.check_X_y(numpy.eye(2), numpy.ones(2))",
}
_CHINESE_REHEARSAL = "import matplotlib.pyplot as plt; plt.title('数据'); plt.show()"


def warm_up(preload: Sequence[str]) -> None:
    gc.set_threshold(20_000)  # by default, making one figure sets off many collections
    config = Config()
    config.HistoryManager.enabled = False
    shell = Shell.instance(config=config, ipython_dir=str(Path.cwd()))
    shell.db = {}  # `%cd` keeps a history there, which would be a file outside the scratch folder

    backend = "module://matplotlib_inline.backend_inline"
    plt.switch_backend(backend)
    matplotlib.interactive(True)
    plt.uninstall_repl_displayhook()  # it would draw each figure once more before it is shown
    configure_inline_support(shell, backend)
    assert shell.display_formatter is not None
    shell.display_formatter.formatters["image/png"].for_type(Figure, figure_as_png)
    accommodate()
    allow_chinese()
    if translations and chinese_font():
        shell.run_named(_CHINESE_REHEARSAL, "<rehearsal>").raise_error()
    load_libraries(preload)
    shell.run_named(_REHEARSAL, "<rehearsal>").raise_error()
    shell.run_named("1 / 0", "<rehearsal>")
    for kind in (*Message.__subclasses__(), *Request.__subclasses__()):
        msgspec.json.Decoder(kind)  # reads its fields
    outputs.take()
    shell.reset()
    for name in ("XDG_CACHE_HOME", "LD_LIBRARY_PATH"):
        os.environ.pop(name, None)


def load_libraries(modules: Sequence[str]) -> None:
    """A failure is left for the notebook's own import to report."""
    for module in modules:
        with suppress(Exception):
            importlib.import_module(module)
    check_loaded_libraries()
    for library in filter(sys.modules.__contains__, _FIRST_USES):
        with suppress(Exception):
            exec(_FIRST_USES[library], {})
