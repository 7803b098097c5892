"""Gradescope's export: a folder for each submission, and a list of who sent it, and when."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any

import msgspec
import yaml
from nbgrader import api

from gradefit.collect.summary import Change, Summary
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.settling import change_teams, settle
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.teams import read_teams
from gradefit.gradebook.times import parse_iso, stamp
from gradefit.lms.download import Download, Upload
from gradefit.lms.downloaded_files import DownloadedFile
from gradefit.lms.person import Person, Platform, tidy

_METADATA = "submission_metadata.yml"
_DOCUMENT_MARK = re.compile(rb"^(\.\.\.|---)[ \r]*$", re.MULTILINE)  # some lie between entries


class _Submitter(msgspec.Struct, rename=":{}".format):
    email: str
    name: str = ""
    sid: str = ""


class _Entry(msgspec.Struct, rename=":{}".format):
    submitters: list[_Submitter]
    created_at: str = ""
    status: str = "processed"
    results: Any = None


def read_export(downloaded: list[DownloadedFile]) -> Download | None:
    """The export, if this is one. Each member of a team gets its files as their own upload."""
    listed = (file for file in downloaded if file.name == _METADATA)
    metadata = min(listed, key=lambda file: len(file.parts), default=None)
    if metadata is None:
        return None
    above = metadata.parts[:-1]
    if any(file.parts[: len(above)] != above for file in downloaded):
        return None  # the export's list lies above every other file, as no student's own could
    download, entries = Download(Platform.GRADESCOPE), _entries(metadata)
    files = defaultdict(list)
    for file in downloaded:
        folder, *own = file.parts[len(above) :]
        if folder in entries and entries[folder].submitters:
            files[folder].append(file.at(*own or [folder]))
        elif file is not metadata:
            download.leave(file, f"{_METADATA} does not say whose it is.")
    everyone = {(each.sid, each.email) for entry in entries.values() for each in entry.submitters}
    holders = Counter(sid for sid, _ in everyone)  # students may have typed their own numbers
    for folder, entry in sorted(entries.items(), key=lambda item: _time(item[1])):
        team = [_person(each, holders[each.sid] == 1) for each in entry.submitters]
        download.teams.append(team)
        for person in team:
            download.uploads.setdefault(person, []).append(_upload(folder, entry, files[folder]))
    return download


def _entries(metadata: DownloadedFile) -> dict[str, _Entry]:
    with metadata.open() as stream:
        text = _DOCUMENT_MARK.sub(b"", stream.read())
    try:
        # The base loader leaves every value as text, so that an id keeps its leading zeros.
        listed = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return msgspec.convert(listed or {}, dict[str, _Entry])
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise GradefitError(
            f"{metadata.origin} is not as Gradescope writes it ({tidy(str(error))}). "
            "Export the submissions again."
        ) from None


def _person(submitter: _Submitter, has_own_number: bool) -> Person:
    email, number = tidy(submitter.email), tidy(submitter.sid) if has_own_number else ""
    key = email.casefold() or number or tidy(submitter.name)
    return Person(Platform.GRADESCOPE, key, number or key, tidy(submitter.name), email)


def _upload(folder: str, entry: _Entry, files: list[DownloadedFile]) -> Upload:
    upload = Upload(list(files), time=_time(entry))
    if not upload.time:
        upload.troubles.append(f"Its time, {entry.created_at!r}, is unclear, so the work has none.")
    if not files:
        upload.troubles.append(f"The export has no files for {folder}.")
    if cause := _why_no_mark(entry):
        upload.troubles.append(f"The score in Gradescope is not their mark ({cause}).")
    return upload


def _why_no_mark(entry: _Entry) -> str:
    match entry.results:
        case {"extra_data": {"needs_staff": str(cause)}} if cause:
            return cause
    # Where Gradescope lost or stopped the container, none of our results reached it.
    return "" if entry.status == "processed" else f"its status there is {tidy(entry.status)!r}"


def _time(entry: _Entry) -> str:
    """From the form 2026-10-05 23:59:07.938335000 -07:00. Empty if it is unclear."""
    with suppress(ValueError):
        time = parse_iso(entry.created_at)
        if time.tzinfo:
            return stamp(time)
    return ""


def take_teams(
    course: Course,
    gradebook: api.Gradebook,
    assignment: str,
    groups: list[list[str]],
    summary: Summary,
) -> None:
    """Make the teams of those who handed in together, and part those who handed in apart."""
    stale = {s for s, change in summary.changes.items() if change is Change.SUPERSEDED}
    group_of = {
        student: number
        for number, group in enumerate(groups)
        if stale.isdisjoint(group)
        for student in group
    }
    before = set(read_teams(gradebook.db, assignment).values())
    members = defaultdict(set)
    for student, number in group_of.items():
        members[number].add(student)
    after = set()
    for team in before:
        match list({group_of[student] for student in team if student in group_of}):
            case []:
                after.add(team)
            case [number]:  # the instructor may have added someone whom the sender forgot
                members[number].update(team)
                summary.remarks += [
                    f"{student} is not in the export, but stays in the team {', '.join(team)}."
                    for student in team
                    if student not in summary.changes
                ]
    after |= {tuple(sorted(team)) for team in members.values() if len(team) > 1}
    if after == before:
        return
    standing = Standings(course, gradebook, assignment)
    if standing.rows.assignment_id is None:
        summary.to_look_at.append(
            f"The teams were not made. Run `gradefit build {assignment}`, and collect again."
        )
        return
    settle(change_teams(standing, after))
    summary.remarks += [f"No longer a team: {', '.join(team)}." for team in sorted(before - after)]
    summary.remarks += [f"A team: {', '.join(team)}." for team in sorted(after - before)]
