"""Choosing the file, and refusing with the cause."""

import json
import os

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell
from repair.notebooks import (
    ANSWERS,
    CODE_STUB,
    RELEASE,
    as_bytes,
    cell_named,
    hand_in,
    own,
    release_of,
    run_all,
    stub,
    worked,
)
from support import nbgrader_cell

from gradefit.errors import NeedsAttention
from gradefit.repair import finding, read_submission
from gradefit.repair.finding import MOST_FILE_BYTES
from gradefit.repair.messages import Unreadable
from gradefit.repair.notebook_json import read_notebook

NAME = "averages.ipynb"
WORKED, BLANK, PARTLY = worked(), worked(answers={}), worked(without=["q2"])
CUT_OFF = as_bytes(WORKED)[:-300]
PDF = b"%PDF-1.7\n\xe2\xe3"
# Another assignment with the same ids and the same header, as an instructor's often are.
OTHER_RELEASE = release_of(
    [
        new_markdown_cell(RELEASE.cells[0].source),
        nbgrader_cell("answer", "q1", stub("q1", "def median(values):\n")),
        nbgrader_cell("test", "q1_test", "assert median([1, 2, 9]) == 2", 1),
    ]
)
OTHER = worked(OTHER_RELEASE, {"q1": "def median(values):\n    return sorted(values)[1]"})


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "ann" / "hw9").mkdir(parents=True)
    return tmp_path / "ann" / "hw9"


def read(folder):
    return read_submission(folder, {"averages": RELEASE})["averages"]


def cause(folder):
    with pytest.raises(NeedsAttention) as raised:
        read(folder)
    message = str(raised.value)
    assert "`gradefit collect hw9 FILE --student ann`" in message
    assert str(folder.parent) not in message and message.isprintable()
    return message


@pytest.mark.parametrize(
    ("chosen", "beside"),
    [
        ("Untitled3.ipynb", {}),
        ("averages", {}),
        ("averages.json", {}),
        ("averages.ipynb (2)", {}),
        ("averages-checkpoint.ipynb", {}),
        ("a/b/Averages.IPYNB.txt", {NAME: BLANK}),
        ("final.ipynb", {NAME: OTHER}),
        (NAME, {"copy.ipynb": b"\xef\xbb\xbf" + json.dumps(WORKED).encode()}),
        (NAME, {".ipynb_checkpoints/averages-checkpoint.ipynb": PARTLY}),
        (NAME, {"averages-checkpoint.ipynb": PARTLY}),
        (NAME, {"__MACOSX/averages.ipynb": PARTLY, "._averages.ipynb": b"\0\5"}),
        (NAME, {"averages.pdf": PDF, "data.json": b"{}", "timestamp.txt": b"2026"}),
        (NAME, {"cut.ipynb": CUT_OFF, "empty.ipynb": b"", "hw8.ipynb": OTHER}),
    ],
)
def test_the_worked_copy_is_chosen(folder, chosen, beside):
    result = read(hand_in(folder, {chosen: WORKED} | beside))
    assert (result.path, result.notebook) == (folder / chosen, WORKED)
    assert chosen == NAME or f"Graded '{chosen}' as averages.ipynb." in result.repairs


@pytest.mark.parametrize("beside", [{}, {"copy.ipynb": BLANK}, {"hw8.ipynb": OTHER}])
def test_untouched_notebook_is_graded(folder, beside):
    assert read(hand_in(folder, {NAME: BLANK, "data.csv": b"1,2"} | beside)).notebook == BLANK


def test_new_notebook_with_only_the_answers_is_recognised(folder):
    cells = [own(ANSWERS[name]) for name in ("q1", "q2", "q3")]
    result = read(hand_in(folder, {"mine.ipynb": WORKED | {"cells": cells}}))
    assert run_all(result.notebook)[0] == {"q1_test", "q2_test", "q3_test"}


@pytest.mark.parametrize("beside", [{}, {NAME: BLANK}])
@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("mine.ipynb", CUT_OFF, "is truncated"),
        ("mine.ipynb", b"", "is empty"),
        ("mine.ipynb", PDF, "is a PDF"),
        ("averages.ipynb - Colab.pdf", PDF, "is a PDF"),
        ("averages.py", ANSWERS["q1"].encode(), "is a script"),
        ("work.zip", b"PK\3\4", "is an archive"),
        ("mine.ipynb", b"<!DOCTYPE html>", "is a web page"),
        ("mine.ipynb", as_bytes(WORKED).decode().encode("utf-16"), "is not UTF-8"),
        ("mine.ipynb", as_bytes(WORKED).decode().encode("utf-16-le"), "is not UTF-8"),
        ("mine.ipynb", as_bytes(WORKED).replace(b"Why", b"Wh\xe9"), "is not UTF-8"),
        ("mine.ipynb", as_bytes(WORKED).replace(b"  {", b"<<<<<<< HEAD", 1), "is damaged"),
        ("mine.ipynb", ANSWERS["q1"].encode(), "is plain text"),
        ("mine.ipynb", as_bytes(WORKED)[:-2] + b",\n}", "is damaged"),
        (
            "mine.ipynb",
            b"```json\n" + as_bytes(WORKED),
            "is damaged: it is not valid JSON at line 1",
        ),
        ("mine.ipynb", b"[1, 2]", "is JSON, but not a notebook"),
        ("mine.ipynb", b'{"cells": ' + b"[" * 100_000, "is damaged"),
        ("mine.ipynb", b'{"cells": ' + b"1" * 100_000 + b"}", "is damaged"),
        ("mine.ipynb", WORKED | {"cells": [own("x = 1")]}, "is another assignment's"),
        ("mine.ipynb", WORKED | {"cells": [own("")] * 2001}, "has more than 2,000 cells"),
        ("mine.ipynb", WORKED | {"cells": [own("#" * 1_000_001)]}, "has more than 1,000,000 char"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_work_is_never_a_zero(folder, beside, name, content, words):
    assert f"'{name}' {words}" in cause(hand_in(folder, {name: content} | beside))


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "no notebook was handed in"),
        ({".ipynb_checkpoints/averages.ipynb": WORKED}, "no notebook was handed in"),
        ({NAME: OTHER}, "'averages.ipynb' is another assignment's"),
        (
            {NAME: PARTLY, "b.ipynb": WORKED},
            "copies of averages.ipynb: 'averages.ipynb', 'b.ipynb'",
        ),
        ({NAME: PARTLY, "later.ipynb": CUT_OFF}, "'later.ipynb' is truncated"),
        ({f"{n}.ipynb": WORKED for n in range(31)}, "more than 30 notebooks"),
        ({os.fsdecode(b"a\n\xff.ipynb"): b""}, "'a??.ipynb' is empty"),
    ],
)
def test_needs_attention(folder, files, words):
    assert words in cause(hand_in(folder, files))


def test_file_cut_anywhere_is_called_truncated():
    content = json.dumps(WORKED | {"cells": [own("é₂ \n")]}, ensure_ascii=False).encode()
    for length in range(1, len(content)):
        with pytest.raises(Unreadable, match="is truncated"):
            read_notebook(content[:length])


def test_answer_cell_without_readable_text(folder):
    notebook = worked()
    cell_named(notebook, "q1")["source"] = {"text": ANSWERS["q1"]}
    assert "holds no readable text" in cause(hand_in(folder, {NAME: notebook}))


def test_limits_on_size_and_files(folder, monkeypatch):
    os.truncate(hand_in(folder, {NAME: WORKED}) / NAME, MOST_FILE_BYTES + 1)
    assert "is larger than 50 MB" in cause(folder)
    monkeypatch.setattr(finding, "MOST_FILES", 3)
    assert "over 3 files" in cause(hand_in(folder, {f"a/{n}.csv": b"" for n in range(3)}))


def test_photo_pasted_in_colab_does_not_count_as_text(folder):
    answer = f"![](data:image/jpeg;base64,{'Ab3/' * 400_000})"
    notebook = worked(answers={"why": answer})
    assert read(hand_in(folder, {NAME: notebook})).notebook == notebook


def test_links_are_not_followed_and_pipes_not_opened(folder, tmp_path):
    theirs = hand_in(tmp_path / "bob", {NAME: WORKED})
    (folder / NAME).symlink_to(theirs / NAME)
    (folder / "bob").symlink_to(theirs)
    os.mkfifo(folder / "pipe.ipynb")
    assert "'averages.ipynb' is a link" in cause(folder)
    folder.rename(tmp_path / "aside")
    folder.symlink_to(theirs)
    assert "folder is a link" in cause(folder)


def test_several_notebooks_are_told_apart_by_content(folder):
    released = {"averages": RELEASE, "medians": OTHER_RELEASE}
    results = read_submission(hand_in(folder, {"medians.ipynb": WORKED}), released)
    assert (results["averages"].is_missing, results["medians"].is_missing) == (False, True)
    results = read_submission(hand_in(folder, {NAME: OTHER}), released)
    assert (results["averages"].notebook, results["medians"].notebook) == (WORKED, OTHER)
    assert results["medians"].repairs == [
        "medians.ipynb: Graded 'averages.ipynb' as medians.ipynb."
    ]


TWO = {"averages": RELEASE, "medians": OTHER_RELEASE}


@pytest.mark.parametrize(
    "beside", [{}, {"averages.pdf": PDF, "data.csv": b"1"}, {"b.ipynb": BLANK}]
)
def test_with_one_notebook_missing_the_other_is_marked(folder, beside):
    here, missing = read_submission(hand_in(folder, {NAME: WORKED} | beside), TWO).values()
    assert (here.notebook, here.notices) == (WORKED, [])
    assert (missing.notebook, missing.is_missing) == (OTHER_RELEASE, True)
    for [sentence] in (missing.repairs, missing.notices):
        assert sentence.startswith("medians.ipynb was not handed in")


def test_a_notebook_that_asks_for_nothing_is_not_missed(folder):
    helpers = nbformat.from_dict(RELEASE | {"cells": [own("def double(x):\n    return 2 * x")]})
    released = {"helpers": helpers, "averages": RELEASE}
    with pytest.raises(NeedsAttention, match=r"Cannot grade averages\.ipynb"):
        read_submission(hand_in(folder, {"data.csv": b"1"}), released)
    given, here = read_submission(hand_in(folder, {NAME: WORKED}), released).values()
    assert (given.notebook, here.notebook) == (helpers, WORKED)
    assert (given.repairs, given.notices, given.is_missing) == ([], [], False)


@pytest.mark.parametrize(
    "beside",
    [
        {"medians.ipynb": b""},
        {"averages (1).ipynb": as_bytes(OTHER)[:-50]},
        {"medians.pdf": PDF},
        {"rest.zip": b"PK"},
        {"Untitled.ipynb": WORKED | {"cells": [own("x = 1")]}},
    ],
)
def test_a_file_that_may_be_the_missing_notebook_needs_attention(folder, beside):
    with pytest.raises(NeedsAttention, match=r"Cannot grade medians\.ipynb"):
        read_submission(hand_in(folder, {NAME: WORKED} | beside), TWO)


def test_only_a_hand_in_with_no_work_at_all_gets_a_notice(folder):
    def notices(files):
        results = read_submission(hand_in(folder, files), TWO)
        return [notice for each in results.values() for notice in each.notices]

    named = worked(answers={})
    named["cells"][1]["source"] = 'NAME = "Ann"'
    [notice] = notices({NAME: named, "medians.ipynb": worked(OTHER_RELEASE, {})})
    assert "no work" in notice
    assert notices({"medians.ipynb": OTHER}) == []


def bare_release(*names):
    """Answers and wholly hidden tests, with no text of the instructor's at all."""
    pairs = [
        (nbgrader_cell("answer", name, CODE_STUB), nbgrader_cell("test", f"{name}_test", "", 1))
        for name in names
    ]
    return release_of([cell for pair in pairs for cell in pair])


@pytest.mark.parametrize("answer", ["x = 1", "", "I don't know", "def f(:", CODE_STUB])
def test_notebook_of_only_answers_and_hidden_tests_is_recognised(folder, answer):
    released = {"short": bare_release("q1"), "long": bare_release("q1", "q2")}
    short = worked(released["short"], {"q1": answer})
    long = worked(released["long"], {"q1": answer, "q2": answer})
    results = read_submission(hand_in(folder, {"a.ipynb": short, "b.ipynb": long}), released)
    assert (results["short"].notebook, results["long"].notebook) == (short, long)


def test_bare_notebook_of_another_assignment_is_not(folder):
    hand_in(folder, {NAME: worked(bare_release("p1"), {"p1": "x = 1"})})
    with pytest.raises(NeedsAttention, match="is another assignment's"):
        read_submission(folder, {"averages": bare_release("q1")})


HABITS = [
    "%%time\n{answer}",
    "%%capture\n{answer}\nprint(（1)",
    "{answer}\nprint(mean([1, 2]",
    "Here is my answer, I think it's right\n{answer}",
    "pip install seaborn\n{answer}",
]
VALUES = ["centre: float = mean(ys)", "m = centre = mean(ys)", "if ys:\n    centre = mean(ys)"]


@pytest.mark.parametrize("has_metadata", [True, False])
@pytest.mark.parametrize(
    ("name", "source"),
    [("q1", habit.format(answer=ANSWERS["q1"])) for habit in HABITS] + [("q3", v) for v in VALUES],
)
def test_habits_in_an_answer_are_left_as_they_are(folder, name, source, has_metadata):
    expected = worked(answers=ANSWERS | {name: source})
    notebook = json.loads(json.dumps(expected))
    for number, cell in enumerate([] if has_metadata else notebook["cells"]):
        cell.update(metadata={}, id=f"new-{number}")
    assert read(hand_in(folder, {NAME: notebook})).notebook == expected
