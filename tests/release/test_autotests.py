"""AUTOTEST directives become tests, as they do in nbgrader."""

import nbformat
import pytest
from classroom import function_cell, hidden
from support import copy_course, find_cell, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.digests import assignment_digest
from gradefit.release.blueprint import make_blueprint

TEMPLATES = """
python3:
    setup: "from hashlib import sha1"
    hash: 'sha1({{snippet}}.encode()+b"{{salt}}").hexdigest()'
    dispatch: "type({{snippet}})"
    normalize: "str({{snippet}})"
    check: 'assert {{snippet}} == "{{value}}", "{{message}}"'
    templates:
        default:
            - {test: "{{snippet}}", fail: "{{snippet}} is wrong"}
"""
DIRECTIVES = (
    f"### AUTOTEST scaled(2)\n### HASHED AUTOTEST scaled(3)\n{hidden('### AUTOTEST scaled(50)')}"
)
SETUP = "SCALE = int(open('scale.txt').read()); open('written.txt', 'w').close()"


def course_with(folder, test=DIRECTIVES, setup=SETUP, templates="autotests.yml"):
    cells = [
        nbgrader_cell("given", "setup", setup),
        function_cell("scaled", "x", "return SCALE * x"),
        nbgrader_cell("test", "test_scaled", test, 1),
    ]
    write_notebook(copy_course(folder) / "source/ps/ps.ipynb", cells)
    (folder / "source/ps/scale.txt").write_text("7")
    if templates:
        (folder / templates).write_text(TEMPLATES)
    return Course.find(folder)


def test_directives_become_tests_and_the_course_is_untouched(tmp_path, monkeypatch):
    course = course_with(tmp_path)
    before = set(tmp_path.rglob("*"))
    monkeypatch.setenv("PATH", "")
    blueprint = make_blueprint(course, "ps")
    assert set(tmp_path.rglob("*")) == before

    files = blueprint.release_files()
    assert set(files) == {"ps.ipynb", "scale.txt"}
    released = find_cell(nbformat.reads(files["ps.ipynb"].decode(), 4), "test_scaled").source
    assert 'str(scaled(2)) == "14"' in released
    assert '"21"' not in released
    assert "scaled(50)" not in released
    [_, secret] = blueprint.notebooks["ps"].tests["test_scaled"]
    assert secret.hidden
    assert 'str(scaled(50)) == "350"' in secret.source
    exec(released, {"scaled": lambda x: 7 * x})
    with pytest.raises(AssertionError, match=r"scaled\(3\) is wrong"):
        exec(released, {"scaled": lambda x: 14})


def test_a_comment_with_the_word_outside_a_test_is_refused_as_in_nbgrader(tmp_path):
    course = course_with(tmp_path, setup="# We use AUTOTEST", templates="source/ps/autotests.yml")
    with pytest.raises(GradefitError, match=r"ps/ps\.ipynb .* in a non-grade cell"):
        make_blueprint(course, "ps")


@pytest.mark.parametrize(("test", "counts"), [(DIRECTIVES, True), ("assert scaled(1)", False)])
def test_the_courses_templates_count_only_for_assignments_that_use_them(tmp_path, test, counts):
    course = course_with(tmp_path, test)
    before = assignment_digest(course, "ps")
    (tmp_path / "autotests.yml").write_text(TEMPLATES.replace("wrong", "off"))
    assert (assignment_digest(course, "ps") != before) == counts
