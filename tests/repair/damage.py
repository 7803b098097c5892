"""The ways in which real submissions are damaged, for any assignment.

Each takes a `Work` and changes it. All leave the student's answers as they were.
"""

import copy
import json
import re
from dataclasses import dataclass, field
from random import Random

from repair.notebooks import as_bytes, grading, own, retype, worked


@dataclass
class Work:
    title: str
    release: dict
    answers: dict
    rng: Random
    file_name: str = "{}.ipynb"
    beside: dict = field(default_factory=dict)
    prefix: bytes = b""
    line_end: bytes = b"\n"

    def __post_init__(self):
        self.notebook = worked(self.release, self.answers)
        self.cells = self.notebook["cells"]
        self.stubs = {grading(cell).get("grade_id"): cell["source"] for cell in self.release.cells}

    def some(self, kind):
        """A few cells of one kind, and at least one where there is any."""
        cells = [cell for cell in self.cells if _kind(cell, self.answers) == kind]
        return self.rng.sample(cells, self.rng.randint(1, len(cells))) if cells else []

    def index(self, cell):
        return next(i for i, other in enumerate(self.cells) if other is cell)

    def put(self, cell, beside, offset):
        self.cells.insert(self.index(beside) + offset, cell)

    def take_answer(self, cell):
        """Leave the stub in `cell`, and give what was there."""
        answer, cell["source"] = cell["source"], self.stubs[grading(cell)["grade_id"]]
        return answer

    def files(self):
        content = self.prefix + as_bytes(self.notebook).replace(b"\n", self.line_end)
        return self.beside | {self.file_name.format(self.title): content}


def _kind(cell, answers):
    flags = grading(cell)
    if flags.get("solution"):
        if cell["source"] != answers.get(flags["grade_id"]):
            return "stub"
        return "written" if flags["grade"] else "answer"
    if flags.get("grade"):
        return "test"
    return {"code": "given", "markdown": "prose"}[flags["cell_type"]] if flags else "own"


def import_added_to_given_cell(work):
    """Their answers then depend on it."""
    first = min((c for c in work.cells if _kind(c, {}) == "given"), key=work.index)
    first["source"] += "\nfrom math import (\n    floor as my_floor,\n)"
    for cell in work.some("answer"):
        cell["source"] = f"my_floor(1.5)\n{cell['source']}"
        work.answers = work.answers | {grading(cell)["grade_id"]: cell["source"]}


def answer_below(work):
    for cell in work.some("answer"):
        work.put(own(work.take_answer(cell)), cell, 1)


def answer_above(work):
    for cell in work.some("answer"):
        work.put(own(work.take_answer(cell)), cell, 0)


def answer_at_end(work):
    for cell in sorted(work.some("answer"), key=work.index):
        work.cells.append(own(work.take_answer(cell)))


def answer_in_test_cell(work):
    for cell in work.some("answer"):
        test = work.cells[work.index(cell) + 1]
        if _kind(test, {}) == "test":
            test["source"] = f"{work.take_answer(cell)}\n{test['source']}"


def written_in_new_cell(work):
    for cell in work.some("written"):
        cell_type = work.rng.choice(["markdown", "raw", "code"])
        text = work.rng.choice(["", "# "] if cell_type == "code" else [""]) + work.take_answer(cell)
        work.put(own(text, cell_type), cell, work.rng.choice([0, 1]))


def written_in_question(work):
    for cell in work.some("written"):
        question = work.cells[work.index(cell) - 1]
        if question["cell_type"] == "markdown":
            question["source"] += work.rng.choice([" ", "\n\n"]) + work.take_answer(cell)


def answer_copied(work):
    for cell in work.some("answer") + work.some("written"):
        twin = copy.deepcopy(cell)
        if work.rng.random() < 0.7:
            work.take_answer(twin)
        work.put(twin, cell, work.rng.choice([0, 1]))


def tests_copied(work):
    for cell in work.some("test"):
        twin = copy.deepcopy(cell) | {"source": work.stubs[grading(cell)["grade_id"]]}
        places = [i + 1 for i, other in enumerate(work.cells) if _kind(other, {}) == "test"]
        work.cells.insert(work.rng.choice([0, *places, len(work.cells)]), twin)


def tests_edited(work):
    for cell in work.some("test"):
        silenced = re.sub(r"(?m)^(self_check|assert)", r"# \1", cell["source"])
        endings = ["", "\nlen('fine')", "\n1 / 0"]
        if cell["source"] == work.stubs[grading(cell)["grade_id"]]:
            endings.append("\n)(")
        cell["source"] = silenced + work.rng.choice(endings)
        grading(cell)["points"] = 100


def given_edited(work):
    for cell in work.some("given"):
        cell["source"] = "open('/content/drive/data.csv')\n" + cell["source"].replace(
            ".csv", ".txt"
        )


def _delete(work, kind):
    for cell in work.some(kind):
        if cell["source"] == work.stubs[grading(cell)["grade_id"]]:  # else it may hold their work
            del work.cells[work.index(cell)]


def tests_deleted(work):
    _delete(work, "test")


def given_deleted(work):
    _delete(work, "given")


def prose_and_stubs_deleted(work):
    _delete(work, "prose")
    _delete(work, "stub")


def type_changed(work):
    for cell in work.some("answer"):
        retype(cell, work.rng.choice(["markdown", "raw"]))
        cell["source"] = work.rng.choice(["{}", "```python\n{}\n```"]).format(cell["source"])
    for cell in work.some("written"):
        retype(cell, "code")
    for cell in work.some("test") + work.some("given"):
        retype(cell, work.rng.choice(["markdown", "raw"]))


def colab_habits(work):
    work.cells[:0] = [
        own("from google.colab import drive\ndrive.mount('/content/drive')"),
        own("!pip install numpy"),
    ]


def failing_cell(work):
    for source in ("undefined_name + 1", "def broken(:\n    pass"):
        work.cells.insert(work.rng.randrange(len(work.cells) + 1), own(source))


def metadata_gone(work):
    for cell in work.cells:
        cell["metadata"] = {}


def metadata_and_ids_gone(work):
    for cell in work.cells:
        cell["metadata"] = {}
        cell.pop("id", None)


def foreign_kernel(work):
    work.notebook["metadata"]["kernelspec"] = {"name": "conda-env-ml-py", "display_name": "ML"}


def stray_fields(work):
    work.notebook["saved_by"] = "an editor"
    for cell in work.rng.sample(work.cells, 4):
        cell.update(outputs="none", execution_count="*", colour=[1], id="not an id!")
        cell["metadata"]["tags"] = "skip-execution"
    work.cells.append(None)


def windows_line_ends(work):
    work.line_end = b"\r\n"
    for cell in filter(None, work.cells):
        cell["source"] = cell["source"].replace("\n", "\r\n")


def byte_order_mark(work):
    work.prefix = b"\xef\xbb\xbf"


def format_4_2(work):
    work.notebook["nbformat_minor"] = 2
    for cell in filter(None, work.cells):
        cell.pop("id", None)


def format_3(work):
    for cell in filter(None, work.cells):
        cell.pop("id", None)
        lines = cell.pop("source").splitlines(keepends=True)
        cell["input" if cell["cell_type"] == "code" else "source"] = lines
    work.notebook.update(nbformat=3, nbformat_minor=0, worksheets=[{"cells": work.cells}])
    del work.notebook["cells"]


def renamed(work):
    work.file_name = "{} (1).ipynb"


def other_case(work):
    work.file_name = work.file_name.format(work.title).upper()


def in_sub_folder(work):
    work.file_name = f"my work/final {work.file_name}"


def json_suffix(work):
    work.file_name += work.rng.choice([".json", ".txt"])


def beside_untouched_copy(work):
    if work.file_name == "{}.ipynb":
        work.file_name = "Copy of {}.ipynb"
    work.beside[f"{work.title}.ipynb"] = json.loads(json.dumps(work.release))


# In an order in which any of them can be combined, each with words from the repair it leaves.
DAMAGE = {
    import_added_to_given_cell: "what was added",
    answer_in_test_cell: "what was added",
    written_in_question: "into written answers",
    answer_below: "outside their answer cells",
    answer_above: "outside their answer cells",
    answer_at_end: "outside their answer cells",
    written_in_new_cell: "into written answers",
    answer_copied: "more than one copy",
    tests_deleted: "deleted",
    given_deleted: "deleted",
    prose_and_stubs_deleted: "deleted",
    tests_edited: "edited",
    given_edited: "edited",
    tests_copied: "more than one copy",
    type_changed: "original type",
    colab_habits: "google.colab",
    failing_cell: "not valid Python",
    metadata_gone: "grading metadata",
    metadata_and_ids_gone: "grading metadata",
    foreign_kernel: "conda-env-ml-py",
    stray_fields: "invalid fields",
    windows_line_ends: "line ends",
    byte_order_mark: "byte-order mark",
    format_4_2: "older format",
    format_3: "older format",
    renamed: "(1).ipynb",
    other_case: ".IPYNB",
    in_sub_folder: "my work/",
    json_suffix: "Graded '",
    beside_untouched_copy: "Left aside",
}


def damage_at_random(work, leaving_out=()):
    """Gives the names of the kinds that it applied."""
    rate = work.rng.choice([0.15, 0.3, 0.5])
    chosen = [kind for kind in DAMAGE if work.rng.random() < rate and kind not in leaving_out]
    for kind in chosen:
        kind(work)
    return [kind.__name__ for kind in chosen]
