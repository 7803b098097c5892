"""The HTML that a student's work may hold: it runs nothing, loads nothing and covers nothing."""

import base64
import re
from collections.abc import Iterable
from html.parser import HTMLParser

import nh3
from pygments.token import STANDARD_TYPES

_BLOCKS = "blockquote center details div figcaption figure h1 h2 h3 h4 h5 h6 hr p pre summary"
_LISTS = "dd dl dt li ol ul caption table tbody td tfoot th thead tr"
_INLINE = "a b br code del em font i img input kbd mark s small span strong sub sup tt u"
TAGS = frozenset(f"{_BLOCKS} {_LISTS} {_INLINE}".split())
ATTRIBUTES = {
    "*": {"align", "class", "style", "title"},
    "a": {"href"},
    "details": {"open"},
    "font": {"color"},
    "img": {"alt", "height", "src", "width"},
    "input": {"checked"},
    "ol": {"start"},
    "table": {"border"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan"},
}
IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml")

# formgrader's scripts find their buttons by class, so only classes that style text are let in.
_CLASSES = {"anchor-link", "dataframe", "highlight", "task-list-item", "task-list-item-checkbox"}
_CLASSES.update(STANDARD_TYPES.values())
_STYLE = re.compile(
    r"(\s*(color|background-color|text-align|font-weight|font-style)\s*:\s*[#\w]+\s*(;\s*|$))*"
)
# Notebooks often size a pasted picture so.
_IMAGE_STYLE = re.compile(r"(\s*((max-)?(width|height)|zoom)\s*:\s*[\w.%]+\s*(;\s*|$))*")
_EMBEDDED = tuple(f"data:{kind};base64," for kind in IMAGE_TYPES)
_LINK = re.compile(r"https?://|mailto:|#|[^:]*$", re.IGNORECASE)
# MathJax commands that set styles, make links or load code. formgrader typesets all its text.
_ACTIVE_TEX = re.compile(
    r"\\(?=(?:href|style|class|cssId|require|unicode|bbox|mmlToken|mglyph)(?![A-Za-z]))"
)
_OPENS_TEX = re.compile(r"\$|\\[(\[]|\\begin")
_BASE64 = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\r\n"


def _filter_attribute(tag: str, name: str, value: str) -> str | None:
    allowed: object
    if name == "class":
        allowed = value in _CLASSES or re.fullmatch(r"language-\w+", value)
    elif name == "style":
        allowed = _STYLE.fullmatch(value) or (tag == "img" and _IMAGE_STYLE.fullmatch(value))
    elif name == "src":
        allowed = value.startswith((*_EMBEDDED, "attachment:"))
    elif name == "href":
        allowed = _LINK.match(value)
    else:
        allowed = True
    return value if allowed else None


def cleaner(more: dict[str, set[str]] | None = None, schemes: Iterable[str] = ()) -> nh3.Cleaner:
    """`more` gives further tags to let through, each with its attributes."""
    return nh3.Cleaner(
        tags=TAGS.union(more or ()),
        attributes=ATTRIBUTES | (more or {}),
        attribute_filter=_filter_attribute,
        set_tag_attribute_values={"input": {"type": "checkbox", "disabled": ""}},
        url_schemes={"http", "https", "mailto", "data", *schemes},
        link_rel=None,
    )


clean = cleaner().clean
# A browser loads nothing for such an address. Our own pages put the picture in its place.
_clean_but_attachments = cleaner(schemes=["attachment"]).clean


class _Outline(HTMLParser):
    """A fragment's tags and text, in a form in which two fragments can be compared."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags: list[object] = []
        self.heading_ids: set[str] = set()
        self.text = ""
        self.prose = ""  # the text outside code, where MathJax looks
        self._code_depth = 0
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if re.fullmatch("h[1-6]", tag):
            self.heading_ids.update(value or "" for name, value in attrs if name == "id")
            attrs = [(name, value) for name, value in attrs if name != "id"]
        self._code_depth += tag in ("pre", "code")
        if tag != "tbody":  # a browser supplies it
            self.tags.append((tag, sorted((name, value or "") for name, value in attrs)))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._code_depth -= tag in ("pre", "code")
        if tag != "tbody":
            self.tags.append(tag)

    def handle_data(self, data: str) -> None:
        self.text += "".join(data.split())
        if not self._code_depth:
            self.prose += data

    def handle_comment(self, data: str) -> None:
        self.tags.append(None)

    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]


def is_inert(html: str, taken_ids: frozenset[str] = frozenset()) -> bool:
    """Whether cleaning would change nothing, so that the fragment can be shown as it is."""
    html = f"<div>{html}</div>"  # so that a tag left open, or closed too often, shows
    written, cleaned = _Outline(html), _Outline(_clean_but_attachments(html))
    return (
        (written.tags, written.text) == (cleaned.tags, cleaned.text)
        and written.heading_ids.isdisjoint(taken_ids)
        and disarm_tex(written.prose) == written.prose
    )


def disarm_tex(text: str) -> str:
    """Turn each active TeX command into plain letters, by a space after its backslash."""
    return _ACTIVE_TEX.sub(r"\\ ", text) if _OPENS_TEX.search(text) else text


def is_base64(data: object) -> bool:
    return isinstance(data, str) and data.isascii() and not data.encode().translate(None, _BASE64)


def svg_image(svg: str) -> str:
    """Inside an img element, a browser runs none of an SVG's scripts and fetches nothing for it."""
    encoded = base64.b64encode(svg.encode(errors="replace")).decode()
    return f'<img alt="Figure" src="data:image/svg+xml;base64,{encoded}">'
