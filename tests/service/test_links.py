"""Giving out personal links, again and again, without losing one that was mailed."""

import stat

import pytest
from classroom import book
from service.service_support import printed_token, read_links, student_tokens
from support import copy_course, gradefit

from gradefit.errors import GradefitError
from gradefit.gradebook.links import Role, Visitor, holder_of
from gradefit.settings import Settings

ROSTER = "id,first_name,last_name,email\nann,=Ann,Sample,ann@example.invalid\nbo,小明,王,\n"
ANN, BO = Visitor(Role.STUDENT, "ann"), Visitor(Role.STUDENT, "bo")


@pytest.fixture
def course(tmp_path):
    url = 'c.Gradefit.service_url = "https://Grades.example.invalid/ml"'
    folder = copy_course(tmp_path / "course", "hw1", config=url)
    (folder / "roster.csv").write_text(ROSTER, encoding="utf-8")
    return folder


def holder(course, token):
    with book(course) as gradebook:
        return holder_of(gradebook.db, token)


def test_no_second_run_withdraws_a_link(course):
    first = student_tokens(course, "--roster", "roster.csv")
    path = course / "links.csv"
    assert read_links(path)["ann"] == {
        "student_id": "ann",
        "name": "'=Ann Sample",
        "email": "ann@example.invalid",
        "link": f"https://grades.example.invalid/ml/#{first['ann']}",
        "token": first["ann"],
    }
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert first["ann"].encode() not in (course / "gradebook.db").read_bytes()

    path.write_text(path.read_text("utf-8-sig").replace(",", "\t"), "utf-16")  # as Excel may
    (course / "submitted/cy").mkdir(parents=True)
    second = student_tokens(course)
    assert second == first | {"cy": second["cy"]}

    path.unlink()
    third = student_tokens(course)
    assert third["ann"] != first["ann"]
    assert holder(course, first["ann"]) == holder(course, third["ann"]) == ANN

    fourth = student_tokens(course, "--renew", "ann@example.invalid")
    assert holder(course, first["ann"]) is holder(course, third["ann"]) is None
    assert holder(course, fourth["ann"]) == ANN
    assert fourth["bo"] == third["bo"] and holder(course, first["bo"]) == BO

    with book(course) as gradebook:
        gradebook.remove_student("bo")
    assert holder(course, first["bo"]) is None


def test_a_marker_is_renewed_by_name_and_another_file_is_kept(course):
    old = printed_token(course, "--marker", "Dee Sample")
    new = printed_token(course, "--renew", "Dee Sample")
    assert (holder(course, old), holder(course, new)) == (None, Visitor(Role.MARKER, "Dee Sample"))
    refused = gradefit("links", "--to", "roster.csv", cwd=course, expect=2)
    assert "not a file of links" in refused.stderr
    assert (course / "roster.csv").read_text("utf-8") == ROSTER


@pytest.mark.parametrize("url", ["http://example.invalid/", "example.invalid", "https://a/b?c"])
def test_the_address_is_plain_https(url):
    with pytest.raises(GradefitError, match="must be an https address"):
        Settings.from_config({"service_url": url})
