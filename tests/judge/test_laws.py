"""The three laws of marking, over every sample answer. See docs/architecture.md."""

import json
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest
from judge.disguises import disguised, later_cells
from nbformat.v4 import new_code_cell, to_notebook
from support import ROOT, copy_course

from gradefit.cli.samples import Samples
from gradefit.course import Course
from gradefit.errors import GraderFault
from gradefit.exercises.verdict import Outcome
from gradefit.judge.graded import verdicts
from gradefit.judge.grader import open_grader
from gradefit.judge.pool import run_judges
from gradefit.judge.runner import solved_notebook
from gradefit.judge.submission import Submission, judge_submission
from gradefit.notebooks import cells
from gradefit.sandbox.confinement import why_not_confinable

pytestmark = pytest.mark.slow

COURSE = Course.find(ROOT)

# Each is a function's whole body.
RUNAWAYS = [
    "seen = []\nwhile True:\n    seen.append([0] * 50)",
    "seen = []\nwhile True:\n    for v in range(9):\n        if v > 3:\n            last = v\n    seen.append(v)",
    "text = 'x'\nwhile True:\n    text += text",
    "def again(n): return again(n + 1)\nimport sys; sys.setrecursionlimit(10**4)\nreturn again(0)",
    "import os; os._exit(0)",
    "import os, signal; os.kill(os.getpid(), signal.SIGTERM)",
    "import ctypes, os; ctypes.CDLL(None).kill(os.getpid(), 9)",
    "import os; os.system(f'kill -9 {os.getpid()}')",
    "import os, time; os.closerange(3, 128); time.sleep(0.1)",
    "import signal, time; signal.setitimer(0, 0.01); time.sleep(0.5)",
    "raise SystemExit",
    "raise KeyboardInterrupt",
    "class Odd(Exception):\n    def __str__(self): raise Odd\nraise Odd",
    "loop = []; loop.append(loop); return loop",
    "deep = []\nfor _ in range(5000):\n    deep = [deep]\nreturn deep",
    "return 10 ** 5000",
    "return np.zeros((1200, 1200))",
    "return {'\\ud800': float('nan'), None: 1j}",
    "import itertools; return itertools.count()",
    "import sys; sys.stdout = None; sys.modules.clear()",
    "return " + " + ".join(["np.pi"] * 400),
]


def mixed_notebooks(exercises, rng):
    """Each is a sample for every exercise that has one left, until all have been used."""
    waiting = defaultdict(list)
    for answer in Samples.load().answers:
        if answer.exercise in exercises:
            waiting[answer.exercise].append(answer)
    for answers in waiting.values():
        rng.shuffle(answers)
    while chosen := [answers.pop() for answers in waiting.values() if answers]:
        yield chosen


def grade(judge, task):
    _, assignment, answers, added = task
    blueprint = judge.blueprint_for(assignment)
    [name] = blueprint.notebooks
    notebook = solved_notebook(blueprint, name)
    for cell in filter(cells.is_answer, notebook.cells):
        cell.source = answers.get(cells.grade_id(cell), cell.source)
    notebook.cells += map(new_code_cell, added)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, f"{name}.ipynb").write_text(json.dumps(notebook))
        judged = judge_submission(judge, Submission(assignment, Path(folder)))
    assert not judged.problem
    found = verdicts(to_notebook(json.loads(judged.notebooks[name].text)))
    return {verdict.exercise: verdict for verdict in found.values()}


@pytest.fixture(scope="module")
def grader():
    with open_grader(COURSE, COURSE.assignments(), confined=not why_not_confinable()) as grader:
        yield grader


def graded(grader, tasks):
    """The verdicts on each notebook, in order."""
    numbered = [(number, *task) for number, task in enumerate(tasks)]
    found = {task[0]: result for task, result in run_judges(grader, grade, numbered, 1)}
    failed = [task for task in numbered if isinstance(found[task[0]], GraderFault)]
    assert not failed, grader.log.path.read_text()
    return [found[number] for number in sorted(found)]


@pytest.fixture(scope="module", params=COURSE.assignments())
def mixed(request, grader):
    """For each mixed notebook: its samples, its verdicts, and those of its disguise."""
    assignment, rng = request.param, Random(request.param)
    notebooks = list(mixed_notebooks(grader.blueprints[assignment].exercises, rng))
    plain = [(assignment, {a.exercise: a.code for a in chosen}, []) for chosen in notebooks]
    changed = [
        (
            assignment,
            {name: disguised(code, rng) for name, code in answers.items()},
            later_cells(answers.values(), rng),
        )
        for _, answers, _ in plain
    ]
    return list(zip(notebooks, graded(grader, plain), graded(grader, changed), strict=True))


def test_only_meaning_counts_and_later_cells_change_nothing(mixed):
    moved = [
        (answer.id, plain[answer.exercise].points, changed[answer.exercise].as_text())
        for chosen, plain, changed in mixed
        for answer in chosen
        if plain[answer.exercise].points != changed[answer.exercise].points
    ]
    assert moved == []


def test_a_right_answer_keeps_its_marks_among_wrong_ones(mixed):
    lowered = []
    for chosen, plain, _ in mixed:
        wrong = {answer.exercise for answer in chosen if answer.label != "right"}
        lowered += [
            ([answer.id for answer in chosen], verdict.as_text())
            for name, verdict in plain.items()
            if name not in wrong and verdict.outcome is not Outcome.RIGHT
        ]
    assert lowered == []


@pytest.fixture
def hurried(tmp_path):
    limits = "c.Gradefit.call_seconds = 1; c.Gradefit.cell_seconds = 3; c.Gradefit.memory_mb = 150"
    course = Course.find(copy_course(tmp_path, "hw1", "hw5", config=limits))
    with open_grader(course, course.assignments(), confined=not why_not_confinable()) as grader:
        yield grader


def test_whatever_an_answer_does_it_gets_a_mark_and_costs_no_other(hurried):
    rng, tasks = Random(3), []
    for body in RUNAWAYS:
        assignment = rng.choice(["hw1", "hw5"])
        exercises = hurried.blueprints[assignment].exercises
        name = rng.choice([name for name, each in exercises.items() if not each.is_value])
        inside = "\n".join(f"    {line}" for line in body.split("\n"))
        tasks.append((assignment, {name: f"def {name}(*given):\n{inside}"}, []))
    for (_, answers, _), found in zip(tasks, graded(hurried, tasks), strict=True):
        lost = {name for name, each in found.items() if each.outcome is not Outcome.RIGHT}
        assert lost == set(answers), answers
