"""Each kind of download is recognised, and every file reaches its student or is listed."""

import unicodedata

import pytest
from collect.downloads import NOTEBOOK, blackboard, canvas, files_in, moodle, zipped

TIME = "10-05-21-30-00"
# What each layout calls the notebooks of two students, and the ids that they get.
LAYOUTS = {
    "canvas": ({canvas("leeann_101", 5): "101", canvas("müllerzoë_LATE_102", 6): "102"}),
    "canvas, other scripts": {canvas("王伟_101", 5): "101", canvas("शर्मा_102", 6): "102"},
    "moodle": {moodle("Ann Lee", 11): "Ann Lee", moodle("Zoë Müller", 12): "Zoë Müller"},
    "moodle, folder ends in _": {f"Ann Lee_11_assignsubmission_file_/{NOTEBOOK}": "Ann Lee"},
    "moodle, flat": {f"Ann Lee_11_assignsubmission_file_{NOTEBOOK}": "Ann Lee"},
    "blackboard": {blackboard("ann_lee", TIME): "ann_lee", blackboard("z.m", TIME): "z.m"},
    "folders": {f"ann/{NOTEBOOK}": "ann", f"zoë/{NOTEBOOK}": "zoë"},
    "one folder": {f"ann/{NOTEBOOK}": "ann"},
    "nbgrader's": {f"ann/hw1/{NOTEBOOK}": "ann", f"bo/hw1/{NOTEBOOK}": "bo"},
    "nbgrader's, one student": {f"ann/hw1/{NOTEBOOK}": "ann"},
}
LITTER = ["__MACOSX/._x.ipynb", ".DS_Store", ".ipynb_checkpoints/x-checkpoint.ipynb"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("form", ["zip", "wrapped folder"])
def test_layout(course, layout, form):
    files = {name: f"work {number}\r\n" for number, name in enumerate(LAYOUTS[layout])}
    expected = {student: {NOTEBOOK: files[name]} for name, student in LAYOUTS[layout].items()}
    files |= dict.fromkeys(LITTER, "litter")
    if form == "zip":
        download = course.zip(files)
    else:
        download = course.folder({f"Autumn/Week 1/{name}": data for name, data in files.items()})

    course.collect(download)

    assert course.submitted() == expected
    assert course.students().keys() == expected.keys()
    before = files_in(course.root)
    assert f"{len(expected)} unchanged" in course.collect(download)
    assert files_in(course.root) == before


def test_files_side_by_side(course):
    files = {
        "ann.ipynb": "a",
        "ann.csv": "data",
        "bo.k.ipynb.json": "b",
        "cy.pdf": "c",
        "di.zip": zipped({NOTEBOOK: "d"}),
        "notes.txt": "",
        "least_squares (1).ipynb": "whose?",
    }
    printed = course.collect({f"class/{name}": data for name, data in files.items()}, expect=1)
    assert course.submitted() == {
        "ann": {"ann.ipynb": "a", "ann.csv": "data"},
        "bo.k": {"bo.k.ipynb.json": "b"},
        "cy": {"cy.pdf": "c"},
        "di": {NOTEBOOK: "d"},
    }
    assert "Not placed: class/notes.txt" in printed
    assert "Not placed: class/least_squares (1).ipynb" in printed


def test_one_file_must_say_whose_it_is(course):
    assert "--student" in course.refused("collect", "hw1", course.file(NOTEBOOK, "x"))
    course.collect(course.file(canvas("leeann_101", 5), "a"))
    course.collect(course.file("bo.ipynb", "b"))
    assert course.submitted() == {"101": {NOTEBOOK: "a"}, "bo": {"bo.ipynb": "b"}}


def test_strays_are_listed(course):
    files = {f"all/{canvas('leeann_101', 5)}": "a", "all/index.html": "", "README.txt": ""}
    printed = course.collect(files, expect=1)
    assert course.submitted() == {"101": {NOTEBOOK: "a"}}
    assert "Not placed: all/index.html" in printed
    assert "Not placed: README.txt" in printed


def test_another_assignments_folder_is_left(course):
    files = {f"ann/hw1/{NOTEBOOK}": "a", "ann/hw2/descent.ipynb": "", "bo/hw2/descent.ipynb": ""}
    assert "Not placed: bo/hw2/descent.ipynb" in course.collect(files, expect=1)
    assert course.submitted() == {"ann": {NOTEBOOK: "a"}}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({canvas("leeann_101", 5, "hw.pdf"): "x"}, {"101": {"hw.pdf": "x"}}),
        ({"leeann_101_text.html": "x"}, {"101": {"text.html": "x"}}),
        ({"leeann_LATE_101_link.html": "x"}, {"101": {"link.html": "x"}}),
        ({"Ann_1_assignsubmission_onlinetext_/t.html": "x"}, {"Ann": {"t.html": "x"}}),
        ({blackboard("ann", TIME, ""): "x"}, {"ann": {"receipt.txt": "x"}}),
        ({"ann/.ipynb_checkpoints/a": "x", "bo/a": "y"}, {"ann": {".ipynb_checkpoints/a": "x"}}),
    ],
)
def test_a_student_without_a_notebook_gets_a_folder(course, files, expected):
    course.collect(files)
    assert expected.items() <= course.submitted().items()


def test_own_zip_is_unpacked_and_no_name_is_used_twice(course):
    own = {"work/Ü.ipynb": "in", NOTEBOOK.upper(): "too", "work/.ipynb_checkpoints/a": "litter"}
    files = {canvas("leeann_101", 6, "a.zip"): zipped(own), canvas("leeann_101", 7): "out"}
    course.collect(files | {canvas("leeann_101", 8, "work"): "file"})
    assert course.submitted()["101"] == {
        NOTEBOOK: "out",
        "LEAST_SQUARES (2).IPYNB": "too",
        "work/Ü.ipynb": "in",
        "work (2)": "file",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_zip_names_without_the_unicode_flag(course, encoding):
    name = "Zoë".encode(encoding)
    stand_in = "Q" * len(name)
    content = zipped({f"{stand_in}\\{NOTEBOOK}": "z"}).replace(stand_in.encode(), name)
    course.collect(course.file("old.zip", content))
    assert course.submitted() == {"Zoë": {NOTEBOOK: "z"}}


def test_a_name_from_macos_is_the_same_student(course):
    course.collect({moodle("Zoë", 12): "z"})
    course.collect({moodle(unicodedata.normalize("NFD", "Zoë"), 22, "a"): "z"}, assignment="hw2")
    assert list(course.students()) == ["Zoë"]


def test_names_that_only_look_like_canvas(course):
    course.collect({"ann_2026_01_hw.ipynb": "a", "bo_2026_01_hw.ipynb": "b"})
    course.collect({f"cy/{NOTEBOOK}": "c", "cy/data_1_2_old.csv": "d"})
    assert course.submitted().keys() == {"ann_2026_01_hw", "bo_2026_01_hw", "cy"}


def test_canvas_anonymous(course):
    files = {canvas("anon_aB3xY", 5): "a", canvas("LATE_anon_12345", 6): "b"}
    printed = course.collect(files, expect=1)
    assert course.submitted() == {"anon_aB3xY": {NOTEBOOK: "a"}, "anon_12345": {NOTEBOOK: "b"}}
    assert "anon_12345: Canvas marks this submission as late" in printed


def test_blackboard_receipt_gives_the_username_and_name(course):
    receipt = "Name: Ann Lee (s_ann)\nAssignment: HW 1\n"
    files = {blackboard("s_ann", TIME): "a", blackboard("s_ann", TIME, ""): receipt}
    course.collect(files | {blackboard("s_bo", TIME): "b"})
    assert course.submitted() == {"s_ann": {NOTEBOOK: "a"}, "s_bo": {NOTEBOOK: "b"}}
    assert course.students()["s_ann"] == ("Ann", "Lee", None)


def test_ids_that_cannot_name_a_folder(course):
    names = [".hidden", "a*", "a?", "[ab]", "Ann", "ann", "é" * 100]
    download = course.zip({f"{name}/{NOTEBOOK}": str(n) for n, name in enumerate(names)})
    assert "too like another student's id" in course.collect(download, expect=1)

    placed = course.submitted()
    assert sorted(files[NOTEBOOK] for files in placed.values()) == list("0123456")
    assert len({student.casefold() for student in placed}) == len(names)
    assert not [s for s in placed if s.startswith(".") or set(s) & set("*?[]") or len(s) > 128]
    course.collect(download, "--force", assignment="hw2")
    assert course.submitted("hw2") == placed
