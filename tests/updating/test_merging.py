"""Merging one file."""

import json

import nbformat
import pytest
from nbformat.v4 import new_notebook, new_output
from support import nbgrader_cell

from gradefit.updating.merging import FileMerge
from gradefit.updating.versions import as_text, readable

LINES = "one\ntwo\nthree\nfour\nfive"
BASE = {"intro": LINES, "f": "def f(): ...", "test_f": "check(f)", "end": "bye"}


def notebook(sources, points=2):
    kinds = {"f": "answer", "test_f": "test"}
    cells = [
        nbgrader_cell(kinds.get(name, "given"), name, text, points if name == "test_f" else None)
        for name, text in sources.items()
        if text is not None
    ]
    return nbformat.writes(new_notebook(cells=cells))


def merged(base, mine, new, path="a.ipynb"):
    merge = FileMerge(path)
    return merge.file(base, mine, new), [conflict.place for conflict in merge.conflicts]


def merged_cells(mine, new):
    text, conflicts = merged(notebook(BASE), notebook(mine), notebook(new))
    nbformat.validate(result := nbformat.reads(text, 4))
    return [(cell.metadata.nbgrader.grade_id, cell.source) for cell in result.cells], conflicts


@pytest.mark.parametrize(
    ("base", "mine", "new", "text", "conflicts"),
    [
        ("a\n", "a", "b\n", "b\n", []),
        ("a\n", None, "b\n", None, []),
        (None, None, "b\n", "b\n", []),
        ("a\n", "a\n", None, None, []),
        ("a\n", "b\n", "b\n", "b\n", []),
        ("a\n", "mine\n", None, "mine\n", ["a.py"]),
        (None, "mine\n", "b\n", "mine\n", ["a.py"]),
        ("a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n", "A\nb\nC\n", []),
        ("a\nb\nc\n", "a\nc\n", "a\nb\nnew\nc\n", "a\nnew\nc\n", []),
        ("a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n", []),
        ("a\n", "a\nmine\n", "a\nnew\n", "a\nmine\n", ["a.py, line 2"]),
        ("a\nb\nc\nd\n", "a\nd\n", "a\nb\nnew\nc\nd\n", "a\nd\n", ["a.py, line 2"]),
        ("a\nb\nc\n", "a\nb\nmine\n", "A\nb\nC\n", "A\nb\nmine\n", ["a.py, line 3"]),
    ],
)
def test_a_text_file(base, mine, new, text, conflicts):
    assert merged(base, mine, new, "a.py") == (text, conflicts)


def test_data_and_other_encodings_are_never_mixed():
    assert merged("h\n1\n2\n", "H\n1\n2\n", "h\n1\n2\n3\n", "a.csv") == ("H\n1\n2\n", ["a.csv"])
    mine = as_text("é\nb\nc\n".encode("cp1252"))
    assert merged("a\nb\nc\n", mine, "a\nb\nC\n", "a.md") == (mine, ["a.md"])


def test_both_edit_one_cell():
    mine = BASE | {"intro": LINES.replace("one", "1").replace("three", "mine")}
    new = BASE | {"intro": LINES.replace("five", "5").replace("three", "3"), "end": "so long"}
    cells, conflicts = merged_cells(mine, new)
    assert cells == list((new | {"intro": "1\ntwo\nmine\nfour\n5"}).items())
    assert conflicts == ["a.ipynb, cell intro, line 3"]


def test_a_dropped_exercise_stays_dropped_with_what_would_use_it():
    new = BASE | {"f": "def f(x): ...", "extra": "print(f(1))", "more": "of(1)"}
    cells, conflicts = merged_cells(BASE | {"f": None, "test_f": None}, new)
    assert [name for name, _ in cells] == ["intro", "end", "more"]
    assert conflicts == ["a.ipynb, cell extra (it uses what you dropped)"]


def test_added_moved_and_removed_cells():
    mine = {"end": "bye"} | BASE | {"intro": "edited", "own": "mine"}
    cells, conflicts = merged_cells(mine, BASE | {"intro": None, "theirs": "new"})
    assert [name for name, _ in cells] == ["end", "intro", "f", "test_f", "own", "theirs"]
    assert conflicts == ["a.ipynb, cell intro"]
    assert merged_cells(BASE, BASE | {"intro": None}) == (list(BASE.items())[1:], [])


@pytest.mark.parametrize(("mine", "new", "points"), [(5, 2, 5), (2, 3, 3), (5, 3, 5)])
def test_points(mine, new, points):
    text, conflicts = merged(notebook(BASE), notebook(BASE, mine), notebook(BASE, new))
    assert json.loads(text)["cells"][2]["metadata"]["nbgrader"]["points"] == points
    assert len(conflicts) == (2 not in (mine, new))


def test_a_notebook_that_was_only_run_and_saved_is_untouched():
    saved = nbformat.reads(notebook(BASE, 2.0), 4)
    saved.metadata.language_info = {"name": "python", "version": "3.99"}
    for number, cell in enumerate(saved.cells):
        cell.update(execution_count=number, outputs=[new_output("stream", text="ran")])
        cell.metadata.update(editable=True, tags=[], slideshow={"slide_type": ""})
    mine = as_text(nbformat.writes(saved).replace("\n", "\r\n").encode("utf-8-sig"))
    new = notebook(BASE | {"intro": "new", "end": None})
    assert readable("a.ipynb", mine) == readable("a.ipynb", notebook(BASE))
    text, conflicts = merged(notebook(BASE), mine, new)
    assert (readable("a.ipynb", text), conflicts) == (readable("a.ipynb", new), [])
    assert [len(cell["outputs"]) for cell in json.loads(text)["cells"]] == [0, 1, 1]
