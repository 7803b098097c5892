"""`gradefit mark`."""

import html
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment
from gradefit.errors import GradefitError

if TYPE_CHECKING:
    from gradefit.marking.opening import Queues


def mark(
    assignment: AnyAssignment = None,
    to: Annotated[
        Path | None, typer.Option(help="Write the answers that wait to this CSV sheet instead.")
    ] = None,
    split: Annotated[int, typer.Option(min=1, help="Share them among this many sheets.")] = 1,
    sheets: Annotated[
        list[Path] | None, typer.Option("--from", help="Read a marked sheet back. Repeatable.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Mark written answers and held exercises, question by question, on a local page."""
    from gradefit.course import Course

    if to and sheets:
        raise GradefitError("Give either --to or --from, not both.")
    if split > 1 and not to:
        raise GradefitError("--split goes with --to, as in `--to sheet.csv --split 3`.")
    course = Course.find()
    assignments = course.assignments(assignment)

    from gradefit.marking.opening import open_queues

    with open_queues(course, assignments) as queues:
        if to:
            _write(queues, to, split)
        elif sheets:
            _read(queues, sheets)
        else:
            _serve(queues, port, browser and sys.stdout.isatty())


def _write(queues: "Queues", path: Path, parts: int) -> None:
    from gradefit.lms.export import check_target
    from gradefit.marking.sheets import write_sheets

    check_target(queues.course, path, None)
    if not (written := write_sheets(queues, path, parts)):
        terminal.say("No answer waits for a marker, so no sheet was written.")
        return
    terminal.table(["Sheet", "Answers"], written.items())
    terminal.say("Fill in `points` and `comment`, then run `gradefit mark --from SHEET`.")
    terminal.say("The sheets hold the model answers, so keep them from students.")


def _read(queues: "Queues", paths: list[Path]) -> None:
    from gradefit.marking.sheets import read_sheets

    done = read_sheets(queues, paths)
    terminal.table(
        ["Taken", "Already there", "Left empty", "Not taken"],
        [(done.taken, done.known, done.empty, len(done.not_taken))],
    )
    if done.not_taken:
        terminal.table(["Row", "Why"], done.not_taken, title="Not taken")
        raise typer.Exit(1)


def _serve(queues: "Queues", port: int, opens_browser: bool) -> None:
    from gradefit.marking.server import serve
    from gradefit.marking.similarity import similar_together

    with tempfile.TemporaryDirectory() as private, suppress(KeyboardInterrupt):

        def announce(address: str) -> None:
            terminal.say(f"Mark at {address}")
            terminal.say("Each change is saved as you make it. Press Ctrl+C here to stop.")
            if opens_browser:
                # Through a file, since other users of the machine can read a command line.
                page = Path(private, "mark.html")
                page.write_text(f'<meta http-equiv="refresh" content="0;{html.escape(address)}">')
                threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
                similar_together(("a", "b", "c"))  # loads its library while the browser starts

        serve(queues, port, announce)
