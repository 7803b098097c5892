"""A code cell for each call that a verdict reports as failed."""

import ast
import re
import textwrap

from gradefit.exercises.key import Key, Probe
from gradefit.exercises.verdict import CheckResult, Verdict
from gradefit.replay.literals import Literals, NotData
from gradefit.runtime.calling import Use, use_of
from gradefit.runtime.values import map_arrays
from gradefit.selfcheck import RELEASED_PACKAGE

_WIDTH = 96
_ITEM = re.compile(r"""(?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[^,])+,?""")  # up to a comma


def failing_calls(key: Key, verdict: Verdict, literals: Literals) -> list[str]:
    """The source of each cell. Checks that failed on the same call share one."""
    failed: dict[str, list[CheckResult]] = {}
    for (_, probes), result in zip(key.checks, verdict.checks, strict=False):
        if result.passed or not result.call:
            continue
        # A verdict has the call in brief, so each call that reads the same is given.
        alike = [probe for probe in probes if key.sheet.show_call(probe.case) == result.call]
        for probe in alike or probes:
            results = failed.setdefault(_code(key, probe, literals), [])
            results += [] if result in results else [result]
    return [f"{_heading(key, results)}\n{code}" for code, results in failed.items()]


def _heading(key: Key, results: list[CheckResult]) -> str:
    sentences = [f"Failed: {result.label}" for result in results]
    sentences += dict.fromkeys(result.problem for result in results)
    if key.exercise.read:
        sentences.append("`expected` is what the test measures on a right result.")
    printable = ("".join(c if c.isprintable() else " " for c in text) for text in sentences)
    return "\n".join(f"# {line}" for text in printable for line in textwrap.wrap(text, _WIDTH))


def _code(key: Key, probe: Probe, literals: Literals) -> str:
    """The call is made in a function, so that its variables do not replace the student's."""
    case, name = probe.case, key.exercise.name
    known = list(key.sheet.parameters[: len(case.args)])
    names = known + [f"argument_{n + 1}" for n in range(len(known), len(case.args))]
    taken = (name, "expected", "np", "pd", *key.exercise.takes_answers)
    names = [f"{each}_" if each in taken else each for each in names]
    values = dict(zip(names, case.args, strict=True))
    if case.expected is not None:  # with its single numbers as floats
        values["expected"] = map_arrays(lambda a: a if a.ndim else a.item(), case.expected)
    try:
        sources = {each: literals.source(value) for each, value in values.items()}
    except NotData as kind:
        return f"# This call cannot be written out, because it has an argument of type {kind}."
    lines = ["def failing_call():", "    import numpy as np"]
    lines += ["    import pandas as pd"] * any("pd." in each for each in sources.values())
    called = name if key.exercise.is_value else f"{name}({', '.join(names)})"
    if use := use_of(case.args):
        lines.append(textwrap.indent(_written_out(use), "    "))
        called = f"{use.name}({', '.join([name, *names])})"
    lines += ["", *(_assignment(*pair) for pair in sources.items())]
    if case.expected is not None:
        rtol, atol = case.tolerance.rtol, case.tolerance.atol
        lines.append(f"    # A number passes within {atol:.3g} + {rtol:.3g} * |expected|.")
        lines.append('    print("Expected:", expected)')
    return "\n".join([*lines, f"    return {called}", "\n\nfailing_call()"])


def _written_out(use: Use) -> str:
    """Its source, fit to stand in a function of a notebook that has imported selfcheck.py."""
    tree = ast.parse(use.code)
    tree.body = [each for each in tree.body if getattr(each, "module", "") != "__future__"]
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            node.module, node.level = f"{RELEASED_PACKAGE}.{node.module}", 0
        elif isinstance(node, ast.arg):  # the names in annotations are not released
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return ast.unparse(tree)


def _assignment(name: str, source: str) -> str:
    """Wrapped after commas, which are all inside brackets."""
    first, *others = _ITEM.findall(source)
    lines = [f"    {name} = {first}"]
    for item in others:
        if len(lines[-1]) + len(item) > _WIDTH:
            lines.append(" " * 7)
        lines[-1] += item
    return "\n".join(lines)
