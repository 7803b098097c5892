"""A small ordinary nbgrader assignment, and tools to work on notebooks as plain JSON."""

import copy
import json

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from nbgrader.utils import compute_checksum
from support import KERNEL, nbgrader_cell

from gradefit.repair import read_submission

CODE_STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
TEXT_STUB = "YOUR ANSWER HERE"
DATA = "import statistics\nxs = [1, 2, 6]\nys = [\n    2 * x for x in xs\n]"
QUESTION = "**Question 1.** Why does one outlier move the mean\nso much more than the median?"
ANSWERS = {
    "q1": "def mean(values):\n    return sum(values) / len(values)",
    "q2": "def spread(values):\n    return max(values) - min(values)",
    "q3": "centre = mean(ys)",
    "why": "Every value enters the sum, but only ranks decide the median.",
    "when": "For incomes, where a few are huge.",
}


def locked_prose(name, source):
    return new_markdown_cell(source, metadata=nbgrader_cell("given", name, "").metadata)


def ordinary_cells(answer=lambda name, head: head + CODE_STUB):
    """Unlocked cells without ids, answer cells whose ids are not their names, plain asserts."""

    def function(name, signature):
        return nbgrader_cell("answer", name, answer(name, f"def {signature}:\n"))

    cells = [
        new_markdown_cell("# Averages\nFill in each place that says so, then restart and run all."),
        new_code_cell('NAME = ""'),
        nbgrader_cell("given", "data", DATA),
        new_markdown_cell("Write `mean`, which averages a list of numbers."),
        function("q1", "mean(values)"),
        nbgrader_cell("test", "q1_test", "assert mean(xs) == 3\nassert mean([4]) == 4", 1),
        new_markdown_cell("Write `spread`: the largest less the smallest."),
        function("q2", "spread(values)"),
        nbgrader_cell("test", "q2_test", "assert spread(ys) == 10", 2),
        locked_prose("why_question", QUESTION),
        nbgrader_cell("written", "why", TEXT_STUB, 1),
        new_markdown_cell("Store the mean of `ys` as `centre`."),
        nbgrader_cell("answer", "q3", answer("q3", "")),
        nbgrader_cell("test", "q3_test", "assert centre == statistics.mean(ys)", 4),
        new_markdown_cell("**Question 2.** When would you report the median instead?"),
        nbgrader_cell("written", "when", TEXT_STUB, 1),
        new_markdown_cell("That is all. Hand this notebook in."),
    ]
    for number, cell in enumerate(cells):
        cell.id = f"{number * 7919:08x}"
    return cells


def release_of(cells):
    for cell in cells:
        if "nbgrader" in cell.metadata:
            cell.metadata.nbgrader.cell_type = cell.cell_type
            cell.metadata.nbgrader.checksum = compute_checksum(cell)
    return new_notebook(cells=cells, metadata={"kernelspec": KERNEL})


def stub(name, head):
    return head + "\n".join("    " * bool(head) + line for line in CODE_STUB.split("\n"))


RELEASE = release_of(ordinary_cells(stub))


def grading(cell):
    return cell["metadata"].get("nbgrader", {})


def position(notebook, name):
    return [grading(cell).get("grade_id") for cell in notebook["cells"]].index(name)


def cell_named(notebook, name):
    return notebook["cells"][position(notebook, name)]


def worked(release=RELEASE, answers=ANSWERS, without=()):
    notebook = json.loads(json.dumps(release))
    for name in answers.keys() - set(without):
        cell_named(notebook, name)["source"] = answers[name]
    return notebook


def own(source, cell_type="code"):
    cell = {"cell_type": "markdown", "id": "mine", "metadata": {}, "source": source}
    return retype(cell, cell_type)


def retype(cell, cell_type):
    cell.pop("outputs", None)
    cell.pop("execution_count", None)
    cell["cell_type"] = cell_type
    if cell_type == "code":
        cell.update(outputs=[], execution_count=None)
    return cell


def insert(notebook, name, offset, cell):
    """Offset 0 is just above the named cell, 1 just below."""
    notebook["cells"].insert(position(notebook, name) + offset, copy.deepcopy(cell))


def as_bytes(notebook):
    return notebook if isinstance(notebook, bytes) else json.dumps(notebook, indent=1).encode()


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def repaired(folder, notebook, release=RELEASE):
    hand_in(folder, {"averages.ipynb": notebook})
    result = read_submission(folder, {"averages": release})["averages"]
    assert_well_formed(result.notebook, release)
    return result


def assert_well_formed(notebook, release):
    """What grading relies on, whatever was handed in."""
    assert nbformat.validator.isvalid(notebook)
    json.dumps(notebook, ensure_ascii=False).encode()
    assert notebook.metadata == release.metadata
    assert len({cell.id for cell in notebook.cells}) == len(notebook.cells)
    originals = {cell.id: cell for cell in release.cells}
    graded = [cell.id for cell in notebook.cells if grading(cell)]
    assert sorted(graded) == sorted(cell.id for cell in release.cells if grading(cell))
    for cell in notebook.cells:
        assert not set(cell.source) & {"\r", "\0"}
        assert not cell.get("outputs") and cell.get("execution_count") is None
        original = originals.get(cell.id)
        assert cell.metadata == (original.metadata if original else {})
        if grading(cell):
            assert cell.cell_type == original.cell_type
            assert grading(cell)["solution"] or cell.source == original.source


def run_all(notebook):
    """The test cells that pass when the cells run in order, and the names that they leave."""
    names, passed = {}, set()
    for cell in notebook.cells:
        if cell.cell_type == "code":
            try:
                exec(cell.source, names)
            except Exception:
                continue
            if grading(cell).get("grade"):
                passed.add(grading(cell)["grade_id"])
    return passed, names
