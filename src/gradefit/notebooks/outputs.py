"""Turning the outputs that a worker reports into valid ones, within the notebook's allowance."""

import json
import re
from typing import Any

from nbformat import NotebookNode

from gradefit.runtime.wording import tr

_MIME = re.compile(r"(text|image)/[\w.+-]{1,40}")


def stream(text: str, name: str = "stdout") -> NotebookNode:
    return NotebookNode(output_type="stream", name=name, text=text)


def error(name: str, message: str, lines: list[str]) -> NotebookNode:
    return NotebookNode(output_type="error", ename=name, evalue=message, traceback=lines)


def result(data: dict[str, str], count: int) -> NotebookNode:
    return NotebookNode(
        output_type="execute_result", data=NotebookNode(data), metadata={}, execution_count=count
    )


def rebuilt(reported: list[dict[str, Any]], count: int) -> list[NotebookNode]:
    """Valid outputs from those that a worker reported. Raises on anything malformed."""
    return [_rebuilt(output, count) for output in reported]


def _rebuilt(output: dict[str, Any], count: int) -> NotebookNode:
    text = str.__str__  # refuses any other type
    kind = text(output["output_type"])
    if kind == "stream":
        name = "stderr" if text(output["name"]) == "stderr" else "stdout"
        return stream(text(output["text"]), name)
    if kind == "error":
        lines = [text(line) for line in list.__iter__(output["traceback"])]
        return error(text(output["ename"]), text(output["evalue"]), lines)
    data = {mime: text(value) for mime, value in output["data"].items() if _MIME.fullmatch(mime)}
    if kind == "execute_result":
        return result(data, count)
    return NotebookNode(
        output_type="display_data", data=NotebookNode(data), metadata=NotebookNode()
    )


class Allowance:
    """How much more output a notebook may keep."""

    def __init__(self, megabytes: float) -> None:
        self._left = megabytes * 2**20

    def keep(self, outputs: list[NotebookNode]) -> list[NotebookNode]:
        kept: list[NotebookNode] = []
        for output in outputs:
            self._left -= len(json.dumps(output))
            if self._left < 0:
                note = tr("[Left out: this notebook has reached its limit on output.]")
                return [*kept, stream(f"{note}\n")]
            kept.append(output)
        return kept
