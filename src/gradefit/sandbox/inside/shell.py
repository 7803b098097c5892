"""An IPython shell that runs cells as a Jupyter kernel does, without the kernel."""

import ast
import re
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets import Type

from gradefit.sandbox.inside.outputs import MAX_TEXT_PER_CELL, Outputs
from gradefit.selfcheck.watching import GIVEN_CELL

outputs = Outputs()

_INSTALL = re.compile(r"\b(pip3?|conda|mamba|apt|apt-get|uv)\b.*\b(install|uninstall|update)\b")


class _Compiler(CachingCompiler):
    filename = "<cell>"

    def get_code_name(self, raw_code: str, transformed_code: str, number: int) -> str:
        return self.filename


class _ResultHook(DisplayHook):
    def write_output_prompt(self) -> None:
        """The notebook shows its own prompt."""

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        outputs.add_bundle("execute_result", format_dict)

    def finish_displayhook(self) -> None:
        self._is_active = False


class _Publisher(DisplayPublisher):
    def publish(self, data: Any, *args: Any, **kwargs: Any) -> None:
        outputs.add_bundle("display_data", data)

    def clear_output(self, wait: bool = False) -> None:
        outputs.take()


class Shell(InteractiveShell):
    compiler_class = Type(_Compiler)
    displayhook_class = Type(_ResultHook)
    display_pub_class = Type(_Publisher)

    rewrite: Callable[[ast.Module], ast.Module] | None = None

    def run_named(self, source: str, filename: str) -> Any:
        _Compiler.filename = filename
        return self.run_cell(source, store_history=True)

    def remember(self, source: str, filename: str) -> None:
        """So that tracebacks can quote a cell that was not run whole."""
        _Compiler.filename = filename
        self.compile.cache(self.transform_cell(source))

    def transform_ast(self, node: Any) -> Any:
        rewrite, self.rewrite = self.rewrite, None  # for the cell itself, not for a magic's body
        return InteractiveShell.transform_ast(self, rewrite(node) if rewrite else node)

    def showtraceback(self, exc_tuple: Any = None, *args: Any, **kwargs: Any) -> None:
        error = (exc_tuple or sys.exc_info())[1]
        if error is not None:
            show_error(error)

    def showsyntaxerror(self, *args: Any, **kwargs: Any) -> None:
        self.showtraceback()

    def system_piped(self, cmd: str) -> None:
        """`!command`. IPython's own needs a terminal device."""
        command = self.var_expand(cmd, depth=1)
        if _INSTALL.search(command):
            print("Packages are not installed while work is graded, so this line was skipped.")
            return
        with tempfile.TemporaryFile() as said:  # a pipe would wait for background jobs too
            done = subprocess.run(command, shell=True, stdout=said, stderr=said, check=False)
            said.seek(0)
            print(said.read(MAX_TEXT_PER_CELL).decode(errors="replace"), end="")
        self.user_ns["_exit_code"] = done.returncode

    system = system_piped

    def enable_gui(self, gui: Any = None) -> None:
        """There is no screen."""

    def enable_matplotlib(self, gui: Any = None) -> tuple[Any, str]:
        """Figures are inline, whichever backend is asked for."""
        return None, "inline"

    def ask_exit(self) -> None:
        """Later cells still run."""


def show_error(error: BaseException) -> None:
    if hasattr(error, "_render_traceback_"):
        lines = list(error._render_traceback_())
    else:
        # IPython's highlighted traceback takes longer to make than most notebooks take to run.
        frames = error.__traceback__
        cells = ("<cell", GIVEN_CELL)
        while frames and not frames.tb_frame.f_code.co_filename.startswith(cells):
            frames = frames.tb_next
        text = "".join(traceback.format_exception(type(error), error, frames, limit=30))
        lines = text[:20_000].splitlines()
    outputs.add("error", ename=type(error).__name__, evalue=str(error)[:2000], traceback=lines)
