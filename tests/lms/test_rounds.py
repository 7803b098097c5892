"""Each platform's round, from its download to its uploads, with real grading.

Ann, who is 王小明 to the platforms, hands in wrong work and then right work. Zoë is a day late.
So is Bo, who has an extension, and whose answer is accepted in a regrade.
"""

import re
import zipfile

import pytest
from collect import downloads
from collect.downloads import NOTEBOOK
from lms.standing import read_rows
from support import gradefit, nbgrader_cell, write_notebook

pytestmark = pytest.mark.slow

# Each attempt's sender, day of October, and answer. The work is due at the end of the 5th.
FIRST = [("ann", 4, 0), ("zoe", 6, 2), ("bo", 6, -2)]
SECOND = [*FIRST, ("ann", 5, 2)]
NAMES = {"ann": "小明 王", "zoe": "Zoë Müller", "bo": "Bo O'Neil"}
SHOWN = NAMES | {"ann": "王小明"}
LOGINS = {"ann": "alee", "zoe": "zmuller", "bo": "boneil"}
NUMBERS = {"ann": 1, "zoe": 2, "bo": 3}


def canvas(attempts):
    files = {}
    for who, (day, answer) in latest(attempts).items():
        late = "_LATE" if who == "zoe" else ""  # Bo has his extension in Canvas too
        files[downloads.canvas(f"{who}{late}_10{NUMBERS[who]}", f"{day}{NUMBERS[who]}")] = answer
    return files, renamed(downloads.CANVAS_GRADEBOOK)


def moodle(attempts):
    files, states = {}, dict.fromkeys(NAMES, "No submission,,20.00,Yes,-")
    for who, (day, answer) in latest(attempts).items():
        files[downloads.moodle(NAMES[who], f"1{NUMBERS[who]}")] = answer
        weekday = {4: "Sunday", 5: "Monday", 6: "Tuesday"}[day]
        states[who] = f'Submitted,,20.00,Yes,"{weekday}, {day} October 2026, 11:30 PM"'
    lines = downloads.MOODLE_WORKSHEET.splitlines()[:1] + [
        f"Participant 1{NUMBERS[who]},{NAMES[who]},{LOGINS[who]}@example.edu,{state},-,"
        for who, state in states.items()
    ]
    return files, "\n".join(lines)


def brightspace(attempts):
    files = {
        downloads.brightspace(NAMES[who], NUMBERS[who], f"Oct {day}, 2026 1130 PM"): answer
        for who, day, answer in attempts
    }
    return files, renamed(downloads.BRIGHTSPACE_GRADES)


def blackboard(attempts):
    files = {
        downloads.blackboard(LOGINS[who], f"10-0{day}-23-30-00"): answer
        for who, day, answer in attempts
    }
    return files, renamed(downloads.BLACKBOARD_GRADES).encode("utf-16")


def renamed(grades):
    return grades.replace("Lee", "王").replace("Ann", "小明")


def latest(attempts):
    return {who: (day, answer) for who, day, answer in attempts}


PAGES = {  # what goes before the name of Ann's, Zoë's and Bo's page
    canvas: ["王小明 (101) - ", "Zoë Müller (102) - ", "Bo O'Neil (103) - "],
    moodle: [f"{SHOWN[who]}_1{NUMBERS[who]}_assignsubmission_file_/" for who in NAMES],
    brightspace: [
        "1-500001 - 小明 王 - Oct 5, 2026 1130 PM/",
        "2-500001 - Zoë Müller - Oct 6, 2026 1130 PM/",
        "3-500001 - Bo O'Neil - Oct 6, 2026 1130 PM/",
    ],
    blackboard: [f"{SHOWN[who]} ({LOGINS[who]}) - " for who in NAMES],
}


def notebook(path, slope, test="slope == 2"):
    answer = f"### BEGIN SOLUTION\nslope = {slope}\n### END SOLUTION"
    cells = [
        nbgrader_cell("answer", "slope", answer),
        nbgrader_cell("test", "test_slope", f"assert {test}", 20),
    ]
    write_notebook(path, cells)
    return path.read_bytes()


@pytest.mark.parametrize("platform", PAGES)
def test_a_round(course, platform):
    course.configure(timezone="America/Chicago", late_percent_per_day=10, slip_percent=0)
    (course.root / "source/hw2/descent.ipynb").unlink()
    source = course.root / "source/hw1" / NOTEBOOK
    notebook(source, 2)
    work = {slope: notebook(course.downloads / "work.ipynb", slope) for slope in (0, 2, -2)}
    sheet = course.downloads / "grades.csv"
    lacks_times = platform is canvas

    def collect(attempts, expect):
        files, grades = platform(attempts)
        download = {name: work[slope] for name, slope in files.items()}
        course.collect(download, "--roster", course.file(sheet.name, grades), expect=expect)

    def upload(expect=0):
        gradefit("grade", cwd=course.root, expect=0)
        printed = course.run("export", "--into", sheet, "--to", "upload.csv", expect=expect)
        assert platform.__name__ in printed.splitlines()[-1].lower()
        rows = read_rows(course.root / "upload.csv")
        [column] = [title for title in rows[0] if title.startswith(("HW1", "Grade"))]
        return [row[column] for row in rows]

    course.run("due", "hw1", "2026-10-05")
    collect(FIRST[:2], expect=int(lacks_times))
    course.run("extend", "hw1", "Bo O'Neil", "--days", 2)
    collect(FIRST, expect=int(lacks_times))
    if lacks_times:
        assert upload(expect=1) == ["0", "0"]
        time = ("--submitted-at", "2026-10-06 23:30")
        course.collect(course.root / "submitted/102/hw1", "--student", "102", *time)
    assert upload() == ["0", "18", "0"]

    collect(SECOND, expect=0)
    notebook(source, 2, test="abs(slope) == 2")
    assert upload() == ["20", "18", "20"]

    assert "Upload the grades first" in course.run("feedback", "--zip", "feedback.zip")
    with zipfile.ZipFile(course.root / "feedback.zip") as archive:
        pages = {name: archive.read(name).decode() for name in archive.namelist()}
    assert pages.keys() == {f"{start}least_squares.html" for start in PAGES[platform]}
    for start, name in zip(PAGES[platform], SHOWN.values(), strict=True):
        assert re.search(name.replace("'", ".+"), pages[f"{start}least_squares.html"])
