"""Collecting a cell's outputs, as Jupyter would."""

import base64
import io
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from gradefit.runtime.wording import tr

MAX_TEXT_PER_CELL = 50_000
MAX_DISPLAY_PER_CELL = 4_000_000


class _Outputs:
    def __init__(self) -> None:
        self.wanted = True  # only while the judge has asked for them
        self._items: list[dict[str, Any]] = []
        self._text_left, self._bundles_left = MAX_TEXT_PER_CELL, MAX_DISPLAY_PER_CELL

    def add(self, output_type: str, **fields: Any) -> None:
        if self.wanted:
            self._items.append({"output_type": output_type, **fields})

    def add_bundle(self, output_type: str, data: dict[str, Any]) -> None:
        texts = {
            mime: base64.b64encode(value).decode() if isinstance(value, bytes) else value
            for mime, value in data.items()
            if isinstance(value, str | bytes)
        }
        size = 100 + sum(map(len, texts.values()))
        if size <= self._bundles_left:
            self._bundles_left -= size
            self.add(output_type, data=texts)

    def write(self, stream: str, text: str) -> None:
        if self._text_left <= 0 or not self.wanted or not text:
            return
        kept = text[: self._text_left]
        self._text_left -= len(kept)
        if not self._items or self._items[-1].get("name") != stream:
            self.add("stream", name=stream, text=[])
        ending = "" if self._text_left else "\n" + tr("[More output left out.]") + "\n"
        self._items[-1]["text"] += [kept, ending]

    def take(self) -> list[dict[str, Any]]:
        items, self._items = self._items, []
        self._text_left, self._bundles_left = MAX_TEXT_PER_CELL, MAX_DISPLAY_PER_CELL
        return [
            item | {"text": "".join(item["text"])} if "text" in item else item for item in items
        ]


outputs = _Outputs()


class Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, name: str, descriptor: int) -> None:
        self._name, self._descriptor = name, descriptor

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        outputs.write(self._name, text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def close(self) -> None:
        """Later cells still print."""


def figure_as_png(figure: Figure) -> bytes | None:
    """The figure as an image. Unlike Jupyter, it is drawn twice only if something is cut off."""
    if not outputs.wanted or not (figure.axes or figure.lines):
        return None
    canvas = (
        figure.canvas if isinstance(figure.canvas, FigureCanvasAgg) else FigureCanvasAgg(figure)
    )
    canvas.draw()  # type: ignore[no-untyped-call]
    pixels = np.asarray(canvas.buffer_rgba())  # type: ignore[no-untyped-call]
    edges = (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])
    png = io.BytesIO()
    if any((edge != pixels[0, 0]).any() for edge in edges):  # something is cut off
        figure.savefig(png, format="png", bbox_inches="tight")
    else:
        Image.fromarray(pixels).save(png, format="png", compress_level=2)
    return png.getvalue()
