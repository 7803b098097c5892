"""What commands print. Text is never read as markup or as terminal control codes."""

import io
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

T = TypeVar("T")

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

warnings_given = 0  # by this process


def _plain(value: object, style: str = "") -> Text:
    return Text(_CONTROL.sub("?", str(value)), style=style)


def _console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper):  # its code page may lack the letters of a name
        stream.reconfigure(errors="backslashreplace")
    console = Console(stderr=stderr)
    if not console.is_terminal:
        console.width = 240  # a log has no edge to wrap at
    return console


def say(message: str, style: str = "") -> None:
    _console().print(_plain(message, style), soft_wrap=True)


def warn(*messages: str) -> None:
    """Say what someone must look at, each on a line of its own."""
    global warnings_given
    for message in messages:
        warnings_given += 1
        say(message, "yellow")


def complain(message: str) -> None:
    _console(stderr=True).print(_plain(message, "red"), soft_wrap=True)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    if title:
        say(title, "bold")
    shown = Table(box=box.SIMPLE_HEAD)
    for heading in headings:
        shown.add_column(heading, overflow="fold")
    for row in rows:
        shown.add_row(*map(_plain, row))
    _console().print(shown)


def progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Yield the items, with a bar on a terminal. It starts no thread, so forking stays safe."""
    console = _console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    hidden = not console.is_terminal
    with Progress(
        *columns, console=console, auto_refresh=False, transient=True, disable=hidden
    ) as bar:
        task = bar.add_task(label, total=total)
        bar.refresh()
        for done, item in enumerate(items, start=1):
            yield item
            bar.update(task, advance=1, refresh=done % (total // 500 + 1) == 0)
