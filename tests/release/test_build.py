"""What `build` refuses, and what it leaves behind when it does."""

import io
import json
import zipfile

import pytest
from classroom import function_cell, hidden
from nbformat.v4 import new_code_cell, new_markdown_cell
from support import copy_course, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.releasing import build

BODY = "total = sum(value * value for value in values)\nreturn total / len(values)"
HIDDEN = "assert mean_square([3, 4, 12]) == 169 / 3"
MODEL = "Because squaring makes every term positive, so that large errors cannot cancel each other."


def write_source(folder, test=None, extra=()):
    cells = [
        nbgrader_cell("given", "setup", "SCALE = 1"),
        function_cell("mean_square", "values", BODY),
        function_cell("scaled", "x", "return SCALE * x"),
        nbgrader_cell("test", "test_mean_square", test or hidden(HIDDEN), 1),
        nbgrader_cell("written", "why", f"**Model answer.** {MODEL}\n\n**Rubric.** 1 point.", 1),
        *extra,
    ]
    write_notebook(folder / "source/ps/ps.ipynb", cells)


def release(folder):
    return {path.name: path.read_bytes() for path in (folder / "release/ps").iterdir()}


@pytest.fixture
def folder(tmp_path):
    write_source(copy_course(tmp_path))
    build(Course.find(tmp_path), ["ps"])
    return tmp_path


def refused(folder, words):
    before = release(folder)
    with pytest.raises(GradefitError, match=words) as caught:
        build(Course.find(folder), ["ps"])
    assert "\n" not in str(caught.value)
    assert release(folder) == before


def zipped(text):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("inside.py", text)
    return stream.getvalue()


def test_the_release_holds_stubs_and_no_secret(folder):
    text = release(folder)["ps.ipynb"].decode()
    assert "raise NotImplementedError()" in text
    assert "YOUR ANSWER HERE" in text
    for secret in ("value * value", "169 / 3", "squaring", "Rubric"):
        assert secret not in text


def test_a_run_source_notebook_gives_the_same_bytes(folder):
    before, path = release(folder), folder / "source/ps/ps.ipynb"
    notebook = json.loads(path.read_text())
    notebook["metadata"] |= {
        "language_info": {"name": "python", "version": "3"},
        "widgets": {"a": BODY},
    }
    notebook["cells"][0] |= {
        "execution_count": 4,
        "outputs": [{"output_type": "stream", "name": "stdout", "text": BODY}],
    }
    notebook["cells"][0]["metadata"]["execution"] = {"iopub.status.idle": "2025-01-01T00:00:00Z"}
    path.write_bytes(
        b"\xef\xbb\xbf" + json.dumps(notebook, indent=1).replace("\n", "\r\n").encode()
    )
    (folder / "source/ps/.ipynb_checkpoints").mkdir()
    (folder / "source/ps/.ipynb_checkpoints/ps-checkpoint.ipynb").write_bytes(path.read_bytes())
    [(_, changed)] = build(Course.find(folder), ["ps"])
    assert not changed
    assert release(folder) == before


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        (
            "notes.py",
            f"def f(values):\n    # mine\n    {BODY.replace(chr(10), chr(10) + '    ')}",
            "solution of mean_square",
        ),
        (
            "old.json",
            json.dumps({"source": BODY.splitlines(keepends=True)}, indent=1),
            "solution of mean_square",
        ),
        ("extra.zip", zipped(BODY), "inside.py"),
        ("tests.txt", HIDDEN, "hidden tests of test_mean_square"),
        ("answers.md", f"**Model answer.** {MODEL}", "answer to why"),
        ("helper.py", "from reference_impl import sums", "reference_impl"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)
def test_a_file_that_leaks_is_refused(folder, name, content, words):
    (folder / "source/ps" / name).write_bytes(
        content if isinstance(content, bytes) else content.encode()
    )
    refused(folder, words)


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (new_code_cell(BODY), "solution of mean_square"),
        (new_markdown_cell(f"Hint:\n```python\n{BODY}\n```"), "solution of mean_square"),
        (new_code_cell("### BEGIN SOLUTION\nx = 1\n### END SOLUTION"), "not an answer to anything"),
        (nbgrader_cell("answer", "a", "### BEGIN SOLUTION\nx = 1"), "no end solution"),
        (
            nbgrader_cell("test", "t", "### begin hidden tests\nassert x\n### end hidden tests", 1),
            "marker",
        ),
        (nbgrader_cell("given", "setup", "x = 1"), "Duplicate"),
        (nbgrader_cell("test", "t", "### AUTOTEST x", 1), "AUTOTEST"),
    ],
)
def test_a_cell_that_leaks_or_is_broken_is_refused(folder, cell, words):
    write_source(folder, extra=[cell])
    refused(folder, words)


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("old = mean_square\ndel mean_square", "del mean_square"),
        ("mean_square = lambda values: 0", "mean_square = lambda"),
        ("def scaled(x): return 0", "def scaled"),
        ("SCALE = 2\nassert scaled(1) == 2", "SCALE = 2"),
        ("globals()['scaled'] = abs", "globals"),
        ("from unittest.mock import patch\nwith patch('__main__.scaled'): pass", "with patch"),
        ("%timeit scaled(1)", "%timeit"),
    ],
)
def test_only_a_part_that_uses_the_reference_may_not_reach_into_the_notebook(folder, part, words):
    write_source(folder, hidden(part))
    build(Course.find(folder), ["ps"])
    write_source(folder, hidden(f"import reference_impl\n{part}"))
    refused(folder, f"where `{words}")


def test_a_test_that_is_not_python_is_refused(folder):
    write_source(folder, hidden("assert scaled(1 == 1"))
    refused(folder, "test_mean_square is not valid Python")


def test_a_hidden_part_may_use_names_of_its_own(folder):
    write_source(
        folder,
        hidden(
            "import reference_impl\nvalues = [1]\ntotal = mean_square(values)\nassert total\ndel total"
        ),
    )
    assert len(build(Course.find(folder), ["ps"])) == 1


def test_a_sources_own_self_check_file_is_never_released(folder):
    (folder / "source/ps/selfcheck.py").write_text(
        "from gradefit.exercises import live_self_checks"
    )
    refused(folder, "selfcheck.py has no exercises")


def test_an_exercise_may_not_be_defined_outside_the_markers(folder):
    cells = [
        new_code_cell(
            "def double(x):\n    ### BEGIN SOLUTION\n    return 2 * x\n    ### END SOLUTION"
        ),
        new_code_cell("### EXERCISE double, 1 point\ndouble(1)\n" + hidden("double(2)\ndouble(3)")),
        new_code_cell("def double(x):\n    return x + x"),
    ]
    write_notebook(folder / "source/ps/ps.ipynb", cells)
    refused(folder, "defines double outside the markers")


def test_a_truncated_source_is_named(folder):
    (folder / "source/ps/ps.ipynb").write_text('{"cells": [')
    refused(folder, "ps.ipynb is not a notebook")


def test_text_can_be_marked_as_meant_for_students(folder):
    hint = f"```python\n{BODY}\n```"
    marked = f"<!-- BEGIN FOR STUDENTS -->\n{hint}\n<!-- END FOR STUDENTS -->"
    for text in (hint, f"{marked}\n{hint}", f"<!-- BEGIN FOR STUDENTS -->\n{hint}\n{marked}"):
        write_source(folder, extra=[new_markdown_cell(text)])
        refused(folder, "solution of mean_square.*BEGIN FOR STUDENTS and END FOR STUDENTS")
    write_source(folder, extra=[new_markdown_cell(marked)])
    (folder / "source/ps/try.py").write_text(f"# BEGIN FOR STUDENTS\n{HIDDEN}\n# END FOR STUDENTS")
    build(Course.find(folder), ["ps"])
    assert b"value * value" in release(folder)["ps.ipynb"]


SOLVED = new_code_cell("def double(x):\n    return 2 * x")


@pytest.mark.parametrize(
    ("file", "cells"),
    [
        ("ps", [SOLVED]),
        ("ps", [SOLVED, nbgrader_cell("test", "t", "assert double(1) == 2", 1)]),
        ("second", [SOLVED, new_code_cell("assert double(1) == 2")]),
    ],
)
def test_a_solved_notebook_with_no_markers_is_refused(folder, file, cells):
    write_notebook(folder / f"source/ps/{file}.ipynb", cells)
    refused(folder, f"{file}.ipynb has no answer cell")


def test_a_notebook_of_helpers_needs_no_markers(folder):
    write_notebook(folder / "source/ps/helpers.ipynb", [SOLVED])
    build(Course.find(folder), ["ps"])
    assert "helpers.ipynb" in release(folder)


@pytest.mark.parametrize("form", ["{}", "### BEGIN SOLUTION\n{}\n### END SOLUTION"])
def test_an_answer_that_is_only_the_stub_is_no_leak(folder, form):
    stub = form.format("# YOUR CODE HERE\nraise NotImplementedError()")
    write_source(folder, extra=[nbgrader_cell("answer", "free", stub)])
    assert len(build(Course.find(folder), ["ps"])) == 1
