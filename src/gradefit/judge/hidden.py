"""Running, in the judge, a hidden part that uses the reference or other code of the course's."""

import ast
import builtins
from collections.abc import Iterable
from contextlib import chdir, suppress
from typing import Any

from gradefit.errors import GraderFault
from gradefit.exercises.notebook_code import importable
from gradefit.files import write_files
from gradefit.judge.code_cells import CodeCell
from gradefit.judge.guards import mark_statements
from gradefit.judge.remote import Remote, judge_time
from gradefit.judge.session import Session
from gradefit.notebooks.statements import Statement
from gradefit.release.blueprint import Blueprint
from gradefit.runtime.calling import quietly
from gradefit.runtime.failures import Failure, Kind
from gradefit.sandbox.messages import STATEMENT
from gradefit.sandbox.ordinary_results import CallLog, LastValue, call_text, last_value
from gradefit.sandbox.worker import Raised, Stopped


class Namespace(dict[str, Any]):
    """A hidden part's globals: its own names, then the judge's, and only then the student's."""

    def __init__(self, session: Session, blueprint: Blueprint) -> None:
        # From Python 3.15, each import looks up __lazy_modules__.
        super().__init__(__name__="__main__", __lazy_modules__=())
        self._session, self._blueprint, self._plan = session, blueprint, session.plan
        self._given = {name: each for each in self._plan.given for name in each.binds}
        self._starred = [each for each in self._plan.given if "*" in each.binds]
        self._function_names: dict[int, str] = {}
        self._log = CallLog()

    def __missing__(self, name: str) -> Any:
        if name in self._given:
            return self._define(self._given[name], self)[name]
        if name not in self._plan.stubs:
            for statement in self._starred:
                if name in (imported := self._define(statement, {})):
                    return imported[name]
            if hasattr(builtins, name):
                return getattr(builtins, name)
        value = self._session.operate("look_up", name)
        if isinstance(value, Remote):
            self._function_names[value._number] = name
        elif name in self._plan.stubs:
            self._log.begin_call()
            self._log.end_call(name, value)
        return value

    def _define(self, statement: Statement, place: dict[str, Any]) -> dict[str, Any]:
        try:
            exec(compile(statement.python, "<given>", "exec"), place)
        except ImportError as error:
            raise GraderFault(f"A given cell's import fails in the judge: {error}") from error
        return place

    def forget(self, cell: CodeCell) -> None:
        """Drop the hidden parts' own values for the names that this cell is meant to bind."""
        names = {name for statement in cell.statements for name in statement.binds}
        self.forget_names(names & self._plan.asked if cell.is_students else names)

    def forget_names(self, names: Iterable[str]) -> None:
        for name in names:
            self.pop(name, None)

    def run(self, source: str, test: str) -> tuple[Failure | None, LastValue, str, str]:
        """Returns how it failed, its last value, and the call that it failed on with the result."""
        session, failure, value = self._session, None, None
        self._log, call = CallLog(), ("", "")
        self[STATEMENT] = self._log.begin_statement
        session.allow(session.limits.cell_seconds, stuck=set())
        with suppress(OSError):  # the student's code may have changed them
            write_files(session.scratch, self._blueprint.files)
        session.on_call = self._note_call
        try:
            with (
                judge_time(2 * session.limits.cell_seconds),
                chdir(session.scratch),
                importable(self._blueprint.folder),  # from source/, and not the scratch folder
                quietly(),
            ):
                value = self._evaluate(source)
        except (GraderFault, Stopped, KeyboardInterrupt):
            raise
        except BaseException as error:  # pytest's failures are no Exceptions
            call = self._log.failed_on(error)
            if isinstance(error, Raised):
                failure = session.checked(error.failure)
            elif isinstance(error, ImportError):
                raise GraderFault(f"The hidden part of {test} cannot run: {error}") from error
            else:
                kind = Kind.ASSERTION if isinstance(error, AssertionError) else Kind.RAISED
                failure = Failure(kind, "", type(error).__name__, str(error).strip())
        finally:
            session.on_call = None
        return failure, value, *call

    def _evaluate(self, source: str) -> LastValue:
        tree = ast.parse(source)
        mark_statements(tree)
        *body, last = tree.body
        if not isinstance(last, ast.Expr) or source.rstrip().endswith(";"):
            exec(compile(tree, "<hidden>", "exec"), self)
            return None
        exec(compile(ast.Module(body, []), "<hidden>", "exec"), self)
        return last_value(eval(compile(ast.Expression(last.value), "<hidden>", "eval"), self))

    def _note_call(self, args: Any, kwargs: dict[str, Any], result: Any) -> None:
        if name := self._function_names.get(args[0]._number):
            self._log.begin_call()
            self._log.end_call(call_text(name, args[1:], kwargs), result)
