"""Making a graded notebook safe for formgrader, which shows markdown and outputs as they are."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from mistune.util import escape_url
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode, from_dict

from gradefit.notebooks import safe_html
from gradefit.notebooks.cells import grade_id, is_instructors
from gradefit.runtime.wording import tr

# Past either limit, text is shown as typed: parsing can take time that grows with their product.
MOST_CHARACTERS = 30_000  # embedded images apart
MOST_OPENINGS = 500  # of brackets and TeX environments

# Cell metadata that nbconvert writes into the page, or that hides a cell from the marker.
_DISPLAY_METADATA = ("alt", "magics_language", "raw_mimetype", "tags", "transient")
_MAY_BE_ACTIVE = re.compile(r"[<\[\\&#=-]|```|~~~")
_EMBEDDED_IMAGE = re.compile(r"base64,[A-Za-z0-9+/=]+")
# A space after any of these turns markup into text, and changes no formula's meaning.
_ANY_MARKUP = re.compile(r"<(?=[A-Za-z/!?])|!(?=\[)|\](?=[(:])")
_RISKY_MARKUP = re.compile(
    r"<(?!/?(?:b|br|em|i|strong|sub|sup|u)>|https?://|(?i:img\s[^<>]*attachment:))(?=[A-Za-z/!?])"
    r"|!(?=\[)(?!\[[^\[\]]*\]\((?:attachment:|data:image/))"
    r"|\](?=\()(?!\((?:https?://|attachment:|data:image/))"
)


def defuse(notebook: NotebookNode) -> None:
    """Change whatever could run, load or hide text. Code and harmless text stay as they are."""
    notebook.metadata.pop("widgets", None)
    names = filter(None, map(grade_id, notebook.cells))
    # A heading's text becomes its id, and formgrader finds its score boxes by these.
    taken_ids = frozenset(
        f"{name}{suffix}" for name in names for suffix in ("", "-comment", "_extra_credit")
    )
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.execution_count = _count(cell.get("execution_count"))
            cell.outputs = [from_dict(_output(output, taken_ids)) for output in cell.outputs]
        if is_instructors(cell):
            continue
        for key in _DISPLAY_METADATA:
            cell.metadata.pop(key, None)
        if "attachments" in cell:
            cell.attachments = _attachments(cell.attachments, cell.source)
        if cell.cell_type == "markdown":
            cell.source = defuse_markdown(cell.source, cell.get("attachments"), taken_ids)
        elif cell.cell_type == "raw":
            cell.source = safe_html.disarm_tex(_ANY_MARKUP.sub(r"\g<0> ", cell.source))


def defuse_markdown(
    source: str,
    attachments: dict[str, dict[str, str]] | None = None,
    taken_ids: frozenset[str] = frozenset(),
) -> str:
    """Change the text as little as it takes for formgrader to render it as harmless HTML."""
    length = len(_EMBEDDED_IMAGE.sub("", source))
    if length > MOST_CHARACTERS or source.count("[") + source.count(r"\begin") > MOST_OPENINGS:
        return _verbatim(source)
    if not _MAY_BE_ACTIVE.search(source):
        return source
    for attempt in _ever_plainer(source):
        renderer = IPythonRenderer(escape=False, attachments=attachments)
        try:
            html = MarkdownWithMath(renderer).render(attempt)
            if safe_html.is_inert(html, taken_ids):
                return attempt
        except Exception:  # such as a missing attachment, which would stop formgrader as well
            continue
    return _verbatim(source)


def _ever_plainer(source: str) -> Iterator[str]:
    yield source
    for markup in (_RISKY_MARKUP, _ANY_MARKUP):
        yield safe_html.disarm_tex(markup.sub(r"\g<0> ", source))


def _verbatim(source: str) -> str:
    if source.startswith("~~~~\n") and source.endswith("\n~~~~") and "~~~~" not in source[4:-4]:
        return source
    lines = re.sub(
        "(?m)^.{1001,}", lambda line: "\n".join(re.findall(".{1,1000}", line[0])), source
    )
    return "~~~~\n{}\n~~~~".format(re.sub("~~~(?=~)", "~~~ ", lines))


def _attachments(attachments: object, source: str) -> dict[str, dict[str, str]]:
    kept = {}
    for name, bundle in _mapping(attachments).items():
        forms = {kind: _text(_mapping(bundle).get(kind)) for kind in safe_html.IMAGE_TYPES}
        if images := {
            kind: data for kind, data in forms.items() if data and safe_html.is_base64(data)
        }:
            kept[name] = images
            # nbconvert looks up `![](attachment:图.png)` by its name as it would be in an address.
            address = escape_url(name.encode(errors="replace").decode())
            if any(f"attachment:{each}" in source for each in (name, address)):
                kept.setdefault(address, images)
    return kept


def _output(output: Mapping[str, Any], taken_ids: frozenset[str]) -> dict[str, Any]:
    """Built afresh from the known fields: nbconvert's templates read others too."""
    kind = output.get("output_type")
    if kind == "stream":
        name = "stderr" if output.get("name") == "stderr" else "stdout"
        return {"output_type": kind, "name": name, "text": _text(output.get("text"))}
    if kind == "error":
        lines = output.get("traceback")
        return {
            "output_type": kind,
            "ename": _text(output.get("ename")),
            "evalue": _text(output.get("evalue")),
            "traceback": [_text(line) for line in lines] if isinstance(lines, list) else [],
        }
    data = _bundle(_mapping(output.get("data")), taken_ids)
    sizes = {name: _size(_mapping(output.get("metadata")).get(name)) for name in data}
    shown = {"data": data, "metadata": {name: size for name, size in sizes.items() if size}}
    if kind == "execute_result":
        return shown | {
            "output_type": kind,
            "execution_count": _count(output.get("execution_count")),
        }
    return shown | {"output_type": "display_data"}


def _bundle(data: Mapping[str, Any], taken_ids: frozenset[str]) -> dict[str, str]:
    texts = {kind: _text(value) for kind, value in data.items()}
    kept = {"text/plain": texts.get("text/plain", tr("[This output cannot be shown here.]"))}
    for kind in ("image/png", "image/jpeg"):
        if texts.get(kind) and safe_html.is_base64(texts[kind]):
            kept[kind] = texts[kind]
    if markdown := texts.get("text/markdown"):
        kept["text/markdown"] = defuse_markdown(markdown, None, taken_ids)
    if latex := texts.get("text/latex"):
        kept["text/latex"] = safe_html.disarm_tex(_ANY_MARKUP.sub(r"\g<0> ", latex))
    if html := _html(texts):
        kept["text/html"] = html
    return kept


def _html(texts: Mapping[str, str]) -> str:
    html = texts.get("text/html", "")
    # An interactive display, such as a fitted estimator's, is a jumble without its styles.
    interactive = "<script" in html or "<input" in html
    if html and not (interactive and not texts.get("text/plain", "<").startswith("<")):
        cleaned = safe_html.disarm_tex(safe_html.clean(html))
        if "<img" in cleaned or re.sub("<[^>]*>", "", cleaned).strip():
            return cleaned
    if svg := texts.get("image/svg+xml"):
        return safe_html.svg_image(svg)
    return ""


def _size(metadata: object) -> dict[str, int]:
    sides = {side: _count(_mapping(metadata).get(side)) for side in ("width", "height")}
    return {side: pixels for side, pixels in sides.items() if pixels}


def _count(value: object) -> int | None:
    return value if type(value) is int and value >= 0 else None


def _mapping(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}


def _text(value: object) -> str:
    """nbformat allows a list of lines wherever it allows text."""
    if isinstance(value, list):
        return "".join(line for line in value if isinstance(line, str))
    return value if isinstance(value, str) else ""
