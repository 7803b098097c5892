"""Making a graded notebook safe for formgrader, which shows markdown and outputs as they are.

Only its text, pictures and outputs' data are the student's. Repair takes its metadata from the
release, and `outputs.rebuilt` makes each output afresh.
"""

import re
from collections.abc import Iterable, Mapping

from mistune.util import escape_url
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode

from gradefit.notebooks import safe_html
from gradefit.notebooks.cells import grade_id, is_instructors
from gradefit.runtime.wording import tr

Bundle = dict[str, str]  # the forms of a picture or an output, by their MIME types

# Past either limit, text is shown as typed: parsing can take time that grows with their product.
MOST_CHARACTERS = 30_000  # embedded images apart
MOST_OPENINGS = 500  # of brackets and TeX environments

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
    names = filter(None, map(grade_id, notebook.cells))
    # A heading's text becomes its id, and formgrader finds its score boxes by these.
    taken_ids = frozenset(
        f"{name}{suffix}" for name in names for suffix in ("", "-comment", "_extra_credit")
    )
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "data" in output:
                output.data = _bundle(output.data, taken_ids)
        if is_instructors(cell):
            continue
        cell.metadata.pop("tags", None)  # one may hide the cell from the marker
        if "attachments" in cell:
            cell.attachments = _attachments(cell.attachments, cell.source)
        if cell.cell_type == "markdown":
            cell.source = defuse_markdown(cell.source, cell.get("attachments"), taken_ids)
        elif cell.cell_type == "raw":
            cell.source = _as_text(cell.source)


def defuse_markdown(
    source: str,
    attachments: dict[str, Bundle] | None = None,
    taken_ids: frozenset[str] = frozenset(),
) -> str:
    """Change the text as little as it takes for formgrader to render it as harmless HTML."""
    length = len(_EMBEDDED_IMAGE.sub("", source))
    if length > MOST_CHARACTERS or source.count("[") + source.count(r"\begin") > MOST_OPENINGS:
        return _verbatim(source)
    if not _MAY_BE_ACTIVE.search(source):
        return source
    for attempt in (source, _as_text(source, _RISKY_MARKUP), _as_text(source)):
        renderer = IPythonRenderer(escape=False, attachments=attachments)
        try:
            html = MarkdownWithMath(renderer).render(attempt)
            if safe_html.is_inert(html, taken_ids):
                return attempt
        except Exception:  # such as a missing attachment, which would stop formgrader as well
            continue
    return _verbatim(source)


def _as_text(source: str, markup: re.Pattern[str] = _ANY_MARKUP) -> str:
    return safe_html.disarm_tex(markup.sub(r"\g<0> ", source))


def _verbatim(source: str) -> str:
    if source.startswith("~~~~\n") and source.endswith("\n~~~~") and "~~~~" not in source[4:-4]:
        return source
    lines = re.sub(
        "(?m)^.{1001,}", lambda line: "\n".join(re.findall(".{1,1000}", line[0])), source
    )
    return "~~~~\n{}\n~~~~".format(re.sub("~~~(?=~)", "~~~ ", lines))


def _attachments(attachments: Mapping[str, Bundle], source: str) -> dict[str, Bundle]:
    kept = {}
    for name, bundle in attachments.items():
        if images := _images(bundle, safe_html.IMAGE_TYPES):
            kept[name] = images
            # nbconvert looks up `![](attachment:图.png)` by its name as it would be in an address.
            address = escape_url(name.encode(errors="replace").decode())
            if any(f"attachment:{each}" in source for each in (name, address)):
                kept.setdefault(address, images)
    return kept


def _images(bundle: Bundle, kinds: Iterable[str]) -> Bundle:
    forms = {kind: bundle.get(kind, "") for kind in kinds}
    return {kind: data for kind, data in forms.items() if data and safe_html.is_base64(data)}


def _bundle(texts: Bundle, taken_ids: frozenset[str]) -> Bundle:
    kept = _images(texts, ("image/png", "image/jpeg"))
    kept["text/plain"] = texts.get("text/plain", tr("[This output cannot be shown here.]"))
    if markdown := texts.get("text/markdown"):
        kept["text/markdown"] = defuse_markdown(markdown, None, taken_ids)
    if latex := texts.get("text/latex"):
        kept["text/latex"] = _as_text(latex)
    if html := _html(texts):
        kept["text/html"] = html
    return kept


def _html(texts: Bundle) -> str:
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
