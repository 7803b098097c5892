"""A Chinese course gives the English marks, and says nothing to a student in English."""

import ast
import random
import re

import nbformat
import nh3
import pytest
from nbconvert.filters import strip_ansi
from nbformat.v4 import new_markdown_cell
from support import ROOT, find_cell, gradefit, nbgrader_cell, run, write_notebook

from gradefit.cli.course_template import write_course
from gradefit.cli.samples import Samples
from gradefit.course import Course
from gradefit.judge.explaining.draft import stated_in_question
from gradefit.judge.grader import open_grader
from gradefit.judge.pool import run_judges
from gradefit.languages import Language
from gradefit.release.blueprint import make_blueprint
from gradefit.sandbox.confinement import why_not_confinable
from translating.leftovers import english_in, english_in_tests

ENGINE = ROOT / "src/gradefit"
FOR_STUDENTS = (
    "runtime/*.py selfcheck/*.py edits/*.py notebooks/*.py judge/explaining/*.py "
    "sandbox/inside/*.py repair/messages.py repair/written_answers.py "
    "pages/lines.py pages/chart.py pages/notebook_view.py "
    "exercises/credit.py exercises/scor*.py exercises/verdict.py judge/answers.py judge/holding.py "
    "judge/notebook.py judge/ordinary*.py judge/second_tries.py judge/stand_ins.py"
)
SENTENCE = re.compile(r"[A-Z`{(][^\n]*\b[a-z]+ [^\n]*[.?]$")


def unwrapped(node):
    """The sentences that go neither through the catalog nor to the instructor."""
    match node:
        case ast.Expr(value=ast.Constant()):
            return
        case ast.Call(func=ast.Name(id="tr" | "tr_count" | "translatable" | "GraderFault")):
            return
        case ast.JoinedStr() | ast.Constant(value=str()):
            text = "".join(
                part.value if isinstance(part, ast.Constant) else "{}"
                for part in getattr(node, "values", [node])
            )
            yield from [text] if SENTENCE.match(text.strip()) else []
            return
    for child in ast.iter_child_nodes(node):
        yield from unwrapped(child)


def test_every_sentence_for_students_goes_through_the_catalog():
    assert list(unwrapped(ast.parse('f(f"It is {x}.", tr("It is not."))'))) == ["It is {}."]
    paths = (path for pattern in FOR_STUDENTS.split() for path in ENGINE.glob(pattern))
    paths = (path for path in paths if path.name != "source.py")  # the instructor's
    found = {path: list(unwrapped(ast.parse(path.read_bytes()))) for path in paths}
    assert {path: texts for path, texts in found.items() if texts} == {}


def judge_sample(judge, task):
    assignment, skill = task
    blueprint = judge.blueprint_for(assignment)
    [name] = blueprint.notebooks
    notebook = Samples.load().notebook(blueprint, name, random.Random(assignment), skill, 1)
    return judge.runner(assignment, name).run(notebook).verdicts


def verdicts_in(root):
    course = Course.find(root)
    tasks = [(assignment, 0.3) for assignment in course.assignments()]
    with open_grader(course, course.assignments(), confined=not why_not_confinable()) as grader:
        left = [text for each in grader.blueprints.values() for text in english_in_tests(each)]
        found = run_judges(grader, judge_sample, tasks, 1)
        return {(task, test): v for task, each in found for test, v in each.items()}, left


def offered_to_the_edit_search(root):
    course = Course.find(root)
    blueprints = (make_blueprint(course, name) for name in course.assignments())
    return {
        name: stated_in_question(plan, name)
        for blueprint in blueprints
        for plan in blueprint.notebooks.values()
        for name in blueprint.exercises
    }


@pytest.mark.slow
def test_method_marks_draw_on_the_same_names_and_numbers_in_each_language(tmp_path):
    english = offered_to_the_edit_search(ROOT)
    numbers, code = english["co2_forecast"]
    assert "1965" in numbers and "`co2_years`" in code
    write_course(tmp_path / "course", Language.TRADITIONAL)
    assert offered_to_the_edit_search(tmp_path / "course") == english


def marks(verdicts):
    return {key: (v.outcome, v.points, v.mistake, len(v.changes)) for key, v in verdicts.items()}


@pytest.fixture(scope="module")
def in_english():
    return verdicts_in(ROOT)[0]


@pytest.mark.slow
@pytest.mark.parametrize("language", [Language.SIMPLIFIED, Language.TRADITIONAL])
def test_the_same_answers_earn_the_same_marks(tmp_path, in_english, language):
    write_course(tmp_path, language)
    verdicts, left_in_tests = verdicts_in(tmp_path)
    assert marks(verdicts) == marks(in_english)
    assert sum(0 < v.points < v.max_points for v in verdicts.values()) >= 10
    assert left_in_tests == []
    pythons_own = re.compile(r"\w*(Error|Warning)\b.*")
    texts = (pythons_own.sub("", verdict.as_text()) for verdict in verdicts.values())
    assert [line for text in texts for line in text.split("\n") if english_in(line)] == []


LAB = '''
from gradefit.exercises import Close, Exercise, call

def right(x):
    return 2 * x

double = Exercise(right, name="double", compare=Close(why="Exact."))

@double.check()
def some(rng):
    """几个整数"""
    yield from map(call, (3, 4, 9))

@double.self_check
def examples(rng):
    yield call(5)
'''


@pytest.mark.slow
def test_an_instructors_own_assignment_from_release_to_feedback(tmp_path):
    write_course(tmp_path, Language.TRADITIONAL)
    (tmp_path / "grader_tests/lab.py").write_text(LAB, "utf-8")
    hidden = "### BEGIN HIDDEN TESTS\nfrom grader_tests import lab\nlab.double.grade(double)"
    title = new_markdown_cell("# 加倍練習")
    title.metadata = nbgrader_cell("given", "title", "").metadata
    cells = [
        title,
        nbgrader_cell("given", "setup", "from selfcheck import self_check"),
        nbgrader_cell(
            "answer",
            "double",
            "def double(x):\n    ### BEGIN SOLUTION\n    return x + x\n    ### END SOLUTION",
        ),
        nbgrader_cell(
            "test", "test_double", f'self_check("double")\n{hidden}\n### END HIDDEN TESTS', 10
        ),
        nbgrader_cell(
            "written",
            "why",
            "**參考答案。** 因為如此。\n\n**評分標準。**\n\n- [ ] 2 分：說明理由。",
            2,
        ),
    ]
    write_notebook(tmp_path / "source/lab/lab.ipynb", cells)
    live = (tmp_path / "source/hw1/selfcheck.py").read_text("utf-8").replace("hw1", "lab")
    (tmp_path / "source/lab/selfcheck.py").write_text(live, "utf-8")
    gradefit("build", "lab", cwd=tmp_path, expect=0)

    wrong = "from selfcheck import *\ndef double(x): return 3 * x\nself_check('double')"
    said = run("python", "-c", wrong, cwd=tmp_path / "release/lab", env={"PYTHONPATH": ""}).stderr
    said = strip_ansi(said)
    assert "double 還不對" in said and english_in(said) == []

    notebook = nbformat.read(tmp_path / "release/lab/lab.ipynb", 4)
    assert find_cell(notebook, "why").source == "請在此處作答"
    assert "# 請在此處撰寫程式碼" in find_cell(notebook, "double").source
    find_cell(notebook, "double").source = (
        "import matplotlib.pyplot as plt\nplt.rcParams['font.sans-serif'] = ['SimHei']\n"
        "plt.title('年份')\nplt.show()\ndef double(x)：\n    return 2 * x"
    )
    notebook.cells.remove(find_cell(notebook, "test_double"))
    write_notebook(tmp_path / "submitted/王小明/lab/作業.ipynb", notebook.cells)
    assert "graded" in gradefit("grade", "lab", cwd=tmp_path, expect=0).stdout.lower()
    gradefit("feedback", "lab", cwd=tmp_path, expect=0)

    page = (tmp_path / "feedback/王小明/lab/lab.html").read_text("utf-8")
    assert '<html lang="zh-Hant">' in page and "<h1>加倍練習</h1>" in page
    assert "是全形冒號" in page and "尚未作答" in page
    assert "image/png" in page and "Glyph" not in page
    text = nh3.clean(page, tags=set(), clean_content_tags={"style", "pre", "code"})
    assert english_in(re.sub("SyntaxError.*", "", text)) == []
