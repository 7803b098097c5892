"""The page, in a browser, against the real command."""

import csv
import http.client
from itertools import pairwise

import pytest
from classroom import results
from marking.marking_support import WHY, Marker, hand_in_as, manual, opened, student
from support import gradefit

pytestmark = pytest.mark.slow


def test_a_class_is_marked_by_keyboard_through_a_rubric_change_and_a_kill(course, start, visit):
    server = start()
    marker = Marker(visit, server)
    keys = {0: "123", 1: "24", 2: "0"}
    order = []
    for done in range(30):
        order.append(marker.number)
        assert "sample-" not in marker.seen.text()
        marker.press(*keys[order[-1] % 3])
        if order[-1] == 3:
            marker.press("p")
            marker.type("-0,5\n")
            marker.press("c")
            marker.type("See $x^2$ **again**.")
            marker.sees("#preview strong", "again")
            marker.press("Enter")
        if done == 14:
            marker.saved()
            server.kill()
            assert len(manual(course, "why")) == 15
        if done == 15:
            marker.sees("#status", "not saved")
            marker.sees("#trouble", "does not answer")
            assert len(manual(course, "why")) == 15
            marker.page.goto(start("--port", server.port).address)
            marker.saved()
        if done == 20:
            marker.press("e", "2")
            marker.type("2.5")
            marker.press("Tab")
            marker.type("Gives a sound reason.\n")
            marker.sees("#toast", "Marks that moved")
        marker.press("Enter")
    assert sorted(order) == list(range(30))
    topics = [number % 3 for number in order]
    assert sum(a != b for a, b in pairwise(topics)) == 2

    marker.sees("#guidance", "CANARY-PROSE")
    for _ in range(4):
        is_shared = "adding" in marker.answer
        marker.press("3", "Enter")
        if is_shared:
            marker.press("ArrowLeft", "a", "Enter")
    marker.sees("#notice", "absent_package")
    marker.press("1", "Enter")
    marker.sees("#finished", "Nothing waits")
    assert not marker.seen.planted_script_ran
    assert all(url.startswith(f"http://127.0.0.1:{server.port}/") for url in marker.seen.requests)

    gradefit("feedback", cwd=course, expect=0)
    gradefit("export", "--to", "grades.csv", cwd=course, expect=0)
    expected = {student(n): 2 + (9.5, 1.5, 0)[n % 3] + 3 * (n < 6) for n in range(30)}
    expected[student(3)] -= 0.5
    expected[student(5)] -= 1
    with (course / "grades.csv").open(encoding="utf-8-sig") as file:
        assert {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)} == expected
    pages = {n: course / f"feedback/{student(n)}/ps/sums.html" for n in range(30)}
    assert not any("CANARY" in page.read_text() for page in pages.values())
    feedback = visit(pages[1])
    assert "6.5 / 16" in feedback.text("#total")
    assert feedback.texts("#marker-why .earned li") == [
        "– Names the rule. 0 / 2",
        "✓ Gives a sound reason. 2.5 / 2.5",
        "– Gives an example. 0 / 5",
        "✕ Has a slip in the arithmetic. −1",
    ]
    feedback = visit(pages[3])
    assert "14 / 16" in feedback.text("#total")
    assert feedback.texts("#marker-why .earned li")[-1] == "Adjustment by your marker −0.5"
    assert feedback.text("#marker-why .comment strong") == "again"


def test_two_markers_are_told_of_each_other_and_of_changed_work(course, start, visit):
    server = start()
    ann, bo = Marker(visit, server), Marker(visit, server)
    first = student(ann.number)
    assert bo.number == ann.number
    ann.press("1")
    ann.saved()
    with bo.page.expect_request("**/api/save"):
        delayed = []
        bo.page.route("**/api/save", lambda route: delayed.append(route), times=1)
        bo.press("3", "c")
    bo.type("Half typed")
    delayed[0].continue_()
    bo.sees("#status", "not saved")
    bo.type(", then more.\n")  # the dialog waits for the end of the comment
    bo.sees("#conflict[open] #theirs", "2 / 10")
    bo.press("Enter", "s", "o", "m", "e", "Escape")
    bo.saved()
    assert manual(course, "why") == {first: 2}
    assert results(course, "ps")[first].comments == {("sums", "why"): "Half typed, then more."}

    ann.press("2")
    ann.saved()
    bo.press("3")
    bo.sees("#conflict[open] #theirs", "5 / 10")
    bo.page.wait_for_timeout(750)  # an M within a word chooses nothing
    bo.press("m")
    bo.saved()
    assert manual(course, "why") == {first: 7}
    ann.press("u")  # her undo would wipe his mark
    ann.sees("#conflict[open] #theirs", "7 / 10")
    ann.press("Escape", "Enter")

    number = ann.number
    ann.press("f", "c")
    ann.type("Well argued.\n")
    ann.press("Enter", "1", "c")
    ann.type("arg")
    ann.press("ArrowDown", "Enter")
    ann.saved()
    assert results(course, "ps")[student(ann.number)].comments == {("sums", "why"): "Well argued."}
    ann.press("u", "u")
    ann.saved()
    assert manual(course, "why") == {first: 7, student(number): 10}

    unmarked = ann.number
    for changed in (number, unmarked):
        hand_in_as(course, changed, why=f"Number {changed} has thought again.")
    gradefit("grade", "--unconfined", cwd=course, expect=1)
    ann.press("3")
    ann.sees("#conflict[open]", "This work has changed")
    ann.press("Escape")
    ann.sees("#answer", "thought again")
    assert student(unmarked) not in manual(course, "why")

    ann.press("/")
    ann.type(student(number))
    ann.sees("#found li", student(number))
    ann.press("Enter")
    ann.sees("#outdated", "changed since it was marked")
    ann.sees("#answer", f"Number {number} has thought again")
    ann.press("k", "r")
    ann.sees("#results[open]", "def double")
    ann.saved()
    assert results(course, "ps")[student(number)].look_again == []
    assert ann.seen.errors == bo.seen.errors == []


def test_the_server_answers_only_its_own_page_with_the_token(course, start):
    server = start()

    def status(body="{}", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", int(server.port))
        headers = {"Authorization": f"Bearer {server.token}"} | headers
        connection.request("POST", "/api/questions", body, headers)
        answer = connection.getresponse()
        assert (WHY.encode() in answer.read()) == (answer.status == 200)
        connection.close()
        return answer.status

    assert status() == status(Origin=f"http://127.0.0.1:{server.port}") == 200
    assert status(Authorization="") == status(Authorization="Bearer é") == 403
    assert status(Host=f"example.invalid:{server.port}") == 403
    assert status(Origin="http://example.invalid") == status(Origin="null") == 403
    assert status('{"changes": 3}') == 400
    taken = gradefit("mark", "--port", server.port, cwd=course, expect=2)
    assert "cannot be used" in taken.stderr
    with opened(course) as queues:
        assert all(entry.waiting for entry in queues.by_key[WHY].entries())
