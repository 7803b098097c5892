"""Keeping track of which names are answered, so that a stub never overwrites an answer."""

import ast
import builtins
from typing import Any

from gradefit.notebooks.syntax import definitions, is_stub_statement, used_names
from gradefit.selfcheck.attempts import is_stub

_HOOK = "__gradefit_answers__"


class Answers:
    def __init__(self, namespace: dict[str, Any], stubs: dict[str, str]) -> None:
        """`stubs` has each name that an exercise asks for, and its released statement, if any."""
        self._namespace = namespace
        self._stubs = stubs
        self._placeholders: dict[str, Any] = {}
        self._last_definitions: dict[str, Any] = {}
        self._at_tests: dict[str, dict[str, Any]] = {}
        setattr(builtins, _HOOK, self)

    def has(self, name: str) -> bool:
        value = self._namespace.get(name)
        return not is_stub(value) and value is not self._placeholders.get(name)

    def bound(self) -> dict[str, Any]:
        return {name: self._namespace[name] for name in self._stubs if self.has(name)}

    @staticmethod
    def is_hook(statement: ast.stmt) -> bool:
        return _HOOK in used_names([statement])

    def rewrite(self, cell: ast.Module) -> ast.Module:
        body: list[ast.stmt] = []
        for statement in cell.body:
            name = min(definitions([statement]), default="")
            if name in self._stubs and is_stub_statement(statement, self._stubs[name]):
                guard = _parse(
                    f"if {_HOOK}.is_open({name!r}): {_HOOK}.stubbed({name!r})", statement
                )
                guard.body.insert(0, statement)
                body.append(guard)
            elif name in self._stubs and isinstance(statement, ast.FunctionDef):
                body += [statement, _parse(f"{_HOOK}.defined({name!r})", statement)]
            else:
                body.append(statement)
        cell.body = body
        return cell

    def is_open(self, name: str) -> bool:
        # A library's function of the same name, imported earlier, is no answer.
        value = self._namespace.get(name)
        imported = callable(value) and getattr(value, "__module__", None) != "__main__"
        return imported or not self.has(name)

    def stubbed(self, name: str) -> None:
        self._placeholders[name] = self._namespace[name]

    def defined(self, name: str) -> None:
        self._last_definitions[name] = self._namespace[name]

    def reach_test(self, test: str) -> list[str]:
        """Remember the answers as they are bound at this test. Returns the names with none."""
        self._at_tests[test] = self.bound()
        return [name for name in self._stubs if not self.has(name)]

    def return_to_test(self, test: str) -> list[str]:
        """Bind each name as at that test or, if it had no answer there, to its last definition."""
        for name, definition in self._last_definitions.items():
            if not self.has(name) or not callable(self._namespace[name]):
                self._namespace[name] = definition
        self._namespace.update(self._at_tests.get(test, {}))
        return [name for name in self._stubs if not self.has(name)]


def _parse(source: str, beside: ast.stmt) -> Any:
    statement = ast.parse(source).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, beside)
    return statement
