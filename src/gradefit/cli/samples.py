"""Sample students, put together from the model-written answers in samples/."""

import json
import random
import tomllib
from dataclasses import dataclass

import nbformat
from nbformat import NotebookNode

from gradefit.cli.course_template import template_root
from gradefit.notebooks import cells
from gradefit.release.blueprint import Blueprint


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

    @classmethod
    def load(cls) -> "Samples":
        folder = template_root() / "samples"
        entries = json.loads((folder / "answers.json").read_bytes())
        written: dict[str, list[str]] = {}
        diagnoses: dict[str, dict[str, str]] = {}
        for path in sorted(folder.glob("*.toml")):
            tables = tomllib.loads(path.read_text("utf-8"))
            entries += tables.get("answer", [])
            written |= tables.get("written", {})
            diagnoses |= tables.get("diagnosis", {})
        return cls(
            [Answer(**entry, **diagnoses.get(entry["id"], {})) for entry in entries], written
        )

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
                cell.source = rng.choice(
                    self.written.get(cells.grade_id(cell), ["A sample answer."])
                )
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


def without_markers(solution: str) -> str:
    lines = solution.split("\n")
    return "\n".join(
        line for line in lines if "BEGIN SOLUTION" not in line and "END SOLUTION" not in line
    )
