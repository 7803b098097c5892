"""A row for each student, whose total never passes over unfinished work."""

from dataclasses import replace

from lms.standing import marked, missing, read_rows, stuck

from gradefit.gradebook.result import Given


def rows(course, *options, expect=0):
    course.run("export", *options, "--to", "term.csv", expect=expect)
    return {row["student_id"]: list(row.items())[4:] for row in read_rows(course.root / "term.csv")}


def test_totals(course, results):
    results += [marked("ann", 15, 3, late_penalty=1.8), marked("bo", 10, None), stuck("cy")]
    results += [missing("di"), *(marked(s, 9, 1, assignment="hw2") for s in ("ann", "bo", "di"))]
    found = {student: dict(row) for student, row in rows(course, "--term", expect=1).items()}
    assert ",".join(found["ann"]) == "hw1,hw2,total,max_total,percent,missing,unfinished"
    assert {student: ",".join(row.values()) for student, row in found.items()} == {
        "ann": "16.2,10,26.2,40,65.5,,",
        "bo": ",10,,40,,,hw1",
        "cy": ",,,40,,hw2,hw1",
        "di": ",10,10,40,25,hw1,",
    }


def test_exercises_and_an_assignment_that_is_yet_to_come(course, results):
    results += [marked("=ann", 15, 3, late_penalty=1.8), replace(missing("=ann"), assignment="hw2")]
    assert rows(course, "--exercises")["'=ann"][:6] == [
        ("hw1", "16.2"),
        ("hw1/fit", "15"),
        ("hw1/why", "3"),
        ("hw1/late_penalty", "1.8"),
        ("total", "16.2"),
        ("max_total", "20"),
    ]


def test_nobody_is_called_missing_in_an_assignment_that_is_left_out(course, results):
    results += [marked("ann", 15, 3), replace(missing("ann"), assignment="hw2")]
    said = course.run("export", "--term", "--to", "term.csv")
    assert "hw2: nobody has handed in yet" in said and "1 missing" not in said


def test_the_exercises_add_up_with_an_adjustment(course, results):
    results += [replace(marked("ann", 15, 3), adjustment=Given(-3)), marked("bo", 15, 3)]
    found = {student: dict(row) for student, row in rows(course, "--exercises").items()}
    assert [(row["hw1"], row["hw1/adjustment"]) for row in found.values()] == [
        ("15", "-3"),
        ("18", ""),
    ]
