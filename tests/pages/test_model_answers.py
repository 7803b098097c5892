"""Written answers that follow a model answer, tried on the course's own questions."""

import itertools
import random
import re
from functools import cache

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook
from pages.made_up import MadeUpClass
from support import ROOT, nbgrader_cell, write_notebook

from gradefit.cli.samples import Samples
from gradefit.gradebook.result import Student
from gradefit.languages import RUBRIC_HEADING, Language
from gradefit.notebooks import cells
from gradefit.pages.copying.model_answers import ModelAnswers
from gradefit.pages.copying.traces import traces
from gradefit.translation.course_files import translated, translator

ASSIGNMENTS = sorted(path.name for path in ROOT.glob("source/hw*"))
# Model-written, like the samples.
HONEST_CHINESE = [
    "数据是非线性的，CO₂ 浓度上升得越来越快，而直线只有一个斜率。"
    "多测几次没有用，我会改用二次函数拟合。",
    "残差呈 U 形，说明数据是非线性的，增速在加快。过去的实际增速比直线慢，未来的比直线快，"
    "所以两头的预测都偏低，离数据越远残差就越来越大。"
    "增加测量没有帮助，因为这是模型的问题而不是噪声。可以用"
    "二次函数拟合，再看残差有没有规律。",
]
REWORDED = (
    "The U shape shows the data are not linear: they bend upward. CO2 has gone up faster and "
    "faster, by roughly 1.1 ppm a year in 1970-1975 and 2.0 in 2000-2005, while a line has just "
    "one slope. Before 1970 the true rise was slower than this slope, so the line drops too "
    "quickly as we go backwards. After 2005 it was quicker, so the line climbs too slowly. I'd "
    "fit a quadratic and check its residuals have no pattern. Extra measurements from the same "
    "years would give nearly the same line, since the problem is the shape of the model and not "
    "noise."
)


@cache
def source(assignment, language=Language.ENGLISH):
    [path] = ROOT.glob(f"source/{assignment}/*.ipynb")
    return nbformat.reads(translated(path, translator(language, assignment)), 4)


def models(notebook):
    written = (c for c in notebook.cells if c.cell_type == "markdown" and cells.is_answer(c))
    return {cells.grade_id(c): RUBRIC_HEADING.split(c.source)[0] for c in written}


def listed(assignment, notebook, texts):
    """The question that each listed text follows, by the text."""
    finder = ModelAnswers(assignment, [notebook])
    for text in texts:
        finder.add(Student("s"), traces(new_notebook(cells=[new_markdown_cell(text)]), {}))
    return {match.answer: match.place for match in finder.matches()}


def disguises(text, language):
    """As it is, with every sixth word changed, with its sentences reversed, and half of it."""
    words = text.split(" ") if language is Language.ENGLISH else re.findall("(?s)..?", text)
    gap = " " if language is Language.ENGLISH else ""
    other = "thing" if gap else "那么"
    yield text
    yield gap.join(other if n % 6 == 5 else word for n, word in enumerate(words))
    yield " ".join(reversed(re.split(r"\. |。", text)))
    yield f"{text[: len(text) // 2]} That is all that I can think of."


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_each_edition_is_found_in_each_editions_course(assignment):
    copies = {
        copy: place
        for language in Language
        for place, text in models(source(assignment, language)).items()
        for copy in disguises(text, language)
    }
    for language in Language:
        assert listed(assignment, source(assignment, language), copies) == copies


def test_a_light_rewording_is_found():
    assert listed("hw1", source("hw1"), [REWORDED]) == {REWORDED: "written_residuals"}


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_honest_answers_and_quoted_questions_are_not_listed(assignment):
    samples, rng, notebook = Samples.load(), random.Random(0), source(assignment)
    texts = [cell.source for cell in notebook.cells if not cells.is_answer(cell)]
    for place in models(notebook):
        texts += itertools.chain(*samples.written_parts.get(place, []))
        texts += (samples._written_answer(place, rng) for _ in range(200))
    assert listed(assignment, notebook, texts) == {}


def test_honest_chinese_answers_are_not_listed():
    assert listed("hw1", source("hw1", Language.SIMPLIFIED), HONEST_CHINESE) == {}


def test_only_the_private_part_of_an_ordinary_cell_is_a_model_answer():
    question, model = REWORDED[:200], REWORDED[200:]
    text = f"{question}\n\n=== BEGIN SOLUTION ===\n{model}\n=== END SOLUTION ==="
    notebook = new_notebook(cells=[nbgrader_cell("written", "why", text, 1)])
    assert listed("ps", notebook, [f"{question} No idea.", model]) == {model: "why"}


def test_a_model_answer_in_two_parts_is_found():
    halves = (REWORDED[:200], REWORDED[200:])
    text = "".join(f"Why?\n=== BEGIN SOLUTION ===\n{h}\n=== END SOLUTION ===\n" for h in halves)
    notebook = new_notebook(cells=[nbgrader_cell("written", "why", text, 1)])
    assert listed("ps", notebook, [REWORDED]) == {REWORDED: "why"}


def test_the_report_lists_everyone_who_copied_it(tmp_path, monkeypatch, visit):
    made_up = MadeUpClass(tmp_path, monkeypatch)
    model = nbgrader_cell("written", "why", f"**Model answer.** {REWORDED}", 20)
    write_notebook(tmp_path / "source/hw1/fit.ipynb", [model])
    for student in "abcde":
        made_up.add(student, cells=[new_markdown_cell(f"<b>Mine:</b> {REWORDED}")])
    made_up.add("honest")
    seen = visit(made_up.write_report())
    assert seen.texts("#copying summary") == [
        f"{s} why · 100% of phrases in common" for s in "abcde"
    ]
    assert seen.texts("#copying [open] pre") == [f"<b>Mine:</b> {REWORDED}", REWORDED]
    assert seen.texts("#copying [open] mark") == [REWORDED.rstrip(".")] * 2
