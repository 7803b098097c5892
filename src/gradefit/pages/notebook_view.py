"""A graded notebook's cells and outputs as HTML. Nothing in the notebook is trusted."""

import json
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup
from nbconvert.filters.ansi import ansi2html
from nbformat import NotebookNode

from gradefit.notebooks import safe_html
from gradefit.notebooks.cells import is_answer, is_instructors
from gradefit.pages.code_view import code_html, numbered_html
from gradefit.pages.markdown import for_screen_readers, prose
from gradefit.runtime.wording import tr

LONGEST_TEXT = 20_000  # characters of one output that are shown, and of one cell that is cached


def source_html(cell: NotebookNode, release: Path, marked: frozenset[int]) -> Markup:
    if cell.cell_type == "code" and (marked or is_answer(cell)):
        return numbered_html(cell.source, marked)
    # Most cells are the same for the whole class, so they stay in the cache while answers pass.
    attachments = json.dumps(cell.get("attachments"))
    is_small = len(cell.source) + len(attachments) <= LONGEST_TEXT
    render = _render_once if is_small or is_instructors(cell) else _render
    return render(
        cell.cell_type, cell.source, attachments, release if is_instructors(cell) else None
    )


def _render(kind: str, source: str, attachments: str, release: Path | None) -> Markup:
    if kind == "code":
        return code_html(source)
    if kind == "markdown":
        return prose(source, json.loads(attachments), release)
    return Markup("<pre>{}</pre>").format(source)


_render_once = lru_cache(maxsize=512)(_render)


def output_html(output: NotebookNode) -> Markup:
    if output.output_type == "stream":
        return _text(output.text, "stderr" if output.name == "stderr" else "stdout")
    if output.output_type == "error":
        return _text("\n".join(output.traceback) or f"{output.ename}: {output.evalue}", "error")
    data = output.get("data", {})
    for kind in ("image/png", "image/jpeg"):
        if safe_html.is_base64(data.get(kind)):
            alt = data.get("text/plain", "<")  # as `show_figure` leaves it, or else a repr
            image = Markup('<img alt="{}" src="data:{};base64,{}">')
            return image.format(
                tr("Figure") if alt.startswith(("<", "[")) else alt, kind, data[kind]
            )
    if "text/html" in data:
        return Markup('<div class="prose" tabindex="0">{}</div>').format(
            Markup(safe_html.clean(for_screen_readers(data["text/html"])))
        )
    for kind in ("text/markdown", "text/latex"):
        if kind in data:
            return Markup('<div class="prose">{}</div>').format(prose(data[kind]))
    return _text(data.get("text/plain", ""), "stdout")


def _text(text: str, kind: str) -> Markup:
    if (spare := len(text) - LONGEST_TEXT) > 0:
        half = LONGEST_TEXT // 2
        gap = tr("… {spare:,} characters left out …", spare=spare)
        text = f"{text[:half]}\n{gap}\n{text[-half:]}"
    return Markup(f'<pre class="{kind}" tabindex="0">{ansi2html(text.rstrip())}</pre>')
