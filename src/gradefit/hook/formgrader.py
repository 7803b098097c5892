"""Keeping students' ids, names and files from running as script in formgrader."""

import html
import sys
from typing import Any

_HANDLERS = "nbgrader.server_extensions.formgrader.handlers"
_FROM_STUDENTS = ("student", "first_name", "last_name", "notebook_path", "filename")
# An id is also written inside a quoted JavaScript string. Ordinary ids must come through unchanged.
_UNSAFE_IN_SCRIPT = {ord(character): f"&#{ord(character)};" for character in '<>"\\\r\n'}


def protect() -> None:
    """Patch formgrader's pages, once, if this process has loaded it."""
    handlers = sys.modules.get(_HANDLERS)
    if handlers is None or "exporter" in vars(handlers.SubmissionHandler):
        return
    base = handlers.BaseHandler
    render = base.render

    def render_as_text(handler: Any, name: str, **values: Any) -> Any:
        if "student_id" in values:
            values["student_id"] = values["student_id"].translate(_UNSAFE_IN_SCRIPT)
        if "resources" in values:
            values["resources"] = _as_text(values["resources"])
        return render(handler, name, **values)

    def forbid_scripts(handler: Any, path: str) -> None:
        handler.add_header("Content-Security-Policy", "sandbox allow-downloads")

    base.render = render_as_text
    handlers.SubmissionFilesHandler.set_extra_headers = forbid_scripts  # student code wrote them
    handlers.SubmissionHandler.exporter = property(
        lambda handler: _EscapingExporter(base.exporter.fget(handler))
    )


class _EscapingExporter:
    def __init__(self, exporter: Any) -> None:
        self._exporter = exporter

    def from_filename(self, filename: str, resources: dict[str, Any]) -> Any:
        return self._exporter.from_filename(filename, resources=_as_text(resources))


def _as_text(resources: dict[str, Any]) -> dict[str, Any]:
    from gradefit.notebooks.safe_html import disarm_tex

    present = [key for key in _FROM_STUDENTS if resources.get(key)]
    return resources | {key: html.escape(disarm_tex(resources[key])) for key in present}
