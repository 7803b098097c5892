"""A small course to collect into, and sample downloads. Every student here is made up."""

import io
import sqlite3
import sys
import zipfile
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest

from gradefit import cli

NOTEBOOK = "least_squares.ipynb"
CANVAS_GRADEBOOK = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (700),HW1 (701),HW10 (710),Current Score
,,,,,,Manual Posting,,
    Points Possible,,,,,5.00,20.00,20.00,(read only)
"Lee, Ann",101,007001,alee,Section A,4.50,,,90.00
"Müller, Zoë",102,007002,zmuller@example.edu,Section A,3.00,,,60.00
"O'Neil, Bo",103,007003,boneil,Section B,,,,
"Student, Test",999,,4f2a9c,Section A,,,,
"""
MOODLE_WORKSHEET = """\
Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 11,Ann Lee,alee@example.edu,Submitted for grading,,20.00,Yes,\
"Monday, 5 October 2026, 9:00 PM",-,
Participant 12,Zoë Müller,zmuller@example.edu,Submitted for grading - 2 hours 5 mins late,,20.00,\
Yes,"Tuesday, 6 October 2026, 2:04 AM",-,"Good, but late"
Participant 13,Bo O'Neil,boneil@example.edu,No submission,,20.00,Yes,-,-,
"""
GERMAN_WORKSHEET = """\
ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;\
Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar
Teilnehmer/in11;Ann Lee;alee@example.edu;Zur Bewertung abgegeben;;20,00;Ja;-;-;
Teilnehmer/in12;Zoë Müller;zmuller@example.edu;Zur Bewertung abgegeben;;20,00;Ja;-;-;
Teilnehmer/in13;Bo O'Neil;boneil@example.edu;Keine Abgabe;;20,00;Ja;-;-;
"""
BRIGHTSPACE_GRADES = """\
OrgDefinedId,Username,Last Name,First Name,Email,Quiz 1 Points Grade <Numeric MaxPoints:5>,\
HW1 Points Grade <Numeric MaxPoints:20 Weight:10>,End-of-Line Indicator
#007001,#alee,Lee,Ann,alee@example.edu,4.5,,#
#007002,#zmuller,Müller,Zoë,zmuller@example.edu,3,,#
#007003,#boneil,O'Neil,Bo,boneil@example.edu,,,#
"""
BLACKBOARD_GRADES = """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Availability"\t\
"Quiz 1 [Total Pts: 5 Score] |409585"\t"HW1 [Total Pts: 20 Score] |409586"
"Lee"\t"Ann"\t"alee"\t"007001"\t"Yes"\t"4.50"\t"Needs Grading"
"Müller"\t"Zoë"\t"zmuller"\t"007002"\t"Yes"\t"3.00"\t"Needs Grading"
"O'Neil"\t"Bo"\t"boneil"\t"007003"\t"Yes"\t""\t""
"""


def canvas(who, attachment, name=NOTEBOOK):
    return f"{who}_{attachment}_{name}"


def moodle(who, participant, name=NOTEBOOK):
    return f"{who}_{participant}_assignsubmission_file/{name}"


def blackboard(who, time, name=NOTEBOOK):
    return f"HW_1_{who}_attempt_2026-{time}" + (f"_{name}" if name else ".txt")


def brightspace(who, number, time, name=NOTEBOOK):
    return f"{number}-500001 - {who} - {time}/{name}"


def zipped(files, day=1):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name, (2026, 10, day, 0, 0, 0)) if type(name) is str else name
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def files_in(folder):
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


class CollectingCourse:
    def __init__(self, folder):
        self.root, self.downloads = folder / "course", folder / "downloads"
        self.downloads.mkdir(parents=True)
        self.write(self.root, {f"source/hw1/{NOTEBOOK}": "{}", "source/hw2/descent.ipynb": "{}"})
        self.configure()

    def configure(self, **settings):
        lines = [f"c.Gradefit.{name} = {value!r}" for name, value in settings.items()]
        (self.root / "nbgrader_config.py").write_text("\n".join(["c = get_config()", *lines]))

    def write(self, folder, files):
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return folder

    def file(self, name, data):
        return self.write(self.downloads, {name: data}) / name

    def zip(self, files, day=1):
        return self.file("download.zip", zipped(files, day))

    def folder(self, files):
        return self.write(self.downloads / f"folder{len(list(self.downloads.iterdir()))}", files)

    def run(self, *arguments, expect=0):
        """The `gradefit` command, in this process. Returns what it printed."""
        printed = io.StringIO()
        with (
            pytest.MonkeyPatch.context() as changes,
            patch.object(sys, "argv", ["gradefit", *map(str, arguments)]),
            redirect_stdout(printed),
            redirect_stderr(printed),
            pytest.raises(SystemExit) as ended,
        ):
            changes.chdir(self.root)
            cli.main()
        assert ended.value.code == expect, printed.getvalue()
        return printed.getvalue()

    def collect(self, download, *options, assignment="hw1", expect=0):
        path = download if isinstance(download, Path) else self.zip(download)
        return self.run("collect", assignment, path, *options, expect=expect)

    def refused(self, *arguments):
        """The one line that a command gives, having changed no one's files."""
        before = self.work()
        message = self.run(*arguments, expect=2)
        assert message.count("\n") == 1, message
        assert self.work() == before
        return message

    def work(self):
        return [files_in(self.root / folder) for folder in ("submitted", "attempts")]

    def submitted(self, assignment="hw1"):
        """{student: {file: text}}"""
        folders = self.root.glob(f"submitted/*/{assignment}")
        return {folder.parent.name: _texts(folder) for folder in folders}

    def earlier(self, student):
        return _texts(self.root / "attempts" / student / "hw1")

    def students(self):
        """{id: (first name, last name, e-mail)}, as the gradebook has them."""
        with closing(sqlite3.connect(self.root / "gradebook.db")) as gradebook:
            rows = gradebook.execute("select id, first_name, last_name, email from student")
            return {row[0]: row[1:] for row in rows}


def _texts(folder):
    return {name: data.decode("latin-1") for name, data in files_in(folder).items()}
