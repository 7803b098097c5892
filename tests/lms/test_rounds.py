"""Each platform's round, from its download to its uploads, with real grading.

Ann, who is 王小明 to the platforms, hands in wrong work and then right work. Zoë is a day late.
So is Bo, who has an extension, and whose answer is accepted in a regrade. Cy hands in
nothing, and is in a team with Zoë.
"""

import re
import zipfile

import pytest
from collect import downloads
from collect.downloads import NOTEBOOK
from lms.moodle_site import LANGUAGES, MoodleSite, Participant, on
from lms.standing import read_rows
from support import gradefit, nbgrader_cell, write_notebook

pytestmark = pytest.mark.slow

# Each attempt's sender, day of October, and answer. The work is due at the end of the 5th.
FIRST = [("ann", 4, 0), ("zoe", 6, 2), ("bo", 6, -2)]
SECOND = [*FIRST, ("ann", 5, 2)]
NAMES = {"ann": "小明 王", "zoe": "Zoë Müller", "bo": "Bo O'Neil", "cy": "Cy Ray"}
SHOWN = NAMES | {"ann": "王小明"}
LOGINS = {"ann": "alee", "zoe": "zmuller", "bo": "boneil", "cy": "cray"}
NUMBERS = {"ann": 1, "zoe": 2, "bo": 3, "cy": 4}


def canvas(attempts):
    files = {}
    for who, (day, answer) in latest(attempts).items():
        late = "_LATE" if who == "zoe" else ""  # Bo has his extension in Canvas too
        files[downloads.canvas(f"{who}{late}_10{NUMBERS[who]}", f"{day}{NUMBERS[who]}")] = answer
    return files, renamed(downloads.CANVAS_GRADEBOOK) + '"Ray, Cy",104,007004,cray,Section B,,,,\n'


def brightspace(attempts):
    files = {
        downloads.brightspace(NAMES[who], NUMBERS[who], f"Oct {day}, 2026 1130 PM"): answer
        for who, day, answer in attempts
    }
    return files, renamed(downloads.BRIGHTSPACE_GRADES) + "#007004,#cray,Ray,Cy,,,,#\n"


def blackboard(attempts):
    files = {
        downloads.blackboard(LOGINS[who], f"10-0{day}-23-30-00"): answer
        for who, day, answer in attempts
    }
    grades = renamed(downloads.BLACKBOARD_GRADES) + "Ray\tCy\tcray\t007004\tYes\t\t\n"
    return files, grades.encode("utf-16")


def renamed(grades):
    return grades.replace("Lee", "王").replace("Ann", "小明")


def latest(attempts):
    return {who: (day, answer) for who, day, answer in attempts}


PAGES = {  # what goes before the name of Ann's, Zoë's, Bo's and Cy's page
    canvas: [f"{SHOWN[who]} (10{NUMBERS[who]}) - " for who in NAMES],
    brightspace: [
        "1-500001 - 小明 王 - Oct 5, 2026 1130 PM/",
        "2-500001 - Zoë Müller - Oct 6, 2026 1130 PM/",
        "3-500001 - Bo O'Neil - Oct 6, 2026 1130 PM/",
    ],
    blackboard: [f"{SHOWN[who]} ({LOGINS[who]}) - " for who in NAMES],
}
UNREACHED = {
    brightspace: "only for those who handed in there: cray.",
    blackboard: "no attempt to attach a page to for cray.",
}


def notebook(path, slope, test="slope == 2"):
    answer = f"### BEGIN SOLUTION\nslope = {slope}\n### END SOLUTION"
    cells = [
        nbgrader_cell("answer", "slope", answer),
        nbgrader_cell("test", "test_slope", f"assert {test}", 20),
    ]
    write_notebook(path, cells)
    return path.read_bytes()


@pytest.fixture
def work(course):
    """A notebook for each answer, in a course that charges for lateness."""
    course.configure(timezone="America/Chicago", late_percent_per_day=10, slip_percent=0)
    (course.root / "source/hw2/descent.ipynb").unlink()
    notebook(course.root / "source/hw1" / NOTEBOOK, 2)
    course.run("due", "hw1", "2026-10-05")
    return {slope: notebook(course.downloads / "work.ipynb", slope) for slope in (0, 2, -2)}


def accept_either_sign(course):
    notebook(course.root / "source/hw1" / NOTEBOOK, 2, test="abs(slope) == 2")


def is_for(page, name):
    return re.search(name.replace("'", ".+"), page)


@pytest.mark.parametrize("platform", PAGES)
def test_a_round(course, work, platform):
    sheet = course.downloads / "grades.csv"
    lacks_times = platform is canvas

    def collect(attempts, expect):
        files, grades = platform(attempts)
        download = {name: work[slope] for name, slope in files.items()}
        course.collect(download, "--roster", course.file(sheet.name, grades), expect=expect)

    def upload(expect=0):
        gradefit("grade", cwd=course.root, expect=expect)
        printed = course.run("export", "--into", sheet, "--to", "upload.csv", expect=expect)
        assert platform.__name__ in printed.splitlines()[-1].lower()
        rows = read_rows(course.root / "upload.csv")
        [column] = [title for title in rows[0] if title.startswith(("HW1", "Grade"))]
        return [row[column] for row in rows]

    collect(FIRST[:2], expect=int(lacks_times))
    course.run("team", "hw1", "Zoë Müller", "Cy Ray")
    course.run("extend", "hw1", "Bo O'Neil", "--days", 2)
    collect(FIRST, expect=int(lacks_times))
    if lacks_times:
        assert upload(expect=1) == ["0", "0"]
        time = ("--submitted-at", "2026-10-06 23:30")
        course.collect(course.root / "submitted/102/hw1", "--student", "102", *time)
    assert upload() == ["0", "18", "0", "18"]

    collect(SECOND, expect=0)
    accept_either_sign(course)
    assert upload() == ["20", "18", "20", "18"]

    said = course.run("feedback", "--zip", "feedback.zip", expect=int(platform in UNREACHED))
    assert "Upload the grades first" in said and UNREACHED.get(platform, "") in said
    with zipfile.ZipFile(course.root / "feedback.zip") as archive:
        pages = {name: archive.read(name).decode() for name in archive.namelist()}
    assert pages.keys() == {f"{start}least_squares.html" for start in PAGES[platform]}
    for start, name in zip(PAGES[platform], SHOWN.values(), strict=False):
        assert is_for(pages[f"{start}least_squares.html"], name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_round_on_moodle(course, work, language):
    people = {who: Participant(SHOWN[who], f"{LOGINS[who]}@example.edu") for who in NAMES}
    site = MoodleSite(language, {NUMBERS[who]: each for who, each in people.items()})
    people["bo"].override = on(7)

    def collect(attempts):
        download = {}
        for who, (day, answer) in latest(attempts).items():
            people[who].handed_in = on(day)
            download[downloads.moodle(SHOWN[who], NUMBERS[who])] = work[answer]
        worksheet = course.file("worksheet.csv", site.worksheet())
        course.collect(download, "--roster", worksheet)
        return worksheet

    def upload(worksheet):
        gradefit("grade", cwd=course.root, expect=0)
        course.run("export", "--into", worksheet, "--to", "upload.csv")
        course.run("feedback", "--zip", "feedback.zip")
        site.upload_grades(course.root / "upload.csv")
        site.upload_feedback(course.root / "feedback.zip")
        for each in people.values():
            page = course.root / "feedback" / each.email / "hw1/least_squares.html"
            assert each.feedback == page.read_text() and is_for(each.feedback, each.name)
        return site.grades()

    worksheet = collect(FIRST)
    course.run("team", "hw1", "Zoë Müller", "Cy Ray")
    assert upload(worksheet) == [0, 18, 0, 18]
    accept_either_sign(course)
    assert upload(collect(SECOND)) == [20, 18, 20, 18]
