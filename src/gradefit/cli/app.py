"""The commands put together, and the exit status of each kind of failure."""

import sys
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from gradefit import __version__, terminal
from gradefit.cli import (
    audit,
    build,
    collect,
    demo,
    export,
    feedback,
    grade,
    init,
    quiz,
    serve,
    update,
)
from gradefit.errors import describe
from gradefit.own_process import begin_own_process


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_flags(super().get_params(ctx))


class _Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_flags(super().get_params(ctx))


def _with_bare_flags(parameters: list[Any]) -> list[Any]:
    """Typer's help would show `<bool>` beside a flag, as if it took a value."""
    for parameter in parameters:
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    return parameters


app = typer.Typer(
    cls=_Group, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
)

_COMMANDS: dict[str, list[Any]] = {
    "Setting up": [demo.demo, init.init, init.new, build.build, audit.audit, update.update],
    "Taking work in": [
        collect.due,
        collect.extend,
        collect.team,
        collect.collect,
        serve.serve,
        serve.links,
        build.gradescope,
    ],
    "Marking": [grade.grade, grade.mark, grade.adjust, feedback.replay, quiz.quiz],
    "Giving results back": [feedback.feedback, serve.publish, export.export],
    "At any time": [feedback.status, feedback.report],
}
for heading, commands in _COMMANDS.items():
    for command in commands:
        app.command(cls=_Command, rich_help_panel=heading)(command)


def _show_version(asked: bool) -> None:
    if asked:
        terminal.say(f"gradefit {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A regression course that grades itself. Run commands inside a course folder.

    Exit status: 0 done, 1 done but someone must look at something, 2 not done.
    """


def main() -> None:
    begin_own_process()
    try:
        app()
    except Exception as error:
        terminal.complain(describe(error))
        sys.exit(2)  # Python's own 1 would say that the work was done
