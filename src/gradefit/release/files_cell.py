"""The first code cell of a notebook as students get it: it looks for its files, or carries them."""

import base64
import json
from collections.abc import Iterable

from gradefit.notebooks.files_cell import FUNCTION, is_files_cell

# Both are one function and its call, which is how they are known again. They run on the
# student's own Python, with nothing installed.
_LOOKING = """\
# @title Run this cell first. It checks that the files of this assignment are here.
def {function}():
    from pathlib import Path

    class MissingFiles(Exception):
        def _render_traceback_(self):  # Jupyter shows this in place of a traceback
            return [str(self)]

    needed = {needed!r}
    missing = ", ".join(name for name in needed if not Path(name).is_file())
    if missing:
        raise MissingFiles(
            f"This notebook needs these files, which are not in its folder: {{missing}}\\n"
            "They came with the notebook. If they are in a zip file, extract all of it first.\\n"
            f"On your own computer, put them in this folder: {{Path.cwd()}}\\n"
            "On Colab, click the folder icon on the left, and upload them there.\\n"
            "Then run this cell again."
        )


{function}()"""

_CARRYING = """\
# @title Run this cell first. It unpacks the files of this assignment.
def {function}():
    import base64
    import importlib
    import io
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
            print(f"A different {{name}} was in this folder. It is now kept as {{kept}}.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    importlib.invalidate_caches()
    print("The files of this assignment are ready.")


{function}()"""

_FOLDED = {
    "cellView": "form",  # Colab
    "jupyter": {"source_hidden": True},
    "editable": False,
    "deletable": False,
}


def looking_for(notebook: bytes, files: Iterable[str]) -> bytes:
    """The notebook, which now stops at once if it lacks one of these files."""
    return _with_cell(notebook, _LOOKING.format(function=FUNCTION, needed=sorted(files)))


def carrying(notebook: bytes, zipped: bytes) -> bytes:
    """The notebook, which now unpacks this zip beside itself."""
    packed = base64.b64encode(zipped).decode()
    return _with_cell(notebook, _CARRYING.format(function=FUNCTION, packed=packed))


def _with_cell(notebook: bytes, source: str) -> bytes:
    document = json.loads(notebook)
    cells = [cell for cell in document["cells"] if not is_files_cell("".join(cell["source"]))]
    first_code = next((n for n, cell in enumerate(cells) if cell["cell_type"] == "code"), 0)
    generated = {
        "cell_type": "code",
        "execution_count": None,
        "id": FUNCTION,
        "metadata": _FOLDED,
        "outputs": [],
        "source": source.splitlines(keepends=True),
    }
    document["cells"] = [*cells[:first_code], generated, *cells[first_code:]]
    return f"{json.dumps(document, ensure_ascii=False, indent=1, sort_keys=True)}\n".encode()
