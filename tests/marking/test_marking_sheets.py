"""Sheets for markers elsewhere."""

import csv

import pytest
from marking.marking_support import HOW, WHY, give, hand_in_as, opened, student
from support import gradefit

from gradefit.errors import GradefitError
from gradefit.marking.sheets import read_sheets, write_sheets


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save(path, rows, delimiter=","):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def row_of(rows, number):
    return next(row for row in rows if row["answer"].startswith(f"Number {number} "))


def test_split_sheets_come_back_in_any_order_and_with_decimal_commas(course):
    with opened(course) as queues:
        sheets = write_sheets(queues, course / "sheet.csv", 3)
        assert {path.name: size for path, size in sheets.items()} == {
            "sheet-1.csv": 13,
            "sheet-2.csv": 12,
            "sheet-3.csv": 12,
        }
        rows = [row for path in sheets for row in read(path)]
        assert "'=SUM(A1)" in {row["answer"] for row in rows}
        assert "[3] Gives a reason." in row_of(rows, 0)["rubric"]
        assert "sample-" not in str(rows)
        with pytest.raises(GradefitError, match="may hold marks"):
            write_sheets(queues, course / "sheet.csv", 3)
        for number in range(30):
            row_of(rows, number).update(points=f"{number % 10},5", comment=f"No. {number};\r\nok\0")
        save(course / "back.csv", sorted(rows, key=lambda row: row["id"]), ";")

        outcome = read_sheets(queues, [course / "back.csv"])
        assert (outcome.taken, outcome.empty, outcome.not_taken) == (30, 7, [])
        assert [(e.manual, e.marking.comment) for e in queues.by_key[WHY].entries()] == [
            (number % 10 + 0.5, f"No. {number};\nok") for number in range(30)
        ]
        again = read_sheets(queues, [course / "back.csv"])
        assert (again.taken, again.known, again.not_taken) == (0, 30, [])


def test_doubtful_rows_are_listed_and_the_rest_taken(course):
    with opened(course) as queues:
        why, path = queues.by_key[WHY], course / "sheet.csv"
        give(why, 8, comment="Draft.")
        write_sheets(queues, path, 1)
        rows = read(path)
        for number, points in enumerate(["11", "-1", "2 May", "4", "4", "4", "4", "4", "4"]):
            row_of(rows, number).update(points=points, comment="From the sheet.")
        give(why, 3, adjustment=5)
        give(why, 4, comment="From the page.")
        row_of(rows, 6)["id"] = "lost"
        row_of(rows, 9).update(points="4", comment="#NAME?")
        save(path, [*rows, row_of(rows, 5) | {"points": "3"}])
        outcome = read_sheets(queues, [path])
        assert sorted(why for _, why in outcome.not_taken) == [
            "'-1' is not a number of points from 0 to 10.",
            "'11' is not a number of points from 0 to 10.",
            "'2 May' is not a number of points from 0 to 10.",
            "Another comment has been given since the sheet was written.",
            *["Another row marks the same answer differently."] * 2,
            "It gives 4, but 5 is already given.",
            "Its comment is a spreadsheet's error, #NAME?. Type it again.",
            "Its id is not that of a graded answer in the chosen assignments.",
        ]
        marked = {e.student: e.manual for e in why.entries() if e.manual is not None}
        assert marked == {student(3): 5, student(7): 4, student(8): 4}
        assert not any(entry.manual for entry in queues.by_key[HOW].entries())


def test_eighths_are_points_and_rows_are_numbered_as_in_a_spreadsheet(course):
    with opened(course) as queues:
        path = course / "sheet.csv"
        write_sheets(queues, path, 1)
        rows = read(path)
        for number, points in enumerate(["2.125", "2,125", "１.５００", "12.125"]):
            row_of(rows, number).update(points=points, comment="Two\r\nlines")
        rows.insert(1, dict.fromkeys(rows[0], ""))
        save(path, rows, ";")
        [(place, _)] = read_sheets(queues, [path]).not_taken
        assert place == f"{path}, row {rows.index(row_of(rows, 3)) + 2}"
        assert [e.manual for e in queues.by_key[WHY].entries()[:4]] == [2.125, 2.125, 1.5, None]


def test_identical_answers_do_not_get_different_marks(course):
    with opened(course) as queues:
        path = course / "sheet.csv"
        write_sheets(queues, path, 1)
        alike = [row for row in read(path) if "adding" in row["answer"]]

        def reasons(*points):
            save(path, [row | {"points": given} for row, given in zip(alike, points, strict=True)])
            return sorted(why for _, why in read_sheets(queues, [path]).not_taken)

        assert reasons("3", "4", "") == [
            "It gives 3, but an identical answer gets 4.",
            "It gives 4, but an identical answer gets 3.",
        ]
        assert reasons("3", "", "") == []
        assert reasons("", "3", "4") == ["It gives 4, but an identical answer gets 3."]
        assert [e.manual for e in queues.by_key[HOW].entries() if e.manual] == [3, 3]


@pytest.mark.slow
def test_a_sheet_marks_changed_work_afresh(course):
    with opened(course) as queues:
        why, path = queues.by_key[WHY], course / "sheet.csv"
        give(why, 0, adjustment=4, comment="Old words.")
        hand_in_as(course, 0, why="Number 0 again.")
        gradefit("grade", "--unconfined", cwd=course, expect=1)
        write_sheets(queues, path, 1)
        row = row_of(read(path), 0)
        assert (row["comment"], row["earlier"]) == ("", "Points: 4\nComment: Old words.")
        save(path, [row | {"points": "6"}])
        assert read_sheets(queues, [path]).taken == 1
        entry = why.entries()[0]
        assert (entry.manual, entry.marking.comment, entry.waiting) == (6, "", False)


@pytest.mark.slow
def test_the_command_lists_a_mark_on_work_that_has_changed(course):
    gradefit("mark", "ps", "--to", "sheet.csv", cwd=course, expect=0)
    save(course / "sheet.csv", [row | {"points": "1"} for row in read(course / "sheet.csv")])
    hand_in_as(course, 0, why="Other words.")
    gradefit("grade", "--unconfined", cwd=course, expect=1)
    done = gradefit("mark", "ps", "--from", "sheet.csv", cwd=course, expect=1)
    assert done.stdout.count("The work has changed since the sheet was written.") == 1
    with opened(course) as queues:
        waiting = [e.student for q in queues.by_key.values() for e in q.entries() if e.waiting]
    assert waiting == [student(0)]
