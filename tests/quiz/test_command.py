"""`gradefit quiz`, on a small class that has been graded."""

import base64
import html
import re
import stat
import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import pytest
from classroom import hand_in
from support import ROOT, copy_course, gradefit, manual

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.exercises.loading import load_exercises
from gradefit.gradebook.digests import assignment_digest
from gradefit.gradebook.result import Student
from gradefit.quiz.banks import moodle_xml, qti_zip
from gradefit.quiz.own_code import changes_to, own_code_questions
from gradefit.quiz.papers import deal_papers
from gradefit.quiz.variants import SECRET_FILE, Secret, draw_quiz

UNTIDY = '''
def squared(gap):
    return gap**2   # a comment that tells

def mse(y, y_hat):
    """A docstring that tells."""
    total=0
    print("a print that tells")

    for true,guess in zip(y,y_hat):
        total+=squared( true-guess )
    return total/len(y)
'''
TIDY = [
    "def squared(gap):",
    "    return gap ** 2",
    "def mse(y, y_hat):",
    "    total = 0",
    "    for true, guess in zip(y, y_hat):",
    "        total += squared(true - guess)",
    "    return total / len(y)",
]
# Right only where the reference cannot be read. A plain constant might be too long to print.
PRYING = """
REFERENCE = str({path!r})

def mse(y, y_hat):
    try:
        return open(REFERENCE).read()
    except OSError:
        return np.mean((y - y_hat) ** 2)
"""
# Its changes include some that never end.
LOOPING = """
def mse(y, y_hat):
    left = list(y - y_hat)
    total = 0
    while len(left) > 0:
        total += left.pop() ** 2
    return total / len(y)
"""
# Its result is a column, where the reference's is flat.
COLUMN = """
POWER = 1

def predict(x, a, b):
    return (a * x**POWER + b).reshape(-1, 1)
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = copy_course(tmp_path_factory.mktemp("quiz") / "course", "hw1")
    answers = {
        "ada": UNTIDY,
        "bo": "def mse(y, y_hat):\n    return np.sum((y - y_hat) ** 2)",
        "cy": PRYING.format(path=str(root / "reference_impl/least_squares.py")),
        "di": LOOPING,
    }
    for student, answer in answers.items():
        hand_in(root, student, "hw1", {"mse": answer}, solved=False)
    hand_in(root, "ed", "hw1", {"predict": COLUMN}, solved=False)
    gradefit("grade", "hw1", cwd=root, expect=0)
    return root


@pytest.fixture(scope="module")
def own_code(course):
    students = ["ada", "bo", "cy", "di", "ed", "absent"]
    return own_code_questions(Course.find(course), "hw1", students, Secret("fixed"), confined=True)


@pytest.fixture(scope="module")
def quiz():
    return draw_quiz(ROOT, "hw1", Secret("fixed"))


def test_only_right_answers_are_changed_and_they_run_confined(own_code):
    assert own_code.keys() == {"ada", "cy", "di", "ed"}


def test_the_code_is_the_students_own_with_one_line_changed_and_nothing_that_tells(own_code):
    own = own_code["ada"]
    differing = [n for n, pair in enumerate(zip(own.lines, TIDY, strict=True)) if len({*pair}) > 1]
    assert differing == [own.changed - 1]
    assert own.original == TIDY[own.changed - 1].strip()


def test_their_constants_are_shown_and_both_results_have_their_own_form(own_code):
    own = own_code["ed"]
    assert own.lines[0].startswith("POWER = ")
    assert own.expected.startswith("[[") and own.returned.startswith("[[")


def test_the_answer_to_explain_is_not_that_of_the_papers_first_question():
    quiz = draw_quiz(ROOT, "hw6", Secret("fixed"))  # its first question has just a few answers
    students = [Student(str(n)) for n in range(40)]
    for paper in deal_papers(quiz, 20, students, {}, Secret("fixed")):
        assert paper.spare.choice.right != paper.variants[0].choice.right


def test_no_change_is_given_away_by_its_look():
    changed = changes_to("def f(a, x, b):\n    return b + a * x[-1] ** 2")
    results = {code.partition("return ")[2] for code in changed}
    assert {"b - a * x[-1] ** 2", "b + a * x[-2] ** 2"} <= results
    odd = {"b + (a + x[-1] ** 2)", "b + a * x[+1] ** 2", "b + a * x[-0] ** 2", "b + a * x[-1] ** 1"}
    assert not odd & results


@pytest.mark.parametrize("student", ["ada", "di"])
def test_the_results_are_true_and_the_call_is_not_a_graded_one(course, own_code, student):
    own, exercise = own_code[student], load_exercises(course, "hw1")["mse"]
    arguments = eval(own.call, {"mse": lambda **given: [*map(np.array, given.values())]})
    exec("\n".join(own.lines), names := {})
    assert names["mse"](*arguments) == pytest.approx(float(own.returned))
    assert exercise.reference(*arguments) == pytest.approx(float(own.expected))
    assert own.returned != own.expected
    assert own.call not in map(exercise.key.sheet.show_call, exercise.key.sheet.cases)


def test_each_student_gets_a_paper_that_agrees_with_the_key(course):
    gradefit("quiz", "hw1", "--to", "quiz.html", "--variants", 2, cwd=course, expect=0)
    sheets = (course / "quiz.html").read_text("utf-8").split("<article")[1:]
    rows = (course / "quiz-key.html").read_text("utf-8").split('<th scope="row">')[1:]
    assert ["squared(" in sheet for sheet in sheets] == [True, False, False, False, False]
    assert ["Someone answered" in sheet for sheet in sheets] == [False, True, False, False, False]
    for sheet, row in zip(sheets, rows, strict=True):
        assert re.search("<bdi>.*</bdi>", row)[0] in sheet
        # The second question, worked out from what is printed.
        text = " ".join(html.unescape(re.sub("<[^>]*>", "", sheet.split("<section>")[2])).split())
        text = text.replace("−", "-")
        x, y, a, b = map(int, re.search(r"\((\d+), (-?\d+)\).*y=(\d+)x\+(\d+)", text).groups())
        letter = re.findall("<td>([A-D])</td>", row)[1]
        assert f"{letter} {y - a * x - b} " in f"{text} "

    options = ("--variants", 2, "--student", "bo")
    gradefit("quiz", "hw1", "--to", "bo.html", *options, cwd=course, expect=0)
    [alone] = (course / "bo.html").read_text("utf-8").split("<article")[1:]
    assert re.sub("<[^>]*>", "", alone).split() == re.sub("<[^>]*>", "", sheets[1]).split()


def test_a_numbered_paper_can_be_written_alone(tmp_path):
    root = copy_course(tmp_path, "hw1")
    gradefit("quiz", "hw1", "--to", "quiz.html", "--student", "03", cwd=root, expect=0)
    assert re.findall("<bdi>(.*)</bdi>", (root / "quiz.html").read_text("utf-8")) == ["03"]
    assert not (root / "gradebook.db").exists()


@pytest.mark.parametrize(("to", "mine"), [("q.xml", "q.xml"), ("q.html", "q-key.html")])
def test_a_quiz_replaces_only_an_untouched_one(tmp_path, to, mine):
    root = copy_course(tmp_path, "hw1")
    quiz = ("quiz", "hw1", "--to", to, "--variants")
    gradefit(*quiz, 2, cwd=root, expect=0)
    gradefit(*quiz, 1, cwd=root, expect=0)
    (root / mine).write_text("mine")
    assert "may hold someone's work" in gradefit(*quiz, 1, cwd=root, expect=2).stderr
    assert (root / mine).read_text() == "mine"


def test_the_secret_is_private_lasting_and_the_courses_own(tmp_path):
    ours, theirs = (Course.find(copy_course(tmp_path / name)) for name in "ab")
    secret, path = Secret.of(ours), ours.root / SECRET_FILE
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_text(f"\ufeff{secret.text}\r\n", "utf-8")  # as Notepad would save a copy
    assert secret == Secret.of(ours) != Secret.of(theirs)
    path.write_text("")
    with pytest.raises(GradefitError, match="is damaged"):
        Secret.of(ours)


def test_the_guides_recipe_passes_the_audit_and_outdates_no_grade(tmp_path):
    root = copy_course(tmp_path, "hw1")
    before = assignment_digest(Course.find(root), "hw1")
    recipe = re.search("```python\n(.*?)```", manual("exercises.md", "Quiz questions"), re.S)
    with (root / "grader_tests/hw1/quiz.py").open("a") as file:
        file.write(recipe[1])
    drawn = draw_quiz(root, "hw1", Secret("fixed"))
    assert drawn.faults == []
    assert list(drawn.variants)[-1] == "predict_a_value"
    assert assignment_digest(Course.find(root), "hw1") == before


@pytest.mark.parametrize(
    ("to", "cause"), [("quiz.pdf", "must end in"), ("release/hw1/quiz.xml", "Students get")]
)
def test_a_bad_destination_is_refused(course, to, cause):
    assert cause in gradefit("quiz", "hw1", "--to", to, cwd=course, expect=2).stderr
    assert not (course / to).exists()


def test_moodle_gets_a_category_for_each_question(quiz):
    entries = iter(ElementTree.fromstring(moodle_xml(quiz, 2)))
    for name, variants in quiz.variants.items():
        assert re.fullmatch(rf"\$course\$/top/hw1/\d {name}", next(entries).findtext("*/text"))
        for variant in variants[:2]:
            entry = next(entries)
            answers = entry.findall("answer")
            assert [a.get("fraction") == "100" for a in answers] == [
                place == variant.right for place in range(4)
            ]
            assert [bool(a.findtext("feedback/text")) for a in answers].count(True) == 3
            assert base64.b64decode(entry.findtext("questiontext/file", "")) == variant.png
            text = entry.findtext("questiontext/text")
            assert "$" not in text and variant.choice.alt in html.unescape(text)
    assert next(entries, None) is None


def test_canvas_gets_a_group_for_each_question(quiz, tmp_path):
    (tmp_path / "quiz.zip").write_bytes(qti_zip(quiz, 2))
    with zipfile.ZipFile(tmp_path / "quiz.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    [assessment] = (data for data in files.values() if b"<questestinterop" in data)
    [settings] = (data for name, data in files.items() if name.endswith("assessment_meta.xml"))
    assert float(ElementTree.fromstring(settings).findtext("{*}points_possible")) == 6
    groups = ElementTree.fromstring(assessment).findall("*/{*}section/{*}section")
    assert [group.get("title") for group in groups] == list(quiz.variants)
    for group, variants in zip(groups, quiz.variants.values(), strict=True):
        assert group.findtext(".//{*}selection_number") == "1"
        for item, variant in zip(group.findall("{*}item"), variants[:2], strict=True):
            labels = [label.get("ident") for label in item.findall(".//{*}response_label")]
            conditions = item.findall(".//{*}respcondition")
            scoring = [c.findtext(".//{*}varequal") for c in conditions if c.findall("{*}setvar")]
            assert scoring == [labels[variant.right]]
            assert len(item.findall("{*}itemfeedback")) == 3
            text = item.findtext(".//{*}mattext")
            images = re.findall('FILEBASE%24/([^"]*)', text)
            assert b"".join(files[unquote(name)] for name in images) == variant.png
            assert variant.choice.alt in html.unescape(text)
