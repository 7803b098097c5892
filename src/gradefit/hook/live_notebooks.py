"""Keeping Jupyter from saving over a graded notebook, which the feedback is made from."""

import sys
from pathlib import Path
from typing import Any

_REFUSAL = (
    "A graded notebook cannot be saved, because the student's feedback is made from it. "
    "For a copy that runs, use `gradefit replay`."
)

_courses: dict[Path, Any] = {}  # the CourseDirectory options, by the folder of their config file


def keep_from_saving(options: Any, folder: Path) -> None:
    """Make this course's graded notebooks read-only, if this process is a Jupyter server.

    File permissions would not do: they do not bind root, and a regrade must replace the files.
    """
    module = sys.modules.get("jupyter_server.serverapp")
    if module is None or not module.ServerApp.initialized():
        return
    manager = getattr(module.ServerApp.instance(), "contents_manager", None)
    if not hasattr(manager, "root_dir"):
        return
    if not _courses:
        _guard(manager)
    _courses[folder] = options


def _guard(manager: Any) -> None:
    from tornado.web import HTTPError

    def is_graded(path: str) -> bool:
        file = Path(manager.root_dir, path.strip("/")).resolve()
        return file.suffix == ".ipynb" and any(map(file.is_relative_to, _graded_folders()))

    def refuse(path: str, **_: Any) -> None:
        if is_graded(path):
            raise HTTPError(403, _REFUSAL)

    manager.register_pre_save_hook(refuse)
    if is_writable := getattr(manager, "is_writable", None):  # JupyterLab then does not try
        manager.is_writable = lambda path: is_writable(path) and not is_graded(path)


def _graded_folders() -> list[Path]:
    return [
        Path(
            options.get("root") or folder, options.get("autograded_directory", "autograded")
        ).resolve()
        for folder, options in _courses.items()
    ]
