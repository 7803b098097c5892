"""Filling in a template, as one self-contained page."""

import base64
import hashlib
import re
from datetime import UTC, datetime, tzinfo
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from gradefit.gradebook.result import number_text
from gradefit.pages import chart as picture
from gradefit.pages.code_view import compared, without_marked_line
from gradefit.runtime.wording import by_count, tr, tr_count, translations


def render(template: str, **values: Any) -> str:
    html = _templates().get_template(template).render(**values)
    return html.encode(errors="replace").decode()  # JSON can hold half a character


def points(value: float | None) -> str:
    return number_text(value, places=2).replace("-", "−") or "–"


def amount(number: int) -> str:
    return f"{number:,}"


def duration(seconds: float) -> str:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    days, hours = divmod(hours, 24)
    parts = [
        (days, tr_count("{number} day", "{number} days", days, number=amount(days))),
        (hours, tr_count("{number} hour", "{number} hours", hours, number=amount(hours))),
        (minutes, tr_count("{number} minute", "{number} minutes", minutes, number=amount(minutes))),
    ]
    shown = parts[:2] if days else parts[1:]
    return " ".join(phrase for number, phrase in shown if number)


def _moment(time: datetime) -> str:
    month = time.month if translations else f"{time:%b}"
    clock = f"{time:%H:%M %Z}"
    return tr(
        "{day} {month} {year}, {clock}", day=time.day, month=month, year=time.year, clock=clock
    )


def local_time(utc: datetime, zone: tzinfo | None) -> Markup:
    """A stored time on the course's clock, which the service's script puts on the reader's."""
    time = utc.replace(tzinfo=UTC)
    shown = _moment(time.astimezone(zone or UTC))
    return Markup('<time datetime="{}">{}</time>').format(time.isoformat("T", "seconds"), shown)


def percent(share: float) -> str:
    """A share as a percentage, with 0% and 100% kept for none and all."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def with_code(text: str) -> Markup:
    """Plain text in which `backticks` mark code."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


@cache
def _asset(name: str) -> Markup:
    return Markup((files(__package__) / "templates" / name).read_text(encoding="utf-8"))


def script_hash(name: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(_asset(name).encode()).digest()).decode()}"


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.i18n"],
    )
    templates.install_gettext_callables(tr, by_count, newstyle=True)  # type: ignore[attr-defined]
    templates.policies["ext.i18n.trimmed"] = True
    templates.filters.update(
        {f.__name__: f for f in (points, amount, duration, local_time, percent, with_code)}
    )
    templates.globals.update(asset=_asset, script_hash=script_hash, picture=picture)
    templates.globals.update(compared=compared, without_marked_line=without_marked_line)
    return templates
