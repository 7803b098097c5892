"""The generated first code cell, which looks for an assignment's files or carries them.

It is added as a notebook is written out, and dropped as one is read, so grading never sees it.
"""

import base64
import re
from collections.abc import Iterable

from nbformat import v4

from gradefit.names import SELF_CHECK_FILE
from gradefit.runtime.wording import tr

FUNCTION = "_assignment_files"

# It is known by its text, since Colab and other editors change ids and metadata. A student may
# have commented it out, or broken it.
_MARK = re.compile(rf"^[# ]*(def )?{FUNCTION}\(\)", re.M)
_GENERATED = re.compile(
    rf"^[# ]*@title .*\n?"
    rf"|^(?P<off>(# ?)*)def {FUNCTION}\(\).*(\n((?P=off)[ \t].*|[# ]*$))*"
    rf"|^[# ]*{FUNCTION}\(\)"
    r'|^.*"UEsDB[A-Za-z0-9+/=]{100}.*',  # a zip, in base64
    re.M,
)

# Each is one function and its call, which is how it is recognised. It runs on the
# student's own Python, with nothing installed.
_LOOKING = """\
# @title {title}
def {function}():
    import importlib
    import sys
    from pathlib import Path

    class MissingFiles(Exception):
        def _render_traceback_(self):  # Jupyter shows this in place of a traceback
            return [str(self)]

    needed = {needed!r}
    missing = ", ".join(name for name in needed if not Path(name).is_file())
    if missing:
        message = {message!r}
        raise MissingFiles(message.format(files=missing, folder=Path.cwd()))
{choosing}


{function}()"""

_CARRYING = """\
# @title {title}
def {function}():
    import base64
    import importlib
    import io
    import sys
    import zipfile
    import zlib
    from pathlib import Path

    packed = "{packed}"
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(packed))) as archive:
        files = {{name: archive.read(name) for name in archive.namelist()}}
    for name, content in files.items():
        path = Path(name)
        if path.exists():
            present = path.read_bytes()
            if present == content:
                continue
            kept = Path("replaced-files", f"{{zlib.crc32(present):08x}}", name)
            kept.parent.mkdir(parents=True, exist_ok=True)
            path.replace(kept)
            print({replaced!r}.format(name=name, kept=kept))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    needed = list(files)
{choosing}
    print({ready!r})


{function}()"""

# Another assignment's selfcheck.py may be in the folder, or already imported.
_CHOOSING = """\
    importlib.invalidate_caches()
    for path in map(Path, needed):
        if path.name.endswith("_selfcheck.py"):
            sys.modules.pop(path.stem, None)
            sys.modules["selfcheck"] = importlib.import_module(path.stem)"""

_FOLDED = {
    "cellView": "form",  # Colab
    "jupyter": {"source_hidden": True},
    "editable": False,
    "deletable": False,
}


def self_check_files(assignment: str, code: str) -> dict[str, bytes]:
    """The self-checks, under a name that no other assignment overwrites, and selfcheck.py."""
    module = re.sub(r"\W|^(?=\d)", "_", f"{assignment}_selfcheck")
    return {f"{module}.py": code.encode(), SELF_CHECK_FILE: f"from {module} import *\n".encode()}


def is_files_cell(source: str) -> bool:
    return FUNCTION in source and bool(_MARK.search(source))


def added_to_files_cell(source: str) -> str:
    """The lines that a student has added to the cell."""
    return _GENERATED.sub("", source).strip("\n")


def looking_for(notebook: bytes, files: Iterable[str]) -> bytes:
    """The notebook, which now stops at once if it lacks one of these files."""
    source = _LOOKING.format(
        function=FUNCTION,
        choosing=_CHOOSING,
        needed=sorted(files),
        title=tr("Run this cell first. It checks that the files of this assignment are here."),
        message=tr(
            "This notebook needs these files, which are not in its folder: {files}\n"
            "They came with the notebook. If they are in a zip file, extract all of it first.\n"
            "On your own computer, put them in this folder: {folder}\n"
            "On Colab, click the folder icon on the left, and upload them there.\n"
            "Then run this cell again."
        ),
    )
    return _with_cell(notebook, source)


def carrying(notebook: bytes, zipped: bytes) -> bytes:
    """The notebook, which now unpacks this zip beside itself."""
    source = _CARRYING.format(
        function=FUNCTION,
        choosing=_CHOOSING,
        packed=base64.b64encode(zipped).decode(),
        title=tr("Run this cell first. It unpacks the files of this assignment."),
        replaced=tr("A different {name} was in this folder. It is now kept as {kept}."),
        ready=tr("The files of this assignment are ready."),
    )
    return _with_cell(notebook, source)


def _with_cell(notebook: bytes, source: str) -> bytes:
    document = v4.reads(notebook.decode())
    document.cells = [cell for cell in document.cells if not is_files_cell(cell.source)]
    first_code = next((n for n, cell in enumerate(document.cells) if cell.cell_type == "code"), 0)
    document.cells.insert(first_code, v4.new_code_cell(source, id=FUNCTION, metadata=_FOLDED))
    return f"{v4.writes(document)}\n".encode()
