"""Writing files so that an interruption leaves the old content or the new, never a part."""

from pathlib import Path

# Faults of one folder, which need not stop work on the others. A full disk is not among them.
FOLDER_ERRORS = (
    FileExistsError,
    FileNotFoundError,
    IsADirectoryError,
    NotADirectoryError,
    PermissionError,
)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, writing text as UTF-8. The caller holds the course's lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
