"""A Moodle assignment's worksheet and its two importers, after Moodle's source.

The words are those of Moodle's language packs. Every student here is made up.
"""

import csv
import io
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("America/Chicago")  # the teacher's; the server's is UTC
DUE = datetime(2026, 10, 5, 23, 59, tzinfo=ZONE)


@dataclass(frozen=True)
class Words:
    who: str  # the headings, in the worksheet's order
    dates: str
    grade: str
    workflow: str
    rest: str
    states: str  # participant, submitted, nothing, late, extension, yes, no
    weekdays: str
    time: str
    decimal: str = "."


LANGUAGES = {
    "en": Words(
        "Identifier|Full name|Email address|Department|Status",
        "Allow submissions from|Due date|Cut-off date",
        "Grade|Maximum grade",
        "Marking workflow state",
        "Grade can be changed|Last modified (submission)|Last modified (grade)|Feedback comments",
        "Participant |Submitted for grading|No submission|2 days late|Extension granted until: "
        "|Yes|No",
        "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
        "{day}, {t.day} October 2026, {t:%I:%M %p}",
    ),
    "de": Words(
        "ID|Vollständiger Name|E-Mail-Adresse|Abteilung|Status",
        "Abgabebeginn|Fälligkeitsdatum|Letzte Abgabemöglichkeit",
        "Bewertung|Bestwertung",
        "Status des Bewertungsworkflows",
        "Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|Zuletzt geändert (Bewertung)"
        "|Feedback als Kommentar",
        "Teilnehmer/in|Zur Bewertung abgegeben|Keine Abgabe|2 Tage zu spät"
        "|Erweiterung der Abgabe möglich bis: |Ja|Nein",
        "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
        "{day}, {t.day}. Oktober 2026, {t:%H:%M}",
        decimal=",",
    ),
    "zh_cn": Words(
        "标识符|全名|电子邮件地址|系别|状态",
        "允许提交|到期日期|截止日期",
        "成绩|最高分",
        "批改工作流程状态",
        "允许更改成绩|上次修改（作业）|上次修改（评分）|反馈评语",
        "参与人|已提交请评分|没有作业|迟2 天|延期到：|是|否",
        "一 二 三 四 五 六 日",
        "2026年10月{t.day}日 星期{day} {t:%H:%M}",
    ),
    "zh_tw": Words(
        "識別碼|完整名稱|電子郵件信箱|科系|狀態",
        "開始繳交時間|規定繳交時間|拒收作業時間",
        "成績|最高分",
        "評分工作流程狀態",
        "可以更改成績|最後修改的(作業)|最後修改的(得分)|評語回饋",
        "參與者|已繳交，等待評分中|沒有繳交的作業|過期2 日|寬延繳交日期到：|是|否",
        "一 二 三 四 五 六 日",
        "2026年 10月 {t.day}日({day}) {t:%H:%M}",
    ),
}


def on(day, hour=23, minute=30):
    return datetime(2026, 10, day, hour, minute, tzinfo=ZONE)


@dataclass
class Participant:
    name: str
    email: str
    handed_in: datetime | None = None
    override: datetime | None = None
    extension: datetime | None = None
    is_locked: bool = False
    grade: float | None = None
    graded: datetime | None = None
    feedback: str = ""


class MoodleSite:
    def __init__(self, language, participants, has_workflow=False):
        self.words, self.participants = LANGUAGES[language], participants
        self.has_workflow, self.now = has_workflow, on(12, 9, 15) + timedelta(seconds=40)

    def grades(self):
        return [each.grade for each in self.participants.values()]

    def worksheet(self):
        words = self.words
        prefix, submitted, nothing, late, extended, yes, no = words.states.split("|")
        has_overrides = any(each.override for each in self.participants.values())
        headings = [words.who, *[words.dates] * has_overrides, words.grade]
        headings += [*[words.workflow] * self.has_workflow, words.rest]
        rows = ["|".join(headings).split("|")]
        for number, each in self.participants.items():
            is_late = each.handed_in and each.handed_in > (each.extension or each.override or DUE)
            status = [submitted if each.handed_in else nothing, *[late] * bool(is_late)]
            status += [extended + self._time(each.extension)] * bool(each.extension)
            row = [f"{prefix}{number}", each.name, each.email, "", " - ".join(status)]
            row += ["-", self._time(each.override or DUE), self._time(on(30))] * has_overrides
            row += [self._number(each.grade), self._number(20), *["…"] * self.has_workflow]
            row += [no if each.is_locked else yes, *map(self._time, (each.handed_in, each.graded))]
            rows.append([*row, ""])
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        return text.getvalue().encode("utf-8-sig")

    def upload_grades(self, path):
        identifier, grade = self.words.who.split("|")[0], self.words.grade.split("|")[0]
        prefix, modified = self.words.states.split("|")[0], self.words.rest.split("|")[2]
        for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
            each = self.participants[int(row[identifier].removeprefix(prefix))]
            is_stale = each.graded and each.graded.timestamp() > _strtotime(row[modified]) + 60
            if row[grade] and not (is_stale or each.is_locked):
                each.grade = float(row[grade].replace(self.words.decimal, "."))
                each.graded = self.now
        self.now += timedelta(hours=1)

    def upload_feedback(self, path):
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                _, number, *plugin, _ = name.split("_", 4)
                assert plugin == ["assignsubmission", "file"]
                each = self.participants[int(number)]
                each.feedback, each.graded = archive.read(name).decode(), self.now
        self.now += timedelta(hours=1)

    def _time(self, time):
        if time is None:
            return "-"
        return self.words.time.format(t=time, day=self.words.weekdays.split()[time.weekday()])

    def _number(self, value):
        return "" if value is None else f"{value:.2f}".replace(".", self.words.decimal)


def _strtotime(text):
    """PHP reads English and ISO times, in the server's zone unless they have one. Else 0."""
    with suppress(ValueError):
        return datetime.strptime(text, "%A, %d %B %Y, %I:%M %p").replace(tzinfo=UTC).timestamp()
    with suppress(ValueError):
        time = datetime.fromisoformat(text)
        return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    return 0
