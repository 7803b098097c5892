"""The calls that an EXERCISE cell makes of its function, recorded as the cell runs."""

import ast
import copy
import inspect
import linecache
import os
import random
import traceback
import zlib
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import numpy as np

from gradefit.errors import GradefitError
from gradefit.exercises.notebook_code import GENERATORS, Line, Namespace, new_namespace, run
from gradefit.exercises.packing import Code
from gradefit.exercises.parts import Call
from gradefit.notebooks.markup import fault
from gradefit.notebooks.parsing import comments_in
from gradefit.notebooks.syntax import called_name
from gradefit.runtime.calling import EarlierAnswer, File, Use, settled, with_use
from gradefit.runtime.plain_data import decode, encode
from gradefit.runtime.values import kind_of


@dataclass
class Recorded:
    """One call of the solution."""

    line: int
    comment: str
    arguments: dict[str, Any]  # those that were given, by parameter; a function as its text
    functions: str  # code that defines _NAME for each parameter that was given a function
    result: Any
    changed: set[str]  # the arguments that it changed in place


def record(
    name: str,
    reference: Callable[..., Any],
    set_up: Sequence[Line],
    lines: Sequence[Line],
    kind: str,
    set_in_tests: set[str],
    answers: Sequence[str],
) -> list[Recorded]:
    """The calls that `lines` make. For the `kind` "practice", hidden lines draw other numbers.

    `answers` names the other exercises, whose functions a call may pass.
    """
    names, calls = new_namespace(), list[Recorded]()
    seeds = random.Random(zlib.crc32(f"{name}/{kind}".encode()))

    @wraps(reference)
    def recorder(*args: Any, **kwargs: Any) -> Any:
        given = inspect.signature(reference).bind(*args, **kwargs).arguments
        stack = traceback.walk_stack(inspect.currentframe())
        number = next(at for frame, at in stack if frame.f_code.co_filename == line.filename)
        earlier = {
            id(names[n]): EarlierAnswer(n, names[n]) for n in answers if callable(names.get(n))
        }
        try:
            arguments, functions = _sendable(given, earlier)
        except (GradefitError, ValueError) as error:
            raise fault(line.cell, f"at line {number}, {str(error).removesuffix('.')}") from error
        before = {key: encode(value, id) for key, value in given.items()}
        result = settled(reference(*args, **kwargs))
        changed = {key for key in before if encode(given[key], id) != before[key]}
        comment = _comment(line, number)
        calls.append(
            Recorded(number, comment, arguments, functions, copy.deepcopy(result), changed)
        )
        return result

    with ExitStack() as afterwards:
        afterwards.callback(random.setstate, random.getstate())
        afterwards.callback(np.random.set_state, np.random.get_state())
        _reseed({}, seeds)
        for position, line in enumerate([*set_up, *lines]):
            for call in line.statement.calls:
                if called_name(call) in GENERATORS and not (call.args or call.keywords):
                    problem = f"its numbers differ on each run. Write {called_name(call)}(0)"
                    raise fault(line.cell, f"line {call.lineno} has no seed, so {problem}")
            if line.is_hidden and kind == "practice":
                _reseed(names, seeds)
            if position >= len(set_up):
                names[name] = recorder
            run(line, names, set_in_tests)
    return calls


def _reseed(names: Namespace, seeds: random.Random) -> None:
    for each in (random, np.random, *names.values()):
        if isinstance(each, np.random.Generator):
            each.bit_generator.state = type(each.bit_generator)(seeds.getrandbits(32)).state
        elif each is random or each is np.random or type(each).__name__ in GENERATORS:
            each.seed(seeds.getrandbits(32))


def _comment(line: Line, number: int) -> str:
    """The comment that ends the call's statement, or else the first line of a loop around it."""
    after_code = (c for c in comments_in(line.cell.source) if not c.line.lstrip().startswith("#"))
    comments = {comment.start[0]: comment.string.strip("# ") for comment in after_code}
    nodes = [node for node in line.statement.nodes if isinstance(node, ast.stmt)]
    for node in reversed(nodes):
        span = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        for each in (span[:1] if hasattr(node, "body") else span[::-1]) if number in span else ():
            if each in comments:
                return comments[each]
    return comments.get(number, "")


def _sendable(
    given: dict[str, Any], earlier: dict[int, EarlierAnswer]
) -> tuple[dict[str, Any], str]:
    """Copies of the arguments that can go to a student's code, and the code of any functions."""
    arguments, code, definitions = {}, Code(), []
    for key, value in given.items():
        if id(value) in earlier:
            arguments[key] = earlier[id(value)]
            continue
        if callable(value) and not isinstance(value, np.poly1d):
            expression, value = _written_out(value, code)
            definitions.append(f"_{key} = {expression}")
        elif isinstance(value, str | Path) and os.path.isfile(value):  # noqa: PTH113 - any text
            try:
                value = File(Path(value).name, Path(value).read_bytes().decode())
            except UnicodeDecodeError:
                value = Path(value)  # students have it too
        elif isinstance(value, range):
            value = list(value)
        arguments[key] = decode(encode(value, _refuse), _refuse)
    return arguments, "\n".join([code.source(), *definitions]).strip()


def _refuse(value: Any) -> None:
    raise ValueError(
        f"an argument holds {kind_of(value)}, which cannot be sent to a student's code. Pass "
        "numbers, text, containers, arrays, tables, a file's name or a function"
    )


def _written_out(function: Any, code: Code) -> tuple[str, str]:
    """An expression for a function, whose needs are added to `code`, and how it is shown."""
    try:
        if function.__name__ != "<lambda>":
            is_own = inspect.isfunction(function) and function.__code__.co_filename.startswith("<")
            shown = " ".join(inspect.getsource(function).split()) if is_own else function.__name__
            return code.include(function.__name__, function), shown
        file = function.__code__.co_filename
        tree = ast.parse("".join(linecache.getlines(file)))
        for node in (n for n in ast.walk(tree) if type(n) is ast.Lambda and not n.args.defaults):
            if function.__code__ in compile(ast.Expression(node), file, "eval").co_consts:
                code.include_needs(function, node.args)
                return ast.unparse(node), ast.unparse(node)
    except (OSError, AttributeError):
        pass
    raise ValueError(
        "a function that is passed must be an earlier answer, a library's, a plain `lambda`, or a "
        "`def` in a given cell or this one. Students get the code of the last two, so they must "
        "use no solution"
    )


def as_call(name: str, reference: Callable[..., Any], made: Recorded, changed: list[str]) -> Call:
    """The call to make of an answer. Any `changed` arguments are judged in place of its result."""
    parameters, given = inspect.signature(reference).parameters, made.arguments
    pieces, is_in_order = [], True
    for key, parameter in parameters.items():
        is_in_order &= key in given and parameter.kind is not parameter.KEYWORD_ONLY
        stars = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}.get(parameter.kind.name)
        if key in given:
            pieces.append(f"{stars}{key}" if stars else key if is_in_order else f"{key}={key}")
    steps = [f"{name}({', '.join(pieces)})"]  # the last gives the result
    if changed:
        steps.append(", ".join(changed))
    elif made.result is None:  # which would be taken for a missing `return`
        steps = [f"repr({steps[0]})"]
    elif pieces == list(given) and not made.functions:
        return Call(tuple(given.values()))
    as_code = tuple(key for key in given if f"\n_{key} = " in f"\n{made.functions}")
    functions = [f"{key} = _{key}" for key in as_code]
    body = "; ".join([*functions, *steps[:-1], f"return {steps[-1]}"])
    code = f"{made.functions}\ndef _use({', '.join([name, *parameters])}): {body}"
    use = Use("_use", code, "; ".join(steps), as_code)
    return Call(with_use(use, map(given.get, parameters)))
