"""Quiz papers, printed by a browser."""

import re

import pytest
from support import ROOT

from gradefit.cli.course_template import write_course
from gradefit.course import Course
from gradefit.gradebook.result import Student
from gradefit.languages import Language
from gradefit.quiz import own_code, variants
from gradefit.quiz.papers import deal_papers, papers_and_key
from gradefit.quiz.variants import Secret

ASSIGNMENTS = [f"hw{n}" for n in range(1, 7)]
SECRET = Secret("for the tests")
PLANTED = "<script>planted = 1</script>"
STUDENTS = [Student("ada.lovelace", "Augusta Ada", "King-Noel"), Student("bo", PLANTED)]
LARGEST = own_code.OwnCode(
    "f",
    [PLANTED.ljust(own_code.MOST_COLUMNS, "x")] * own_code.MOST_LINES,
    1,
    PLANTED,
    ("1, " * 100)[: own_code.LONGEST_CALL],
    *[("1, " * 100)[: own_code.LONGEST_RESULT]] * 2,
)


def print_one_sheet_each(visit, quiz, folder):
    papers = deal_papers(quiz, 2, STUDENTS, {STUDENTS[0].id: LARGEST}, SECRET)
    for name, page in zip(("papers", "key"), papers_and_key(quiz, papers), strict=True):
        (folder / f"{name}.html").write_text(page, "utf-8")
    seen = visit(folder / "papers.html")
    for size in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", seen.page.pdf(format=size))) == len(STUDENTS)
    assert not seen.errors and not seen.requests
    assert PLANTED in seen.text() and "$" not in seen.text()
    assert seen.page.get_by_role("img", name=re.compile(r"\d")).count() == len(STUDENTS)
    return seen


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_a_paper_is_one_sheet_even_with_the_longest_code(visit, assignment, tmp_path, monkeypatch):
    monkeypatch.setattr(variants, "MOST_VARIANTS", 3)
    print_one_sheet_each(visit, variants.draw_quiz(ROOT, assignment, SECRET), tmp_path)
    assert visit(tmp_path / "key.html").text().count(PLANTED) == 3


@pytest.mark.slow
@pytest.mark.parametrize("language", [Language.SIMPLIFIED, Language.TRADITIONAL])
def test_a_chinese_quiz_passes_its_audit_and_is_one_sheet(visit, language, tmp_path):
    write_course(tmp_path / "course", language)
    course = Course.find(tmp_path / "course")
    for assignment in ASSIGNMENTS:
        quiz = variants.draw_quiz(course.root, assignment, SECRET)
        assert quiz.faults == []
        assert not re.findall(
            "[a-z]{3,} [a-z]{3,}", print_one_sheet_each(visit, quiz, tmp_path).text()
        )
