"""Written answers that follow the wording of a model answer, which anyone can look up."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from nbformat import NotebookNode

from gradefit.gradebook.result import Student
from gradefit.languages import MODEL_HEADING, RUBRIC_HEADING, Language, read_catalog
from gradefit.notebooks import cells
from gradefit.notebooks.markup import private_parts, public_part
from gradefit.pages.copying.traces import Trace, TraceKind, marked_runs, run_keys

RUN = 3  # words: shorter than between students, so that enough runs outlast a rewording
FEWEST_RUNS = 24  # the honest samples share up to 18
LEAST_SHARE = 0.25  # of the shorter text's runs


@dataclass(frozen=True)
class Match:
    """A student's cell, and the model answer that it follows."""

    student: Student
    place: str  # the model answer's cell
    answer: str
    model: str
    keys: frozenset[int]
    share: float

    @property
    def sides(self) -> list[str]:
        """Both texts as HTML, with shared words marked."""
        texts = (self.answer, self.model)
        return [marked_runs(text, self.keys, TraceKind.WRITING, RUN) for text in texts]


class ModelAnswers:
    """Takes a class's traces one student at a time, and finds the matches."""

    def __init__(self, assignment: str, sources: Iterable[NotebookNode]) -> None:
        self._given: set[int] = set()  # anyone may quote the question
        self._models: list[tuple[str, dict[str, frozenset[int]]]] = []  # each cell's editions
        self._matches: list[Match] = []
        for cell in (cell for notebook in sources for cell in notebook.cells):
            public, private = public_part(cell.source), "\n\n".join(private_parts(cell.source))
            if cell.cell_type == "markdown" and cells.is_answer(cell):
                if not private:  # without markers, nbgrader releases none of it
                    public, private = "", cell.source
                # Students read the rubric's items in their feedback.
                model = RUBRIC_HEADING.split(private)[0].strip()
                texts = [MODEL_HEADING.sub("", e).strip() for e in _editions(assignment, model)]
                editions = {text: run_keys(text, length=RUN) for text in texts}
                self._models.append((cells.grade_id(cell), editions))
            self._given |= run_keys(public, length=RUN)

    def add(self, student: Student, found: Iterable[Trace]) -> None:
        texts = (trace.text for trace in found if trace.kind is TraceKind.WRITING)
        written = {text: run_keys(text, length=RUN) - self._given for text in texts}
        for place, editions in self._models:
            best = None  # the two Chinese editions share much
            for (text, own), (model, keys) in product(written.items(), editions.items()):
                if len(shared := own & keys) < FEWEST_RUNS:
                    continue
                share = len(shared) / min(len(own), len(keys - self._given))
                if share >= (best.share if best else LEAST_SHARE):
                    best = Match(student, place, text, model, shared, share)
            if best:
                self._matches.append(best)

    def matches(self) -> list[Match]:
        """The closest first."""
        return sorted(self._matches, key=lambda match: -match.share)


def _editions(assignment: str, model: str) -> list[str]:
    """The model answer, and any translations of it that come with gradefit."""
    catalogs = [read_catalog(language, assignment) for language in Language]
    english = {text: key[1] for catalog in catalogs for key, text in catalog.items()}
    paragraphs = [english.get(each, each) for each in model.split("\n\n")]
    editions = ("\n\n".join(c.get(("", each), each) for each in paragraphs) for c in catalogs)
    return list(dict.fromkeys([model, *editions]))
