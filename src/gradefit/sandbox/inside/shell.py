"""An IPython shell that runs cells as a Jupyter kernel does, without the kernel."""

import ast
import re
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any
from unittest.mock import patch

from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets import Type

from gradefit.runtime.failures import message_of
from gradefit.runtime.source_locations import GIVEN_CELL
from gradefit.runtime.wording import tr
from gradefit.sandbox.inside.output_capture import MAX_TEXT_PER_CELL, outputs

# Told of each statement, and of its error if it raised one. Returns whether to go on.
After = Callable[[ast.stmt, BaseException | None], bool]

_INSTALL = re.compile(r"\b(pip3?|conda|mamba|apt|apt-get|uv)\b.*\b(install|uninstall|update)\b")


class _Compiler(CachingCompiler):
    filename = "<cell>"

    def get_code_name(self, raw_code: str, transformed_code: str, number: int) -> str:
        return self.filename or f"<cell of another notebook {hash(raw_code):x}>"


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
    is_grading = True  # for selfcheck.py

    # Each is for the next cell alone, and not for one that it runs through a magic.
    _python: str | None = None
    _after: After | None = None

    def run_named(
        self, source: str, filename: str, python: str | None = None, after: After | None = None
    ) -> Any:
        """Run a cell, or `python` in its place."""
        _Compiler.filename, self._python, self._after = filename, python, after
        try:
            return self.run_cell(source, store_history=True)
        finally:
            self._python = self._after = None

    def transform_cell(self, raw_cell: str) -> str:
        python, self._python = self._python, None
        return InteractiveShell.transform_cell(self, raw_cell) if python is None else python

    async def run_ast_nodes(  # type: ignore[override]
        self, nodelist: list[ast.stmt], cell_name: str, interactivity: Any, **options: Any
    ) -> Any:
        after, self._after = self._after, None
        run: Any = partial(InteractiveShell.run_ast_nodes, self, **options)
        if after is None:
            return await run(nodelist, cell_name, interactivity=interactivity)
        result = options["result"]
        for node in nodelist:
            result.error_in_exec = None
            await run([node], cell_name, interactivity if node is nodelist[-1] else "none")
            if not after(node, result.error_in_exec):
                break
        return False

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
        # Left to itself, it repeats for some seconds, and more often on a faster machine.
        if magic_name == "timeit" and not line.startswith("-"):
            line = f"-n1 -r1 {line}"
        return InteractiveShell.run_line_magic(self, magic_name, line, _stack_depth + 1)

    def show_result(self, value: Any) -> None:
        """As the last value of a cell that did not go through `run_cell`."""
        assert self.display_formatter is not None
        if outputs.wanted:
            outputs.add_bundle("execute_result", self.display_formatter.format(value)[0])
        self.displayhook.update_user_ns(value)

    def begin_cell(self, source: str) -> None:
        """Count a cell and put it into the history, as `run_cell` would have."""
        assert self.history_manager is not None
        self.history_manager.store_inputs(self.execution_count, source)
        self.execution_count += 1

    def end_cell(self) -> None:
        """Show the cell's figures."""
        self.events.trigger("post_execute")

    def safe_execfile_ipy(self, *args: Any, **kwargs: Any) -> None:
        """`%run` of a notebook, whose cells must not take the name of the cell that runs it."""
        with patch.object(_Compiler, "filename", ""):
            InteractiveShell.safe_execfile_ipy(self, *args, **kwargs)

    def showtraceback(self, exc_tuple: Any = None, *args: Any, **kwargs: Any) -> None:
        error = (exc_tuple or sys.exc_info())[1]
        if error is not None:
            show_error(error)

    def _format_exception_for_storage(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """No history is kept, and IPython's own takes as long as drawing a figure."""
        return {}

    def showsyntaxerror(self, *args: Any, **kwargs: Any) -> None:
        self.showtraceback()

    def system_piped(self, cmd: str) -> None:
        """`!command`. IPython's own needs a terminal device."""
        command = self.var_expand(cmd, depth=1)
        if _INSTALL.search(command):
            print(tr("Packages are not installed while work is graded, so this line was skipped."))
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
    outputs.add(
        "error", ename=type(error).__name__, evalue=message_of(error)[:2000], traceback=lines
    )
