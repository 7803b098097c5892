"""Assignments that are written in one notebook, with no metadata and no other file."""

import json
import pickle
import re

import nbformat
import numpy as np
import pytest
from classroom import Graded, function_cell, hidden
from nbformat.v4 import new_code_cell, new_raw_cell
from one_notebook import KMEANS, LINES, METRO, ODES, POINTS, STORY, WORDS, write_assignment
from support import copy_course, find_cell, gradefit, manual, nbgrader_cell, run, write_notebook

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.exercises.practice import for_practice
from gradefit.files import read_files_in
from gradefit.gradebook.releasing import build
from gradefit.judge.runner import solved_notebook
from gradefit.marking.questions import read_questions
from gradefit.release.blueprint import make_blueprint
from gradefit.runtime.calling import EarlierAnswer
from gradefit.runtime.plain_data import decode, encode


def blueprint_of(folder, text, files=None):
    write_assignment(copy_course(folder), "lab", text, files)
    return make_blueprint(Course.find(folder), "lab")


def lab(body, seen="f(1)", unseen="f(2)\nf(3)", heading="f, 1 point", given="", parameters="x"):
    solution = function_cell("f", parameters, body).source
    calls = f"### EXERCISE {heading}\n{seen}\n{hidden(unseen)}"
    return "\n----\n".join([f"import numpy as np\n{given}", solution, calls])


@pytest.fixture(scope="module")
def kmeans(tmp_path_factory):
    return blueprint_of(tmp_path_factory.mktemp("kmeans"), KMEANS, {"points.csv": POINTS})


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    return blueprint_of(tmp_path_factory.mktemp("words"), WORDS, {"story.txt": STORY})


@pytest.fixture(scope="module")
def odes(tmp_path_factory):
    return blueprint_of(tmp_path_factory.mktemp("odes"), ODES)


@pytest.fixture(scope="module")
def metro(tmp_path_factory):
    return blueprint_of(tmp_path_factory.mktemp("metro"), METRO, {"metro.txt": LINES})


def test_the_text_gives_ids_checks_and_earlier_answers(kmeans):
    released = kmeans.notebooks["lab"].released
    assert find_cell(released, "assign").metadata.nbgrader.solution
    assert find_cell(released, "test_inertia").metadata.nbgrader.points == 2
    assert find_cell(released, "centres").source.endswith("centres = None\ninertia = None")
    assert released.cells[0].source == "# k-means (30 points)"
    assign, update, whole = (kmeans.exercises[name] for name in ("assign", "update", "kmeans"))
    assert [check.label for check in assign.checks] == ["Points in the plane", "Five features"]
    assert [(check.label, len(calls)) for check, calls in update.key.checks] == [
        ("Several clusters", 2)
    ]
    assert (assign.rules_out, whole.builds_on) == (["sklearn"], [assign, update])
    assert update.builds_on == [assign]  # which only its calls use


def test_a_written_question_has_its_rubric(kmeans):
    *_, question = read_questions(Course.find(kmeans.folder), "lab")
    assert (question.cell, question.prompt) == ("start", "Why does the start matter?")
    assert [(item.points, item.text) for item in question.items] == [(2, "Mentions local minima.")]


def test_nothing_hidden_is_released_and_the_source_is_untouched(kmeans, words):
    released = b"".join(
        [*kmeans.release_files().values(), *words.release_files().values()]
    ).decode()
    for secret in ("rng.normal(size", "argmin(distances", "local minim", "yak", "zebra", "Newt"):
        assert secret not in released
    assert "heron" not in words.release_files()["lab_selfcheck.py"].decode().split('"commonest"')[1]
    assert set(read_files_in(words.folder)) == {"lab.ipynb", "story.txt"}
    assert "nbgrader" not in (words.folder / "lab.ipynb").read_text()


def test_practice_calls_have_other_numbers_and_no_graded_data(kmeans, words):
    def numbers(exercise):
        arrays = (case.args[0] for case in exercise.key.sheet.cases)
        return set(np.concatenate([np.ravel(each) for each in arrays]))

    for name in ("assign", "update", "kmeans"):
        exercise = kmeans.exercises[name]
        practice = for_practice(exercise)
        assert [c.label for c in practice.checks[:-1]] == [c.label for c in exercise.checks]
        assert not numbers(practice) & numbers(exercise)
    assert [check.name for check in for_practice(words.exercises["tokens"]).checks] == [
        "self-check"
    ]


def test_a_call_that_is_only_partly_drawn_is_no_practice_call(tmp_path):
    unseen = "rng = np.random.default_rng(0)\nf([7, 8], rng.normal())\nf(rng.normal(size=2), 3)"
    text = lab("return x[0] * k", "f([1], 1)", unseen, parameters="x, k")
    practice = for_practice(blueprint_of(tmp_path, text).exercises["f"])
    assert [check.name for check in practice.checks] == ["Hidden test 2", "self-check"]


def count(text, *, least=1):
    found = text.split()
    return {word: found.count(word) for word in found if found.count(word) >= least}


def shout(words):
    words[:] = map(str.upper, words)


@pytest.mark.parametrize(
    ("name", "answer", "share"),
    [
        ("tokens", lambda text: np.array(re.findall("[a-z]+", text.lower())), 1),
        ("tokens", lambda text: re.findall("[a-zA-Z]+", text), 0.66),
        ("tokens", lambda text: [], 0.2),
        ("counts", count, 1),
        ("counts", lambda text, least=1: count(text), 0.5),
        ("first_long", lambda words, n: next((w for w in words if len(w) > n), None), 1),
        ("first_long", lambda words, n: words[0], 0.5),
        ("shout", shout, 1),
        ("shout", lambda words: [word.upper() for word in words], 0),
        ("first_long", lambda words, n: None, 0.2),
        ("first_long", lambda words, n: "zebra", 0),
        ("commonest", "heron", 1),
        ("commonest", "Heron", 0),
    ],
)
def test_text_and_containers_are_compared_exactly(words, name, answer, share):
    assert words.exercises[name].judge(answer).points == share


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        (lab("return x * 10**12"), lambda x: x * 1e12, lambda x: x * 10**12 + 1),
        (lab("return x / 7"), lambda x: x * (1 / 7) + 1e-12, lambda x: round(x / 7, 3)),
        (lab("return x * 1.6e-19"), lambda x: x * 16e-20, lambda x: x * 1.7e-19),
        (lab("return {x, 9}"), lambda x: [9, x], lambda x: {9, x, 0}),
        (lab("return [x, 9]"), lambda x: (x, 9), lambda x: {x, 9}),
        (lab("return {'a': x}"), lambda x: {"a": x}, lambda x: {"a": x, "b": 0}),
        (
            lab("return x / 7", heading="f, 1 point, tolerance 0.001"),
            lambda x: round(x / 7, 3),
            lambda x: round(x / 7, 2),
        ),
        (
            lab("return x * 100", heading="f, 1 point, tolerance 1%"),
            lambda x: x * 100.5,
            lambda x: x * 102,
        ),
        (  # the reference keeps the given value that it had at its test
            lab("return x * K", given="K = 2\n%time K += 1") + "\n----\nK = 9",
            lambda x: x * 3,
            lambda x: x * 9,
        ),
        (  # a file that a given cell writes
            lab("return x * np.loadtxt('k.txt')", given="np.savetxt('k.txt', [5])"),
            lambda x: x * 5,
            lambda x: x,
        ),
        (
            lab(
                "return x.a - x.b",
                "f(P(1, 2))",
                "f(P(5, 2))\nf(P(b=1, a=9))",
                given="from collections import namedtuple\nP = namedtuple('P', 'a b')",
            ),
            lambda x: x[0] - x.b,
            lambda x: x.a,
        ),
        (  # each call has its argument as it was then
            lab("return x.pop()", "f([1])", "stack = [5, 6]\nf(stack)\nf(stack)"),
            lambda x: x[-1],
            lambda x: 7,
        ),
        (
            lab(
                "return g(x) + 1",
                "f(np.sin, 1.0)",
                "def g(t): return t**3\nf(g, 2)\nfor c in (2, 3): f(lambda t: c * np.exp(t), x=1)",
                parameters="g, x",
            ),
            lambda g, x: 1 + g(x),
            lambda g, x: g(x),
        ),
        (
            lab("return sum(x) * k", "f(1)", "f(1, 2)\nf(3, 4, k=2)", parameters="*x, k=1"),
            lambda *x, k=1: k * sum(x),
            lambda *x, k=1: k * max(x),
        ),
        (
            lab(
                "return x.groupby('a').b.sum()",
                "f(T)",
                "f(T.assign(b=[3, 4]))\nf(T.head(1))",
                given="import pandas as pd\nT = pd.DataFrame({'a': ['u', 'v'], 'b': [1, 2]})",
            ),
            lambda x: dict(zip(x.a, x.b, strict=True)),
            lambda x: x.b * 2,
        ),
    ],
    ids=lambda value: value.split("SOLUTION")[1].strip(" \n#END") if type(value) is str else "",
)
def test_what_authors_write(tmp_path, text, right, wrong):
    exercise = blueprint_of(tmp_path, text).exercises["f"]
    assert (exercise.judge(right).points, exercise.judge(wrong).points) == (1, 0)


@pytest.mark.parametrize("constant", [None, ("Blue", ["Old Town", "Saint-Denis"])])
def test_a_constant_earns_a_fifth_where_none_is_a_right_result(metro, constant):
    assert metro.exercises["parse_line"].judge(lambda text: constant).points == 0.2


def test_a_failed_call_shows_its_file_and_its_keys(metro):
    ring = metro.exercises["read_network"].judge(lambda path: {"A": {"B", "C"}}).checks[0]
    assert ring.call == r"read_network(path='ring.txt')  # ring.txt: 'Ring: A - B - C - A\n'"
    assert ring.problem == "The result lacks the keys ['B', 'C']."
    alone = metro.exercises["hops"].judge(lambda graph, start: {start: 1}).checks[1]
    assert alone.call == "hops(graph={1: {2}, 2: {1}, 3: set()}, start=3)"
    assert alone.problem == "For 3: Expected 0, but found 1."


def test_a_failed_call_shows_its_function_as_code(odes):
    check = odes.exercises["euler_step"].judge(lambda f, t, y, h: y).checks[0]
    assert check.call.startswith("euler_step(f, t, y, h)  # f=lambda t, y: t * y, t=1.5, ")


def test_an_earlier_answer_is_passed_and_shown_by_its_name(odes):
    exercise = odes.exercises["integrate"]
    assert [each.name for each in exercise.builds_on] == ["euler_step", "rk4_step"]
    assert "# step=rk4_step, f=" in exercise.judge(lambda *args: 0).checks[1].call
    step = exercise.key.sheet.cases[0].args[0]
    assert decode(encode(step, repr), repr) == EarlierAnswer(step.name, None)
    assert pickle.loads(pickle.dumps(step)) == EarlierAnswer(step.name, None)


def test_the_self_check_passes_the_students_own_earlier_answer(odes, tmp_path):
    for name, content in odes.release_files().items():
        assert b"h * f(t, y)" not in content
        (tmp_path / name).write_bytes(content)
    solved = find_cell(solved_notebook(odes, "lab"), "integrate").source
    script = f"import numpy as np\nfrom selfcheck import self_check\n{solved}\n"
    for result in ("y", "y + h * f(t, y)"):
        script += f"def euler_step(f, t, y, h): return {result}\nself_check('integrate')\n"
    said = run("python", "-c", script, cwd=tmp_path, expect=0)
    assert said.stderr.count("It uses `euler_step`") == 1
    assert said.stdout.startswith("integrate: Passed")


@pytest.mark.slow
def test_a_wrong_answer_that_is_passed_costs_once(odes):
    course, step_slip = odes.folder.parent.parent, ("y + h * f(t, y)", "y - h * f(t, y)")
    gradefit("build", cwd=course, expect=0)
    hand_in(odes, "step", step_slip)
    hand_in(odes, "unnamed", ("def rk4_step", "def other"))
    hand_in(odes, "both", step_slip, ("(t1 - t0) / n", "(t1 + t0) / n"))
    gradefit("grade", "lab", cwd=course, expect=0)
    assert Graded.of(course, "step", "lab").lost == {"euler_step"}
    assert Graded.of(course, "unnamed", "lab").lost == {"rk4_step"}
    both = Graded.of(course, "both", "lab")
    assert both.lost == {"euler_step", "integrate"}
    assert "(t1 - t0)" in both["integrate"].changes[0].after


@pytest.mark.slow
def test_of_the_edits_within_a_values_tolerance_the_nearest_is_shown(tmp_path):
    given = "import numpy as np\nangle, k = 0.72947, 1"
    half = "2 * np.sin(angle) / abs(k)"  # with `+` it is 2.6665, and doubled it is 2.6659
    lab = blueprint_of(tmp_path, f"{given}\n----\n{VALUE.format(2.666)}, tolerance 1%")
    gradefit("build", cwd=tmp_path, expect=0)
    hand_in(lab, "half", ("2.666", half))
    gradefit("grade", "lab", cwd=tmp_path, expect=0)
    [change] = Graded.of(tmp_path, "half", "lab")["v"].changes
    assert "+" not in change.after


@pytest.mark.slow
def test_the_audit_only_notes_what_a_values_tolerance_accepts(odes):
    said = gradefit("audit", cwd=odes.folder, expect=0).stdout
    assert "period: its tolerance also accepts" in said


VALUE = "### BEGIN SOLUTION\nv = {}\n### END SOLUTION\n----\n### EXERCISE v, 1 point"


def test_calls_draw_nothing_from_the_given_generator(tmp_path):
    first = lab(
        "return -x", "f(1)", "f(rng.normal())\nf(2)", given="rng = np.random.default_rng(5)"
    )
    text = f"{first}\n----\nrng.normal()\nX = rng.normal()\n----\n{VALUE.format('X')}"
    second_draw = np.random.default_rng(5).normal(size=2)[1]
    assert blueprint_of(tmp_path, text).exercises["v"].judge(second_draw).points == 1


def test_a_librarys_draws_follow_the_notebooks_seed(tmp_path):
    given = (
        "import numpy as np, pandas as pd\nnp.random.seed(3)\nrows = pd.Series(range(999))\n"
        "unused = rows.sample(5)\ndrawn = rows.sample(5)"
    )
    in_jupyter = {}
    exec(given, in_jupyter)
    exercise = blueprint_of(tmp_path, f"{given}\n----\n{VALUE.format('drawn.sum()')}").exercises[
        "v"
    ]
    assert exercise.judge(in_jupyter["drawn"].sum()).points == 1


def test_a_source_in_utf_16_has_its_exercises(tmp_path):
    path = blueprint_of(tmp_path, lab("return x")).folder / "lab.ipynb"
    path.write_text(path.read_text(), "utf-16")
    assert list(make_blueprint(Course.find(tmp_path), "lab").exercises) == ["f"]


@pytest.mark.parametrize(
    ("text", "cell", "words"),
    [
        (lab("return x + np.random.rand()"), 3, "another result each time"),
        (f"import random\n----\n{VALUE.format('random.random()')}", 3, "another result each time"),
        (lab("return 4"), 3, "same result on every hidden call"),
        (lab("print(x)"), 3, "returns nothing"),
        (lab("return object()"), 3, "cannot be compared"),
        (lab("return 1 / (x - 3)"), 3, "line 5 raised ZeroDivisionError"),
        (lab("return x", seen=""), 3, "needs a call of f that students see"),
        (lab("return x", heading="g, 1 point"), 3, "no cell above it defines g"),
        (lab("return x", heading="f"), 3, "needs a name and points"),
        (lab("return x", heading="f, 1 point, close 3"), 3, "`close 3` is not understood"),
        (lab("return x +"), 2, "line 3 is not valid Python"),
        (lab("return x", unseen="f(np.random.default_rng().normal())"), 3, "has no seed"),
        (lab("return x * K", seen="K = 2\nf(1)"), 3, "move it to a given cell"),
        (lab("return x", seen="f(object())"), 3, "cannot be sent"),
        (lab("return x").replace("### END HIDDEN TESTS", ""), 3, "needs its `### END"),
        (lab("return x").split("\n----\n### EX")[0], 2, "add a code cell with `### EXERCISE f,"),
        (lab("return x") + "\n----\nmd: **Model answer.** Yes.", 4, "### QUESTION name"),
        ("md: ### QUESTION q, 1 point\nWhy?\n**Answer.** So.\n**Rubric.** 1", 1, "**Model answer."),
        ("md: ### QUESTION q, 1 point\nWhy?\nModel answer: so.", 1, "**Model answer."),
        (f"{lab('return x')}\n----\n{lab('return x')}", 5, "the name f is used twice"),
        (f"{VALUE.format(5)}\n----\n{lab('return x', seen='f(v)')}", 5, "give away the answer v"),
        (lab("return x(1)", seen="f(lambda t: f(abs))"), 3, "function that is passed"),
        (ODES.replace("(euler_step,", "(lambda *a: euler_step(*a),"), 7, "use no solution"),
    ],
    ids=lambda value: value if type(value) is str and "\n" not in value else "",
)
def test_an_error_names_the_cell_and_the_cause(tmp_path, text, cell, words):
    with pytest.raises(GradefitError) as caught:
        blueprint_of(tmp_path, text)
    assert f"source/lab/lab.ipynb, cell {cell} (`" in str(caught.value)
    assert words in str(caught.value)


def test_mistakes_are_added_in_grader_tests_and_follow_the_notebook(tmp_path):
    (tmp_path / "grader_tests").mkdir()
    (tmp_path / "grader_tests/lab.py").write_text(
        "from gradefit.exercises import from_notebook\nf = from_notebook('f')\n"
        "@f.mistake\ndef halved(x):\n    'Halved.'\n    return x / 2"
    )
    for factor in (2, 3):
        exercise = blueprint_of(tmp_path, lab(f"return {factor} * x")).exercises["f"]
        assert exercise.judge(lambda x: x / 2).hint == "Halved."
        assert exercise.key.results == [2 * factor, 3 * factor]


def test_build_names_additions_that_match_no_assignment(tmp_path):
    write_assignment(copy_course(tmp_path), "lab", lab("return x"))
    (tmp_path / "grader_tests/lab_1").mkdir(parents=True)
    adding = "from gradefit.exercises import from_notebook\nf = from_notebook('f')"
    for name, text in {"lab.py": adding, "lab_1/__init__.py": adding, "shared.py": ""}.items():
        (tmp_path / "grader_tests" / name).write_text(text)
    for _ in range(2):  # a warning is repeated until it is heeded
        said = gradefit("build", "--no-run", cwd=tmp_path, expect=0).stdout
        assert re.findall(r"grader_tests/(\S+) is not used", said) == ["lab_1"]


def test_an_otter_notebook_is_named_and_stops_no_other_assignment(tmp_path):
    write_assignment(copy_course(tmp_path), "lab", lab("return x"))
    otter = [new_raw_cell("# BEGIN QUESTION\nname: q1"), new_raw_cell("# BEGIN SOLUTION")]
    write_notebook(tmp_path / "source/other/hw.ipynb", otter)
    build(Course.find(tmp_path), ["lab"])
    with pytest.raises(GradefitError, match=r"Otter's format: cell 1 .* `### EXERCISE"):
        build(Course.find(tmp_path), ["other"])


@pytest.mark.parametrize("version", [None, 1, 2])
def test_older_nbgrader_metadata_is_read_as_it_is(tmp_path, version):
    cells = [function_cell("f", "x", "return x"), nbgrader_cell("test", "t", "assert f(1)", 2)]
    for cell in cells:
        del cell.metadata.nbgrader["task"], cell.metadata.nbgrader["schema_version"]
        cell.metadata.nbgrader.update({"schema_version": version} if version else {})
    cells.append(new_code_cell("### EXERCISE two, 5 points"))  # only a comment here
    write_notebook(copy_course(tmp_path) / "source/ps/ps.ipynb", cells)
    [(blueprint, _)] = build(Course.find(tmp_path), ["ps"])
    assert list(blueprint.notebooks["ps"].tests) == ["t"]


def hand_in(blueprint, student, *changes):
    notebook = solved_notebook(blueprint, "lab")
    for cell in notebook.cells:
        cell.source = re.sub(r".*(BEGIN|END) SOLUTION\n?", "", cell.source)
        for old, new in changes:
            cell.source = cell.source.replace(old, new)
    folder = blueprint.folder.parent.parent / "submitted" / student / "lab"
    folder.mkdir(parents=True)
    (folder / "lab.ipynb").write_text(json.dumps(notebook))


@pytest.mark.slow
def test_it_is_built_graded_and_explained_through_nbgraders_commands(kmeans):
    course = kmeans.folder.parent.parent
    run("nbgrader", "generate_assignment", "lab", cwd=course, expect=0)
    hand_in(kmeans, "right")
    hand_in(kmeans, "slip", ("argmin", "argmax"))
    hand_in(kmeans, "shared", ("** 2).sum()", "** 2).mean()"), ("range(steps)", "range(1)"))
    run("nbgrader", "autograde", "lab", cwd=course, expect=0)
    assert not Graded.of(course, "right", "lab").lost
    slip = Graded.of(course, "slip", "lab")
    assert (slip.lost, slip["assign"].points) == ({"assign"}, 5)
    assert "argmin" in slip["assign"].as_text()
    assert Graded.of(course, "shared", "lab").lost == {"kmeans", "inertia"}
    run("nbgrader", "generate_feedback", "lab", cwd=course, expect=0)
    assert "Five features" in (course / "feedback/slip/lab/lab.html").read_text()


@pytest.mark.slow
def test_the_audit_tries_the_mutants_of_a_shared_cell(words):
    said = gradefit("audit", cwd=words.folder, expect=0).stdout
    [row] = [line.split() for line in said.splitlines() if "lab" in line]
    assert row == ["lab", "6", "0", "4", "0", "0"]


@pytest.mark.slow
def test_it_stands_beside_declared_exercises(tmp_path):
    path = copy_course(tmp_path, "hw1") / "source/hw1/least_squares.ipynb"
    notebook = nbformat.read(path, 4)
    text = lab("return cal_a_b(np.arange(3), np.array([0, 1, x]))[0]")
    notebook.cells += [*map(new_code_cell, text.split("\n----\n")), new_code_cell("answered('f')")]
    nbformat.write(notebook, path)
    gradefit("build", cwd=tmp_path, expect=0)
    exercises = make_blueprint(Course.find(tmp_path), "hw1").exercises
    assert exercises["cal_a_b"] in exercises["f"].builds_on
    live = "from selfcheck import answered\nf = None\nassert not answered('f')"
    run("python", "-c", live, cwd=path.parent, expect=0)


def test_the_guides_example_works(tmp_path):
    guide = manual("exercises.md", "In one notebook")
    blocks = re.findall(r"```(python|markdown)\n(.*?)\n```", guide, re.S)
    (tmp_path / "grader_tests/lab").mkdir(parents=True)
    [added] = [text for _, text in blocks if text.startswith("# grader_tests/")]
    (tmp_path / "grader_tests/lab/__init__.py").write_text(added)
    cells = [text if kind == "python" else f"md: {text}" for kind, text in blocks if text != added]
    exercises = blueprint_of(tmp_path, "\n----\n".join(cells)).exercises
    build(Course.find(tmp_path), ["lab"])
    farthest = exercises["assign"].mistakes[0]
    assert exercises["assign"].judge(farthest.function).hint == farthest.hint
