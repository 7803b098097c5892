"""How well copies are found: `python -m benchmarks.copying NEW_FOLDER`.

It plants copies in a sample class and grades it. Sample students draw their answers from one pool,
so two can share a rare text word for word. Such pairs are counted apart from the false alarms.
"""

import ast
import copy
import random
from dataclasses import replace
from pathlib import Path

import nbformat
import typer
from nbformat import NotebookNode

from gradefit import terminal
from gradefit.cli.course_template import write_course
from gradefit.cli.samples import Samples
from gradefit.course import Course
from gradefit.gradebook.grading import grade_class
from gradefit.gradebook.releasing import build
from gradefit.gradebook.result import Result
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import parse
from gradefit.notebooks.source import read_notebooks
from gradefit.pages.class_findings import read_work
from gradefit.pages.copying.pairs import ENOUGH, Evidence, Pair, SharedWork
from gradefit.pages.copying.traces import TraceKind, given_keys
from gradefit.release.blueprint import Blueprint

WAYS = {"whole": 5, "disguised": 5, "code-only": 10}  # how many copies are made in each
SIZES = (30, 100)  # without the copies


def renamed(code: str) -> str:
    """The code with other names for its functions' variables, and without its comments."""
    if parse(code) is None:
        return code
    tree = ast.parse(code)
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
        bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        bound -= {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
        new = {name: f"value_{number}" for number, name in enumerate(sorted(bound))}
        for node in names:
            node.id = new.get(node.id, node.id)
    return ast.unparse(tree)


def copied(original: NotebookNode, way: str) -> NotebookNode:
    notebook: NotebookNode = copy.deepcopy(original)
    for cell in filter(cells.is_answer, notebook.cells) if way != "whole" else ():
        if cell.cell_type == "code":
            cell.source = renamed(cell.source)
        elif way == "disguised":
            words = enumerate(cell.source.split(), start=1)
            cell.source = " ".join("then" if n % 12 == 0 else word for n, word in words)
        else:
            cell.source = "I do not know."
    return notebook


def write_class(course: Course, blueprint: Blueprint) -> dict[frozenset[str], str]:
    """Hand in the class and the copies. Returns how each planted pair was made."""
    samples, [name] = Samples.load(), blueprint.notebooks
    asked = {cells.grade_id(cell) for cell in blueprint.notebooks[name].released.cells}
    # A real student's writing is their own, so each original gets a text that nobody else draws.
    spare = [text for cell, texts in samples.written.items() if cell not in asked for text in texts]
    own = iter(sorted(spare, key=len, reverse=True))
    ways = (way for way, count in WAYS.items() for _ in range(count))
    planted, work = {}, {}
    for number in range(max(SIZES)):
        rng, student = random.Random(number), f"sample-{number:03}"
        work[student] = samples.notebook(blueprint, name, rng, rng.triangular(0.3, 1, 0.9), 0.94)
        if way := next(ways, ""):
            written = (c for c in work[student].cells if c.cell_type != "code")
            if way != "code-only":
                next(filter(cells.is_answer, written)).source = next(own)
            work[f"copy-{number:03}"] = copied(work[student], way)
            planted[frozenset([student, f"copy-{number:03}"])] = way
    for student, notebook in work.items():
        folder = course.submitted(student, blueprint.assignment)
        folder.mkdir(parents=True)
        nbformat.write(notebook, folder / f"{name}.ipynb")
    return planted


def listed(course: Course, results: list[Result]) -> dict[frozenset[str], Pair]:
    shared = SharedWork(given_keys(read_notebooks(course, results[0].assignment).values()))
    for result in results:
        shared.add(result.student, read_work(course, result).traces)
    return {frozenset([pair.first.id, pair.second.id]): pair for pair in shared.pairs()}


def drew_the_same(pair: Pair) -> bool:
    """Whether it is listed for rare entries of the pool that both drew.

    A matching set of common entries is chance, as it could be in a real class.
    """
    same = [e for e in pair.evidence if _is_one_entry(e)]
    return replace(pair, evidence=same).weight >= ENOUGH


def _is_one_entry(evidence: Evidence) -> bool:
    if evidence.kind is TraceKind.WRITING:  # put together from the pool's sentences
        return True
    return evidence.kind is not TraceKind.SET and evidence.first.text == evidence.second.text


def main(folder: Path, assignment: str = "hw1") -> None:
    write_course(folder)
    course = Course.find(folder)
    with course.locked():
        [(blueprint, _)] = build(course, [assignment])
        planted = write_class(course, blueprint)
        [done] = grade_class(course, [assignment], confined=True)
    rows = []
    for size in SIZES:
        results = [result for result in done.results if int(result.student.id[-3:]) < size]
        pairs = listed(course, results)
        found = [planted[ids] for ids in pairs if ids in planted]
        others = [drew_the_same(pair) for ids, pair in pairs.items() if ids not in planted]
        counts = (f"{found.count(way)} of {count}" for way, count in WAYS.items())
        rows.append((len(results), *counts, others.count(True), others.count(False)))
    terminal.table(["Students", *WAYS, "Drew the same", "False alarms"], rows)


if __name__ == "__main__":
    typer.run(main)
