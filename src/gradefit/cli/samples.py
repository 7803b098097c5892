"""Sample students, put together from the model-written answers in samples/."""

import json
import random
import tomllib
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from gradefit.cli.course_template import template_root
from gradefit.notebooks import cells
from gradefit.notebooks.markup import without_markers
from gradefit.release.blueprint import Blueprint

# Each kind of sample student: how often an answer is right, and how often there is one.
_KINDS = {"right": (1, 1), "partly-right": (0.65, 0.95), "typically-wrong": (0, 1), "blank": (0, 0)}


@dataclass(frozen=True)
class Answer:
    id: str
    exercise: str
    label: str  # right, wrong or shortcut
    why: str
    code: str
    mistake: str = ""  # the known mistake that its verdict should name
    says: str = ""  # or words that its verdict should hold


@dataclass(frozen=True)
class Samples:
    answers: list[Answer]
    written: dict[str, list[str]]  # by cell id
    written_parts: dict[str, list[list[str]]]  # by cell id, the choices for each sentence

    @classmethod
    def load(cls) -> "Samples":
        folder = template_root() / "samples"
        entries = json.loads((folder / "answers.json").read_bytes())
        written: dict[str, list[str]] = {}
        parts: dict[str, list[list[str]]] = {}
        diagnoses: dict[str, dict[str, str]] = {}
        for path in sorted(folder.glob("*.toml")):
            tables = tomllib.loads(path.read_text("utf-8"))
            entries += tables.get("answer", [])
            written |= tables.get("written", {})
            parts |= tables.get("written_parts", {})
            diagnoses |= tables.get("diagnosis", {})
        answers = [Answer(**entry, **diagnoses.get(entry["id"], {})) for entry in entries]
        return cls(answers, written, parts)

    def _written_answer(self, cell_id: str, rng: random.Random) -> str:
        """Mostly one of a kind; sometimes a stock answer, so that a class has identical ones."""
        if cell_id not in self.written_parts or rng.random() < 0.25:
            return rng.choice(self.written.get(cell_id, ["A sample answer."]))
        return " ".join(filter(None, map(rng.choice, self.written_parts[cell_id])))

    def notebook(
        self, blueprint: Blueprint, name: str, rng: random.Random, skill: float, effort: float
    ) -> NotebookNode:
        """A notebook whose answers are there with probability `effort`, and right with `skill`."""
        plan = blueprint.notebooks[name]
        notebook: NotebookNode = nbformat.from_dict(plan.released)
        for cell, solved in zip(notebook.cells, plan.source.cells, strict=True):
            if not cells.is_answer(cell) or rng.random() >= effort:
                continue
            if cell.cell_type == "markdown":
                cell.source = self._written_answer(cells.grade_id(cell), rng)
                continue
            own = [answer for answer in self.answers if answer.exercise == cells.grade_id(cell)]
            right = [without_markers(solved.source), *(a.code for a in own if a.label == "right")]
            wrong = [answer.code for answer in own if answer.label != "right"]
            if wrong and rng.random() >= skill:
                # As in a real class, a few mistakes are far commoner than the rest.
                cell.source = rng.choices(wrong[::-1], [1 / (n + 1) for n in range(len(wrong))])[0]
            else:
                cell.source = rng.choice(right)
        return notebook


def write_class(download: Path, blueprint: Blueprint, size: int) -> None:
    samples = Samples.load()
    students = {f"sample-{kind}": habits for kind, habits in _KINDS.items()}
    for number in range(len(students) + 1, size + 1):
        students[f"sample-{number:02}"] = (random.Random(number).triangular(0.3, 1, 0.9), 0.94)
    for position, (student, (skill, effort)) in enumerate(students.items()):
        rng = random.Random(f"{student}/{blueprint.assignment}")
        (download / student).mkdir(parents=True)
        for name in blueprint.notebooks:
            renamed = " (1)" if position % 7 == 1 else ""  # as a browser saves a second download
            notebook = samples.notebook(blueprint, name, rng, skill, effort)
            nbformat.write(notebook, download / student / f"{name}{renamed}.ipynb")
