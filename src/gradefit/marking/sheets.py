"""Sheets for markers elsewhere: the answers that wait, written out and read back."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from gradefit import terminal
from gradefit.errors import GradefitError
from gradefit.gradebook.result import number_text
from gradefit.lms.exported_files import as_text, check_target, write_rows
from gradefit.lms.table import parse_number, read_table, title_key
from gradefit.marking.changes import Entry, MarkChange, Marking
from gradefit.marking.queue import Queue, Queues

_READ = ("id", "points", "comment")
_COLUMNS = (
    *("id", "question", "answer", "points", "out_of", "comment"),
    *("rubric", "asked", "model", "earlier"),
)
_FORMULA = r"\s*[-=+@]"
_FAILED_FORMULA = re.compile(r"#[A-Z/0]+[!?]|#N/A|Err:\d+")  # such as a comment that began with -
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f]")
_LONGEST_CELL = 30_000  # Excel breaks a row at a cell of over 32,767 characters
_CUT = "\n[This answer is cut short. See the rest in `gradefit mark`.]"
_PICTURE = "\n[This answer has a picture. See it in `gradefit mark`.]"


class _RowId(NamedTuple):
    """Digests that tell which answer a row is about, and whether it has changed since."""

    answer: str
    work: str
    comment: str


@dataclass(frozen=True)
class SheetRow:
    place: str  # its file, and its row as a spreadsheet numbers it
    id: str
    points: str
    comment: str


@dataclass
class SheetOutcome:
    taken: int = 0
    known: int = 0  # the gradebook already had just these
    empty: int = 0
    not_taken: list[tuple[str, str]] = field(default_factory=list)  # the place, and why


def write_sheets(queues: Queues, path: Path, parts: int) -> dict[Path, int]:
    """Share the waiting answers out, question by question. Returns each sheet's count of them."""
    waiting = (q for q in queues.by_key.values() if q.count_waiting())
    groups = [group for queue in waiting for group in _identical_together(queue)]
    parts, total = min(parts, len(groups)), sum(map(len, groups))
    sheets: list[list[list[str]]] = [[] for _ in range(parts)]
    placed = 0
    for group in groups:
        sheets[placed * parts // total] += group
        placed += len(group)
    sheets = [rows for rows in sheets if rows]
    numbered = (path.with_stem(f"{path.stem}-{n + 1}") for n in range(len(sheets)))
    targets = dict(zip([path] if len(sheets) == 1 else numbered, sheets, strict=True))
    for target in targets:
        if target.exists():
            raise GradefitError(f"{target} exists, and may hold marks. Give --to another name.")
    for target, rows in targets.items():
        write_rows([_COLUMNS, *rows], target)
    return {target: len(rows) for target, rows in targets.items()}


def _identical_together(queue: Queue) -> list[list[list[str]]]:
    """The rows of the waiting answers, in groups that one marker should get."""
    question, most = queue.question, number_text(queue.marks.max_points())
    items = (f"[{i.points:g}] {i.text} {i.note}".strip() for i in queue.marks.rubric().items)
    rubric = "\n".join([*items, question.guidance]).strip()
    groups = defaultdict(list)
    for entry in queue.in_order():
        if entry.waiting and (work := queue.work(entry.student)):
            answer = work.text[:_LONGEST_CELL] + _CUT * (len(work.text) > _LONGEST_CELL)
            answer += _PICTURE * bool(work.attachments)
            marking = entry.marking
            row = (
                "-".join(_row_id(queue, entry)),
                f"{question.assignment} {question.name}",
                *(answer, "", most, "" if marking.comment_outdated else marking.comment),
                *(rubric or work.hold, question.prompt, question.model, _earlier(entry)),
            )
            groups[entry.group].append(list(map(as_text, row)))
    return list(groups.values())


def _earlier(entry: Entry) -> str:
    """What was given to this answer before it changed."""
    marking = entry.marking
    points = f"Points: {number_text(entry.manual)}" if marking.outdated else ""
    comment = f"Comment: {marking.comment}" if marking.comment_outdated else ""
    return f"{points}\n{comment}".strip()


def _row_id(queue: Queue, entry: Entry) -> _RowId:
    def digest(text: str) -> str:
        return hashlib.sha256(text.encode(errors="replace")).hexdigest()

    answer = digest(f"{queue.question.key}/{entry.student}")
    return _RowId(f"a{answer[:12]}", entry.work[:8], digest(entry.marking.comment)[:4])


def read_sheets(queues: Queues, paths: list[Path]) -> SheetOutcome:
    """Take the marks that can be taken, and list the rest."""
    outcome = SheetOutcome()
    by_answer = defaultdict(list)
    for row in [row for path in paths for row in _rows(path)]:
        if row.points or row.comment:
            by_answer[row.id.partition("-")[0]].append(row)
        else:
            outcome.empty += 1
    for queue in queues.by_key.values():
        _take(queue, by_answer, outcome)
    unknown = "Its id is not that of a graded answer in the chosen assignments."
    outcome.not_taken += [(row.place, unknown) for rows in by_answer.values() for row in rows]
    return outcome


def _take(queue: Queue, by_answer: dict[str, list[SheetRow]], outcome: SheetOutcome) -> None:
    """Save what the rows say of this question's answers, and remove those rows."""
    most, entries = queue.marks.max_points(), queue.entries()
    changes: dict[str, MarkChange] = {}
    places, points = {}, {}
    for entry in entries:
        if not (rows := by_answer.pop(_row_id(queue, entry).answer, [])):
            continue
        try:
            after = _marking(rows, _row_id(queue, entry), entry, most)
        except GradefitError as reason:
            outcome.not_taken += [(row.place, str(reason)) for row in rows]
            continue
        if after == entry.marking:
            outcome.known += 1
            continue
        change = MarkChange(entry.student, entry.work, entry.marking, after)
        changes[entry.student], places[entry.student] = change, rows[0].place
        if change.sets_mark and (given := _points(rows[0], most)) is not None:
            points[entry.student] = given
    refused = _uneven(entries, points)
    if wanted := [change for student, change in changes.items() if student not in refused]:
        refused |= queue.save(wanted, "a marking sheet")
    outcome.taken += len(changes) - len(refused)
    outcome.not_taken += [(places[student], why) for student, why in refused.items()]


def _uneven(entries: list[Entry], points: dict[str, float]) -> dict[str, str]:
    """By student, why their new points are not taken: identical answers have other marks."""
    given, new = defaultdict(set), defaultdict(set)
    for entry in entries:
        if entry.student in points:
            new[entry.group].add(points[entry.student])
        elif entry.manual is not None and not entry.marking.outdated:
            given[entry.group].add(entry.manual)
    reasons = {}
    for entry in entries:
        mine = points.get(entry.student)
        if mine is None or mine in given[entry.group]:
            continue
        if others := given[entry.group] or new[entry.group] - {mine}:
            listed = " or ".join(map(number_text, sorted(others)))
            reasons[entry.student] = f"It gives {mine:g}, but an identical answer gets {listed}."
    return reasons


def _rows(path: Path) -> list[SheetRow]:
    table = read_table(path, lambda cells: set(map(title_key, cells)).issuperset(_READ))
    if table is None:
        raise GradefitError(
            f"{path} is not a marking sheet: it needs the columns id, points and comment."
        )
    titles = [title_key(title) for title in table.header]
    if doubled := [title for title in _READ if titles.count(title) > 1]:
        raise GradefitError(f"{path} has two columns called {doubled[0]}. Keep one.")
    key, points, comment = map(titles.index, _READ)
    return [
        SheetRow(
            f"{path}, row {row.number}",
            row.text(key).lower(),
            row.text(points),
            _comment(row.cells[comment]),
        )
        for row in table.rows
    ]


def _comment(cell: str) -> str:
    text = _UNPRINTABLE.sub("", re.sub(r"\r\n?", "\n", cell))
    return re.sub(f"^'(?={_FORMULA})", "", text).strip()


def _marking(rows: list[SheetRow], now: _RowId, entry: Entry, most: float) -> Marking:
    """What one answer's rows make of it. Raises GradefitError with the reason not to take them."""
    row, marking = rows[0], entry.marking
    if len({(each.id, _points(each, most), each.comment) for each in rows}) > 1:
        raise GradefitError("Another row marks the same answer differently.")
    if not re.fullmatch(r"\w+-\w{8}-\w{4}", row.id):
        raise GradefitError("Its id has been altered.")
    if _FAILED_FORMULA.fullmatch(row.comment):
        raise GradefitError(f"Its comment is a spreadsheet's error, {row.comment}. Type it again.")
    _, work, comment = row.id.split("-")
    if work != now.work:
        raise GradefitError("The work has changed since the sheet was written.")
    if (points := _points(row, most)) is not None:
        if entry.manual not in (None, points) and not marking.outdated:
            raise GradefitError(f"It gives {points:g}, but {entry.manual:g} is already given.")
        marking = replace(marking, outdated=False)
        if points != entry.manual:
            marking = replace(marking, ticks=[], adjustment=points, start=None)
    # A new mark does not inherit the comment on earlier work.
    if row.comment or (points is not None and marking.comment_outdated):
        if row.comment != marking.comment.strip():
            if comment != now.comment:
                raise GradefitError("Another comment has been given since the sheet was written.")
            marking = replace(marking, comment=row.comment)
        marking = replace(marking, comment_outdated=False)
    return marking


def _points(row: SheetRow, most: float) -> float | None:
    text = unicodedata.normalize("NFKC", row.points)
    # 2.125 could be over two thousand, but not where the question has fewer points than that.
    if re.fullmatch(r"\d+[.,]\d{3}", text) and int(re.sub("[.,]", "", text)) > most:
        text += "0"
    points = parse_number(text)
    if row.points and (points is None or points > most):
        raise GradefitError(f"{row.points!r} is not a number of points from 0 to {most:g}.")
    return None if points is None else round(points, 4)


def hand_out(queues: Queues, path: Path, parts: int) -> None:
    """Write the sheets, and say what to do with them."""
    check_target(queues.course, path)
    if not (written := write_sheets(queues, path, parts)):
        terminal.say("No answer waits for a marker, so no sheet was written.")
        return
    terminal.table(["Sheet", "Answers"], written.items())
    terminal.say("Fill in `points` and `comment`, then run `gradefit mark --from SHEET`.")
    terminal.say("The sheets hold the model answers, so keep them from students.")


def take_back(queues: Queues, paths: list[Path]) -> bool:
    """Read the sheets and print what came of it. Returns whether every row was taken."""
    done = read_sheets(queues, paths)
    terminal.table(
        ["Taken", "Already there", "Left empty", "Not taken"],
        [(done.taken, done.known, done.empty, len(done.not_taken))],
    )
    if done.not_taken:
        terminal.table(["Row", "Why"], done.not_taken, title="Not taken")
    return not done.not_taken
