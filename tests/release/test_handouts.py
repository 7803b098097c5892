"""The zip and the single notebook, and the first cell of each."""

import json
import os
import zipfile

import nbformat
import pytest
from classroom import function_cell, hidden
from support import copy_course, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.files import read_files_in
from gradefit.gradebook.releasing import build
from gradefit.notebooks.files_cell import looking_for
from gradefit.release import writing
from gradefit.repair import read_submission

FILES = {"data.csv": b"1,2\r\n", "more/año 1.bin": bytes(range(256)), "DATA.md": b"# Data"}


def write_source(folder, assignment="ps", name="sums"):
    cells = [
        nbgrader_cell("given", "setup", "SCALE = 2"),
        function_cell("double", "x", "return SCALE * x"),
        nbgrader_cell("test", "test_double", hidden("assert double(2) == 4"), 1),
    ]
    write_notebook(folder / "source" / assignment / f"{name}.ipynb", cells)


def rebuilt(folder):
    course = Course.find(folder)
    build(course, course.assignments())
    return read_files_in(folder / "handouts")


@pytest.fixture
def course(tmp_path):
    folder = copy_course(tmp_path / "course")
    write_source(folder)
    for name, content in FILES.items():
        (folder / "source/ps" / name).parent.mkdir(exist_ok=True)
        (folder / "source/ps" / name).write_bytes(content)
    rebuilt(folder)
    return folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    return tmp_path / "home"


def single(course):
    return nbformat.read(course / "handouts/sums.ipynb", 4)


def test_the_zip_is_the_release(course):
    with zipfile.ZipFile(course / "handouts/ps.zip") as archive:
        inside = {name: archive.read(name) for name in archive.namelist()}
    assert inside == read_files_in(course / "release/ps")
    assert len(nbformat.reads(inside["sums.ipynb"], 4).cells) == 3  # as nbgrader would release it


def test_the_notebook_unpacks_its_files_from_one_folded_cell(course, home):
    notebook = single(course)
    nbformat.validate(notebook)
    carrier, *rest = notebook.cells
    assert rest == nbformat.read(course / "release/ps/sums.ipynb", 4).cells
    assert carrier.metadata.jupyter.source_hidden
    assert (carrier.metadata.cellView, carrier.source[:8]) == ("form", "# @title")
    for _ in range(2):
        exec(carrier.source, {})
        assert read_files_in(home) == FILES


def test_a_changed_file_is_kept_and_the_student_is_told(course, home, capsys):
    for own in (b"mine", b"mine again", b"mine"):
        (home / "data.csv").write_bytes(own)
        exec(single(course).cells[0].source, {})
        kept = capsys.readouterr().out.partition("kept as ")[2].partition(".\n")[0]
        assert (home / kept).read_bytes() == own
    assert sorted(read_files_in(home / "replaced-files").values()) == [b"mine", b"mine again"]
    assert (home / "data.csv").read_bytes() == FILES["data.csv"]


def test_the_plain_notebook_names_only_the_files_that_it_lacks(course, home):
    plain = looking_for((course / "release/ps/sums.ipynb").read_bytes(), ["a.csv", "it's.csv"])
    source = nbformat.reads(plain, 4).cells[0].source
    (home / "a.csv").touch()
    with pytest.raises(Exception, match=r"not in its folder: it's\.csv\n"):
        exec(source, {})
    (home / "it's.csv").touch()
    exec(source, {})


def test_handouts_do_not_depend_on_the_time(course):
    before = read_files_in(course / "handouts")
    for path in (course / "release").rglob("*"):
        os.utime(path, (10**9, 10**9))
    for path in (course / "handouts").iterdir():
        path.unlink()
    assert rebuilt(course) == before
    with zipfile.ZipFile(course / "handouts/ps.zip") as archive:
        assert {entry.date_time[0] for entry in archive.infolist()} == {2000}


def test_handouts_follow_the_names_of_the_notebooks(course):
    (course / "handouts/slides.ipynb").write_text("the teacher's own")
    (course / "source/ps/sums.ipynb").rename(course / "source/ps/one.ipynb")
    assert set(rebuilt(course)) == {"slides.ipynb", "ps.zip", "one.ipynb"}
    write_source(course, "qs", "one")
    zips = {"slides.ipynb", "ps.zip", "qs.zip"}
    assert set(rebuilt(course)) == {*zips, "ps/one.ipynb", "qs/one.ipynb"}
    (course / "source/qs/one.ipynb").rename(course / "source/qs/two.ipynb")
    assert set(rebuilt(course)) == {*zips, "one.ipynb", "two.ipynb"}


def test_files_too_large_to_carry_leave_only_the_zip(course, monkeypatch, capsys):
    monkeypatch.setattr(writing, "MOST_CARRIED_MB", 0)
    assert set(rebuilt(course)) == {"ps.zip"}
    assert "Hand out ps.zip" in " ".join(capsys.readouterr().out.split())


def as_colab_saves_it(cell):
    cell.metadata = {"id": "x7Yq", "cellView": "form"}
    cell.id = "x7Yq"


def commented_out(cell):
    cell.source = "\n".join(f"# {line}" if line else "" for line in cell.source.split("\n"))


def made_markdown(cell):
    cell.cell_type = "markdown"
    del cell["outputs"], cell["execution_count"]


def without_its_call(cell):
    cell.source = cell.source.rpartition("\n")[0]


def repaired(course, notebook, place="sums.ipynb"):
    path = course / "submitted/ann/ps" / place
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook))
    released = nbformat.read(course / "release/ps/sums.ipynb", 4)
    return read_submission(course / "submitted/ann/ps", {"sums": released})["sums"], released


@pytest.mark.parametrize(
    "change", [len, as_colab_saves_it, commented_out, made_markdown, without_its_call]
)
def test_grading_never_sees_the_cell(course, change):
    notebook = single(course)
    change(notebook.cells[0])
    result, released = repaired(course, notebook, "ps/sums.ipynb")
    assert (result.notebook, result.repairs) == (released, [])


def test_what_a_student_adds_to_the_cell_is_kept(course):
    notebook = single(course)
    helper = "def helper(x):\n    return x"
    notebook.cells[0].source = f"import math\n{notebook.cells[0].source}\n{helper}"
    result, _ = repaired(course, notebook)
    assert result.notebook.cells[0].source.split() == f"import math {helper}".split()
    assert result.repairs == []


def test_the_cell_does_not_count_towards_the_limit_on_text(course):
    (course / "source/ps/large.bin").write_bytes(os.urandom(10**6))
    rebuilt(course)
    result, released = repaired(course, single(course))
    assert result.notebook == released
