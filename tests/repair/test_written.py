"""A written answer reaches its cell; an unanswered question keeps its stub."""

import pytest
from repair.notebooks import (
    ANSWERS,
    CODE_STUB,
    QUESTION,
    TEXT_STUB,
    cell_named,
    insert,
    ordinary_cells,
    own,
    position,
    release_of,
    repaired,
    retype,
    run_all,
    stub,
    worked,
)
from support import nbgrader_cell

TEXT = ANSWERS["why"]
PICTURE = {"image/png": "iVBORw0KGgo="}


@pytest.fixture
def blank():
    return worked(without=["why", "when"])


def written(folder, notebook):
    result = repaired(folder, notebook).notebook
    return cell_named(result, "why").source, cell_named(result, "when").source


@pytest.mark.parametrize("offset", [0, 1])
@pytest.mark.parametrize(
    "cell",
    [own(TEXT, "markdown"), own(TEXT, "raw"), own(TEXT), own(f"# {TEXT}"), own(f'"""{TEXT}"""')],
)
def test_answer_beside_the_stub(tmp_path, blank, cell, offset):
    insert(blank, "why", offset, cell)
    assert written(tmp_path, blank) == (TEXT, TEXT_STUB)


@pytest.mark.parametrize(
    ("name", "offset", "cell"),
    [
        ("why", 1, own(f'print("{TEXT}")')),
        ("why", 1, own(f'answer = "{TEXT}"')),
        ("why", 1, own(f"sorted(xs)  # {TEXT}")),
        ("why_question", 0, own(TEXT, "markdown")),
        ("q3", 0, own(TEXT, "markdown")),
        ("data", 0, own(f"Question 1: {TEXT}", "markdown")),
    ],
)
def test_answer_in_a_less_likely_form_or_place(tmp_path, blank, name, offset, cell):
    insert(blank, name, offset, cell)
    assert TEXT in written(tmp_path, blank)[0]


@pytest.mark.parametrize("form", ["{question}\n\n{text}", "{question} {text}", "{text}"])
def test_answer_in_the_locked_question(tmp_path, blank, form):
    cell_named(blank, "why_question")["source"] = form.format(question=QUESTION, text=TEXT)
    assert written(tmp_path, blank) == (TEXT, TEXT_STUB)


def test_answer_in_an_unlocked_question(tmp_path, blank):
    blank["cells"][position(blank, "when") - 1]["source"] += f"\n{TEXT}"
    assert written(tmp_path, blank) == (TEXT_STUB, TEXT)


def test_answers_at_the_very_end_go_to_each_unanswered_question(tmp_path, blank):
    blank["cells"].append(own(TEXT, "markdown"))
    assert all(TEXT in answer for answer in written(tmp_path, blank))
    cell_named(blank, "when")["source"] = "Never."
    assert written(tmp_path, blank)[1] == "Never."


def test_numbered_answers_under_the_last_question_reach_the_first(tmp_path, blank):
    insert(blank, "when", 1, own(f"1. {TEXT}\n2. Never.", "markdown"))
    assert all(TEXT in answer for answer in written(tmp_path, blank))


def test_see_below_is_followed(tmp_path, blank):
    cell_named(blank, "why")["source"] = "See below."
    insert(blank, "why", 1, own(TEXT, "markdown"))
    assert written(tmp_path, blank)[0] == f"See below.\n\n{TEXT}"


def test_both_worked_copies_reach_the_marker(tmp_path):
    notebook = worked()
    insert(notebook, "why", 1, cell_named(notebook, "why") | {"source": "On reflection, no."})
    answer = written(tmp_path, notebook)[0]
    assert TEXT in answer and "On reflection, no." in answer


def test_written_cell_turned_to_code_is_markdown_again(tmp_path):
    notebook = worked()
    retype(cell_named(notebook, "why"), "code")
    assert repaired(tmp_path, notebook).notebook == worked()


@pytest.mark.parametrize("source", [TEXT_STUB, f"{TEXT_STUB}\r\n", " ", "", f"# {TEXT_STUB}"])
def test_unanswered_question_keeps_its_stub(tmp_path, blank, source):
    cell_named(blank, "why")["source"] = source
    for code in ("", "!pip install numpy", "import math", "# print(xs)", "def f(:\n    pass"):
        insert(blank, "why", 1, own(code))
    insert(blank, "q1", 1, own("I tried this twice.", "markdown"))
    blank["cells"].insert(0, own("Ann Example, group 3", "markdown"))
    blank["cells"].append(own(f"# This is my second try at it\n{ANSWERS['q3']}"))
    assert written(tmp_path, blank) == (TEXT_STUB, TEXT_STUB)


def test_pictures_come_along_and_only_well_formed_ones(tmp_path, blank):
    other = {"image/png": "AAAA"}
    junk = {"../a.png": PICTURE, "b.html": {"text/html": "AAAA"}, "c.png": {"image/png": '"><'}}
    for picture in (other, PICTURE):
        cell = own("![](attachment:image.png)", "markdown")
        insert(blank, "why", 1, cell | {"attachments": {"image.png": picture} | junk})
    answer = cell_named(repaired(tmp_path, blank).notebook, "why")
    assert answer.source == "![](attachment:image.png)\n\n![](attachment:1-image.png)"
    assert answer.attachments == {"image.png": PICTURE, "1-image.png": other}


def test_manually_marked_code_in_a_new_cell_is_shown_and_runs_once(tmp_path):
    cells = ordinary_cells(stub)
    plot = nbgrader_cell("answer", "plot", CODE_STUB, 2)
    plot.metadata.nbgrader["grade"] = True
    release = release_of([*cells, plot])
    notebook = worked(release)
    insert(notebook, "plot", 1, own("xs.append(9)"))
    result = repaired(tmp_path, notebook, release).notebook
    assert "# xs.append(9)" in cell_named(result, "plot").source
    assert run_all(result)[1]["xs"] == [1, 2, 6, 9]


@pytest.mark.parametrize("pointer", ["见下方", "答案在下面。", "見下一個儲存格", "答："])
def test_an_answer_that_chinese_points_to(tmp_path, blank, pointer):
    text = "因为数据向上弯曲，直线跟不上"
    cell_named(blank, "why")["source"] = pointer
    insert(blank, "why", 1, own(text, "markdown"))
    assert text in written(tmp_path, blank)[0]
