"""The names in each platform's bulk download. Each reader gives None for another's."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime

from gradefit.errors import GradefitError
from gradefit.lms.download import Download, Upload
from gradefit.lms.listing import DownloadedFile
from gradefit.lms.person import Person, Platform, tidy

CANVAS_LATE = "Canvas marks this submission as late."

_CANVAS = re.compile(
    r"(?:(?P<anonymous>(?:LATE_)?anon_[^\W_]+)|(?P<name>[^\s.]*?)_(?P<user>\d+))"
    r"_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
)
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<key>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_BLACKBOARD = re.compile(  # the word "attempt" is in the site's language
    r"(?P<prefix>.+?_.+?)_[^\W\d_]+_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)


def read_platform(entries: list[DownloadedFile], known: Collection[str]) -> Download | None:
    """`known` are the students' ids, in lower case."""
    return _moodle(entries) or _blackboard(entries, known) or _canvas(entries)


def _moodle(entries: list[DownloadedFile]) -> Download | None:
    download = Download(Platform.MOODLE)
    people: dict[str, Person] = {}
    for found, entry in _named(_MOODLE, entries, download):
        person = Person(Platform.MOODLE, found["key"], name=tidy(found["name"]))
        download.only_attempt(people.setdefault(person.key, person)).files.append(entry)
    return download if download.attempts else None


def _blackboard(entries: list[DownloadedFile], known: Collection[str]) -> Download | None:
    download = Download(Platform.BLACKBOARD)
    attempts: dict[str, dict[str, Upload]] = defaultdict(dict)
    for found, entry in _named(_BLACKBOARD, entries, download):
        try:
            clock = str(datetime.strptime(found["time"], "%Y-%m-%d-%H-%M-%S"))
        except ValueError:
            download.leave(entry, f"{found['time']} is not a time")
            continue
        attempt = attempts[tidy(found["prefix"])].setdefault(clock, Upload(clock=clock))
        if found["file"]:
            attempt.files.append(entry)
        else:
            attempt.receipt = entry.at("receipt.txt")
    if not attempts:
        return None
    senders = {prefix: _receipt_says(prefix, made.values()) for prefix, made in attempts.items()}
    title = _blackboard_title({prefix: user for prefix, (_, user) in senders.items()}, known)
    for prefix, made in attempts.items():
        username = prefix.removeprefix(title)
        person = Person(Platform.BLACKBOARD, username, username, senders[prefix][0])
        download.attempts[person] = [made[clock] for clock in sorted(made)]
    return download


def _receipt_says(prefix: str, attempts: Collection[Upload]) -> tuple[str, str]:
    """The name and username in a receipt's first line, `Name: Ann Lee (alee)`."""
    for receipt in filter(None, (attempt.receipt for attempt in attempts)):
        found = re.match(r".*?: *(.*)\((.+)\)", receipt.opening())
        if found and prefix.endswith(f"_{tidy(found[2])}"):
            return ("" if "\ufffd" in found[1] else tidy(found[1])), tidy(found[2])
    return "", ""


def _blackboard_title(usernames: dict[str, str], known: Collection[str]) -> str:
    """The `Title_` in every `Title_username`. Either part may hold underscores."""
    titles = {prefix.removesuffix(user) for prefix, user in usernames.items() if user}
    if not titles:
        shared = os.path.commonprefix([prefix[:-1] for prefix in usernames])  # noqa: RUF071
        possible = [shared[: found.end()] for found in re.finditer("_", shared)]

        def fit(title: str) -> tuple[int, int]:
            return sum(prefix[len(title) :].casefold() in known for prefix in usernames), len(title)

        titles = {max(possible, key=fit)} if possible else set()
    title = titles.pop() if len(titles) == 1 else ""
    if not title or not all(prefix.startswith(title) for prefix in usernames):
        raise GradefitError(
            "These Blackboard files belong to several assignments. Collect one download at a time."
        )
    return title


def _canvas(entries: list[DownloadedFile]) -> Download | None:
    download = Download(Platform.CANVAS)
    uploads: dict[str, list[tuple[bool, int, DownloadedFile]]] = defaultdict(list)
    names = defaultdict(set)
    for found, entry in _named(_CANVAS, entries, download):
        label = found["anonymous"] or found["name"]
        name = re.sub("^LATE_|_(?i:late)$", "", label)
        key = found["user"] or name
        names[key].add(tidy(name))
        placed = entry.at(found["entry"]) if found["entry"] else entry
        uploads[key].append((name != label, int(found["attachment"] or 0), placed))
    # Files named by hand can fit the pattern by chance, as ann_2026_01_hw.ipynb does.
    fitting = sum(_is_work(entry) for made in uploads.values() for *_, entry in made)
    others = sum(entry.is_notebook for entry, _ in download.unplaced)
    by_chance = download.unplaced and fitting < max(others, 1)
    if not uploads or by_chance or any(len(spellings) > 1 for spellings in names.values()):
        return None
    for key, made in uploads.items():
        download.attempts[Person(Platform.CANVAS, key, key)] = _canvas_attempts(made)
    return download


def _canvas_attempts(uploads: list[tuple[bool, int, DownloadedFile]]) -> list[Upload]:
    """One download holds one attempt. Several poured into one folder repeat a file's name."""
    attempts: dict[tuple[bool, int], Upload] = {}
    newer: Counter[tuple[bool, tuple[str, ...]]] = Counter()
    for late, attachment, entry in sorted(uploads, key=lambda upload: -upload[1]):
        first = Upload(attachment=attachment, notes=[CANVAS_LATE] if late else [])
        attempts.setdefault((late, -newer[late, entry.parts]), first).files.append(entry)
        newer[late, entry.parts] += 1
    return [attempts[age] for age in sorted(attempts)]


def _is_work(entry: DownloadedFile) -> bool:
    return entry.is_notebook or entry.has_suffix(".zip", ".pdf", ".html")


def _named(
    pattern: re.Pattern[str], entries: list[DownloadedFile], download: Download
) -> Iterator[tuple[re.Match[str], DownloadedFile]]:
    """The entries whose top name fits, under the student's own names. The rest are left."""
    for entry in entries:
        if found := pattern.fullmatch(entry.parts[0]):
            own = [found["file"]] if found["file"] else []
            yield found, entry.at(*([*own, *entry.parts[1:]] or entry.parts))
        else:
            download.leave(entry)
