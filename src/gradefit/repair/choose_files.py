"""Which of a submission's files is the work on each released notebook."""

import shlex
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from gradefit.errors import NeedsAttention
from gradefit.notebooks.cells import has_points, is_answer
from gradefit.repair.colab_script import read_script
from gradefit.repair.compared_cells import ReleasedCell, Role, Slot, asked_names, read_release
from gradefit.repair.finding import FoundFile, find_files, plain_name
from gradefit.repair.messages import Repair, Unreadable, listing, quoted
from gradefit.repair.notebook_json import SubmittedNotebook
from gradefit.repair.rebuilding import rebuild, to_notebook
from gradefit.repair.recognising import BELONGS, has_foreign_metadata, resemblance
from gradefit.runtime.wording import sentences, tr


@dataclass
class Repaired:
    """One released notebook as the student worked it, ready to grade."""

    notebook: NotebookNode
    repairs: list[str]
    path: Path  # the file that was chosen, or where a missing one belongs
    notices: list[str] = field(default_factory=list)  # what the instructor should look into
    is_missing: bool = False  # it was not handed in, and `notebook` is the untouched release
    first_number: int = 1  # that Run All gave its first code cell


@dataclass
class _Copy:
    """A file that is known to be one of the released notebooks."""

    file: FoundFile
    submitted: SubmittedNotebook
    slots: list[Slot]

    @property
    def work(self) -> tuple[object, ...]:
        """What the student wrote, whatever the outputs and the form of the file."""
        cells = (slot.cell for slot in self.slots if slot.holds_work)
        return tuple((cell.cell_type, cell.lines) for cell in cells)


def read_submission(folder: Path, released: Mapping[str, NotebookNode]) -> dict[str, Repaired]:
    """Each released notebook as the student worked it. Changes neither argument."""
    try:
        return _read_submission(folder, released)
    except NeedsAttention as cause:
        assignment, student = shlex.quote(folder.name), shlex.quote(folder.parent.name)
        way_out = f"gradefit collect {assignment} FILE --student {student}"
        raise NeedsAttention(f"{cause} Record the right file with `{way_out}`.") from cause


def _read_submission(folder: Path, released: Mapping[str, NotebookNode]) -> dict[str, Repaired]:
    releases = {title: read_release(notebook) for title, notebook in released.items()}
    copies: dict[str, list[_Copy]] = {title: [] for title in released}
    others = []
    for file in find_files(folder, list(released)):
        if file.notebook and (title := _title_of(file, file.notebook, releases)):
            slots = rebuild(file.notebook.cells, releases[title], file.notebook.log)
            copies[title].append(_Copy(file, file.notebook, slots))
        else:
            others.append(file)
    # A script is a poorer copy, so it is taken only where no notebook holds work.
    unworked = {title for title in released if not any(copy.work for copy in copies[title])}
    for file in [file for file in others if file.script]:
        title, copy = _from_script(file, releases) if unworked else ("", None)
        if copy and title in unworked:
            copies[title].append(copy)
        if copy or not file.problem:
            others.remove(file)

    present = [title for title in released if copies[title]]
    asked = [title for title, notebook in released.items() if _asks_for_work(notebook)]
    repaired, has_work = {}, False
    for title, notebook in released.items():
        usual = folder / f"{title}.ipynb"
        if asked and title not in asked and not copies[title]:  # such as a notebook of helpers
            repaired[title] = Repaired(deepcopy(notebook), [], usual)
            continue
        if present and not copies[title]:
            repaired[title] = _left_blank(usual, notebook, present, others)
            continue
        chosen = _choose(usual, copies[title], others, releases[title])
        kernel = chosen.submitted.kernel
        if kernel and kernel != notebook.metadata.get("kernelspec", {}).get("name", kernel):
            chosen.submitted.log.add(Repair.KERNEL, quoted(kernel))
        repairs = (
            _about_files(usual, chosen, copies[title], others) + chosen.submitted.log.sentences()
        )
        if len(released) > 1:
            repairs = [f"{usual.name}: {repair}" for repair in repairs]
        worked, first = to_notebook(chosen.slots, notebook), chosen.submitted.first_number
        repaired[title] = Repaired(worked, repairs, chosen.file.path, first_number=first)
        has_work = has_work or _has_answers(chosen.slots, releases[title])
    if present and not has_work:
        repaired[present[0]].notices.append(
            "There is no work in what was handed in. It may be the wrong file."
        )
    return repaired


def _asks_for_work(notebook: NotebookNode) -> bool:
    return any(is_answer(cell) or has_points(cell) for cell in notebook.cells)


def _from_script(
    file: FoundFile, releases: dict[str, list[ReleasedCell]]
) -> tuple[str, _Copy | None]:
    """The released notebook that Colab made this script of, if any, and the work on it."""
    for title, release in releases.items():
        try:
            submitted = read_script(file.script, release)
        except Unreadable as problem:
            file.problem = problem
            break
        if _title_of(file, submitted, releases) == title:
            submitted.log.add(Repair.SCRIPT)
            return title, _Copy(file, submitted, rebuild(submitted.cells, release, submitted.log))
    return "", None


def _left_blank(
    usual: Path, released: NotebookNode, present: list[str], others: list[FoundFile]
) -> Repaired:
    """The untouched release, for a missing notebook that none of the `others` can be."""

    def may_be_it(file: FoundFile) -> bool:
        if file.notebook:
            return any(cell.lines for cell in file.notebook.cells)
        name = plain_name(file.path.name)
        is_export = not file.content and any(plain_name(title) in name for title in present)
        return plain_name(usual.stem) in name or not is_export

    if doubts := list(filter(may_be_it, others)):
        raise NeedsAttention(f"Cannot grade {usual.name}. {_causes(doubts, usual)}")
    repair = tr(
        "{name} was not handed in, so it was graded as if it had been left blank.", name=usual.name
    )
    notice = f"{usual.name} was not handed in, and earns nothing. The rest was marked."
    return Repaired(deepcopy(released), [repair], usual, [notice], is_missing=True)


def _has_answers(slots: list[Slot], release: list[ReleasedCell]) -> bool:
    """Whether the student did more than fill in something like their name."""
    asked = asked_names(release)
    has_answer_cells = any(cell.takes_answer for cell in release)

    def is_form(slot: Slot) -> bool:
        is_free = slot.released is not None and slot.released.role is Role.FREE
        return has_answer_cells and is_free and not slot.cell.defined & asked

    return any(slot.holds_work and not is_form(slot) for slot in slots)


def _title_of(
    file: FoundFile, submitted: SubmittedNotebook, releases: dict[str, list[ReleasedCell]]
) -> str | None:
    """Which released notebook this is. The file's name only decides between close matches."""
    scores = {title: resemblance(submitted.cells, release) for title, release in releases.items()}
    best = max(scores.values(), default=0)
    close = [title for title, score in scores.items() if score >= max(BELONGS, best - 0.05)]
    name = plain_name(file.path.name)
    return max(close, key=lambda t: (plain_name(t) in name, scores[t], len(t)), default=None)


def _choose(
    usual: Path, copies: list[_Copy], others: list[FoundFile], release: list[ReleasedCell]
) -> _Copy:
    if not copies and not others:
        raise NeedsAttention(f"Cannot grade {usual.name}: no notebook was handed in.")
    if not copies:
        raise NeedsAttention(f"Cannot grade {usual.name}. {_causes(others, usual)}")
    copies = sorted(copies, key=lambda copy: (copy.file.path != usual, len(copy.file.path.parts)))
    worked = [copy for copy in copies if copy.work]
    worked = [copy for copy in worked if not copy.file.path.stem.endswith("-checkpoint")] or worked
    if len({copy.work for copy in worked}) > 1:
        names = listing([copy.file.name for copy in worked])
        raise NeedsAttention(f"There are different worked copies of {usual.name}: {names}.")
    if worked:
        chosen = worked[0]
        doubt = f"{chosen.file.name} may not be the latest work."
        doubts = [file for file in others if _is_damaged_rival(file, chosen.file, release)]
    else:
        chosen = copies[0]
        doubt = f"{chosen.file.name} has no work in it."
        doubts = [file for file in others if _may_hold_work(file, release)]
    if doubts:
        raise NeedsAttention(f"{doubt} {_causes(doubts, usual)}")
    return chosen


def _may_hold_work(file: FoundFile, release: list[ReleasedCell]) -> bool:
    if not file.notebook:
        return True
    cells = file.notebook.cells
    return any(cell.lines for cell in cells) and not has_foreign_metadata(cells, release)


def _is_damaged_rival(file: FoundFile, chosen: FoundFile, release: list[ReleasedCell]) -> bool:
    """A broken copy of this notebook, other than a cut-off copy of the chosen file."""
    if file.notebook or chosen.content.startswith(file.content):
        return False
    content = file.content.replace(b"\0", b"")
    ids = [f'"{cell.grade_id}"'.encode() in content for cell in release if cell.takes_answer]
    return sum(ids) > len(ids) / 3


def _causes(files: list[FoundFile], usual: Path) -> str:
    """A sentence for each of the files likeliest to have been meant as `usual`."""
    likeliest = sorted(files, key=lambda file: (file.path != usual, not file.content))
    return " ".join(
        file.problem.sentence(file.name)
        if file.problem
        else f"{file.name} is another assignment's notebook, "
        f"or has too little of {usual.name} to be graded."
        for file in likeliest[:3]
    )


def _about_files(
    usual: Path, chosen: _Copy, copies: list[_Copy], others: list[FoundFile]
) -> list[str]:
    notes = []
    is_only_namesake = chosen.file.path.name == usual.name and len(copies) == 1
    if chosen.file.path != usual and not is_only_namesake:  # as in a folder that was zipped
        notes.append(tr("Graded {file} as {name}.", file=chosen.file.name, name=usual.name))
    if spare := [copy.file.name for copy in copies if copy is not chosen]:
        notes.append(
            tr(
                "Left aside untouched, identical or checkpoint copies: {spare}.",
                spare=listing(spare),
            )
        )
    broken = [
        sentences(
            tr("Left aside a file that cannot be graded."), file.problem.for_student(file.name)
        )
        for file in others
        if file.problem and file.path.suffix.lower() == ".ipynb"
    ]
    return notes + broken[:3]
