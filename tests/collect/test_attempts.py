"""The latest attempt counts, earlier ones are kept, and nothing undoes that by accident."""

import itertools
import shutil

import pytest
from collect.downloads import NOTEBOOK, blackboard, canvas, moodle, zipped

FIRST_AND_SECOND = {
    "101": (canvas("leeann_101", 5), canvas("leeann_101", 9)),
    "Ann": (moodle("Ann", 11), moodle("Ann", 11)),
    "alee": (blackboard("alee", "10-05-09-00-00"), blackboard("alee", "10-05-21-00-00")),
    "ann": (f"ann/{NOTEBOOK}", f"ann/{NOTEBOOK}"),
}
each_platform = pytest.mark.parametrize("student", FIRST_AND_SECOND)


@each_platform
def test_an_older_download_does_not_undo_a_newer_one(course, student):
    first, second = FIRST_AND_SECOND[student]
    course.collect({first: "old"})
    assert f"replaced by a newer attempt: {student}" in course.collect({second: "new"})
    before = course.work()
    # Without a time or an attachment id, it could also be the old work handed in again.
    assert "1 left alone" in course.collect({first: "old"}, expect=int(first == second))
    assert course.work() == before
    assert course.submitted() == {student: {NOTEBOOK: "new"}}
    assert course.earlier(student) == {f"1/{NOTEBOOK}": "old"}

    course.collect({first: "old"}, "--force")
    assert course.submitted() == {student: {NOTEBOOK: "old"}}
    assert course.earlier(student)[f"2/{NOTEBOOK}"] == "new"


@pytest.mark.parametrize("student", ["101", "alee"])
@pytest.mark.parametrize("together", [True, False])
def test_the_platforms_order_decides(course, student, together):
    first, second = FIRST_AND_SECOND[student]
    if not together:
        course.collect({second: "new"})
    course.collect({second: "new", first: "old"} if together else {first: "old"})
    assert course.submitted() == {student: {NOTEBOOK: "new"}}
    assert list(course.earlier(student).values()) == ["old"]


def test_two_copies_in_one_canvas_attempt_are_left_for_grading(course):
    course.collect({canvas("a_101", 5): "worked", canvas("a_101", 6, "least_squares-1.ipynb"): ""})
    assert course.submitted()["101"] == {NOTEBOOK: "worked", "least_squares-1.ipynb": ""}


@each_platform
def test_a_chosen_file_outlasts_the_same_download_but_not_a_new_attempt(course, student):
    first, second = FIRST_AND_SECOND[student]
    course.collect({first: "broken"})
    for _ in range(2):
        course.collect(course.file("mended.ipynb", "mended"), "--student", student)
        course.collect({first: "broken"})
        assert course.submitted() == {student: {"mended.ipynb": "mended"}}
        assert course.earlier(student) == {f"1/{NOTEBOOK}": "broken"}

    # Without a time or an attachment id, only a person can tell which is newer.
    printed = course.collect({second: "new"}, expect=int(first == second))
    assert ("may be newer" in printed) == (first == second)
    assert course.submitted() == {student: {NOTEBOOK: "new"}}
    assert course.earlier(student)["2/mended.ipynb"] == "mended"


def test_choosing_one_of_two_copies_from_nbgraders_exchange(course):
    stamps = {"timestamp.txt": "2026-10-05 21:30:00.123456 UTC", "submission_secret.txt": "s3"}
    sent = {NOTEBOOK: "one", "Copy.ipynb": "two"} | stamps
    folder = course.write(course.root / "submitted/ann/hw1", sent)

    printed = course.collect(folder / "Copy.ipynb", "--student", "ANN")

    assert course.submitted() == {"ann": {"Copy.ipynb": "two"} | stamps}
    assert course.earlier("ann") == {f"1/{name}": text for name, text in sent.items()}
    assert "2026-10-05 21:30:00 UTC" in printed

    course.collect(course.root / "attempts/ann/hw1/1", "--student", "ann")
    assert course.submitted() == {"ann": sent}


def test_a_chosen_zip_for_a_new_student(course):
    printed = course.collect(course.file("a.zip", zipped({NOTEBOOK: "a"})), "--student", "ann")
    assert course.submitted() == {"ann": {NOTEBOOK: "a"}}
    assert "ann was not in the gradebook" in printed
    assert list(course.students()) == ["ann"]


@pytest.mark.parametrize("student", ["..", "../../out", "/out", "a/b"])
def test_a_chosen_id_cannot_leave_the_course(course, student):
    printed = course.collect(course.file(NOTEBOOK, "a"), "--student", student, expect=1)
    [(safe, files)] = course.submitted().items()
    assert files == {NOTEBOOK: "a"}
    assert f"id is {safe}" in printed


def test_work_from_nbgraders_exchange_is_kept_and_pointed_out(course):
    sent = {NOTEBOOK: "hub", "timestamp.txt": "2026-10-05 21:30:00.000000 UTC"}
    course.write(course.root / "submitted/ann/hw1", sent)
    course.write(course.root / "attempts/ann/hw1/1", {"note.txt": "someone's"})
    assert "may be newer: ann" in course.collect({f"ann/{NOTEBOOK}": "mail"}, expect=1)
    assert course.submitted() == {"ann": {NOTEBOOK: "mail"}}
    assert sorted(course.earlier("ann").values()) == sorted([*sent.values(), "someone's"])


def test_a_text_entry_in_place_of_an_upload_is_pointed_out(course):
    course.collect({canvas("a_101", 5): "a"})
    assert "may be newer: 101" in course.collect({"a_101_text.html": "see my upload"}, expect=1)
    assert course.earlier("101") == {f"1/{NOTEBOOK}": "a"}


def test_the_instructors_edit_stays_and_a_deleted_folder_comes_back(course):
    download = {canvas("a_101", 5): "a", canvas("b_102", 6): "b"}
    course.collect(download)
    course.write(course.root / "submitted/101/hw1", {NOTEBOOK: "edited"})
    shutil.rmtree(course.root / "submitted/102")
    course.collect(download)
    assert course.submitted() == {"101": {NOTEBOOK: "edited"}, "102": {NOTEBOOK: "b"}}


def test_a_changed_receipt_is_not_a_new_attempt(course):
    receipt = blackboard("ann", "10-05-09-00-00", "")
    course.collect({receipt: "Current Grade: Needs Grading"})
    course.collect(course.file(NOTEBOOK, "mailed"), "--student", "ann")
    course.collect({receipt: "Current Grade: 18"})
    assert course.submitted() == {"ann": {NOTEBOOK: "mailed"}}


def test_any_order_of_canvas_downloads_ends_the_same(course):
    for user, order in enumerate(itertools.permutations([5, 6, 7]), start=101):
        for attachment in (*order, order[0]):
            course.collect({canvas(f"a_{user}", attachment): f"v{attachment}"})
        assert course.submitted()[str(user)] == {NOTEBOOK: "v7"}
        assert sorted(course.earlier(str(user)).values()) == ["v5", "v6"]


@pytest.mark.parametrize("student", ["Ann", "ann"])
def test_going_back_to_earlier_work_counts_if_the_download_is_later(course, student):
    name, _ = FIRST_AND_SECOND[student]
    course.collect(course.zip({name: "A"}, day=1))
    course.collect(course.zip({name: "B"}, day=2))
    assert "handed that work in again" in course.collect(course.zip({name: "A"}, day=1), expect=1)
    assert course.submitted() == {student: {NOTEBOOK: "B"}}

    course.collect(course.zip({name: "A"}, day=3), expect=1)
    assert course.submitted() == {student: {NOTEBOOK: "A"}}
    assert "1 unchanged" in course.collect(course.zip({name: "A"}, day=4))
    course.collect(course.zip({name: "B"}, day=2), expect=1)
    assert course.submitted() == {student: {NOTEBOOK: "A"}}


@pytest.mark.parametrize(
    ("student", "others"),
    [("Ann", [moodle("Bo", 12)] * 2), ("101", [canvas("bo_102", 6), canvas("bo_102", 12)])],
)
def test_going_back_counts_if_others_show_that_the_download_is_new(course, student, others):
    first, second = FIRST_AND_SECOND[student]
    course.collect({first: "A", others[0]: "one"})
    course.collect({second: "B", others[0]: "one"})
    for status in (1, 0):
        course.collect({first: "A", others[1]: "two"}, expect=status)
        assert course.submitted()[student] == {NOTEBOOK: "A"}


def test_a_chosen_file_outlasts_a_later_download_of_the_same_work(course):
    name = moodle("Ann", 11)
    course.collect(course.zip({name: "broken"}, day=1))
    course.collect(course.file(NOTEBOOK, "mended"), "--student", "Ann")
    course.collect(course.zip({name: "broken", moodle("Bo", 12): "b"}, day=2))
    assert course.submitted()["Ann"] == {NOTEBOOK: "mended"}
