"""Knowing the generated cell that looks for, or carries, an assignment's files.

It is added as a notebook is written out, and dropped as one is read, so grading never sees it.
"""

import re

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


def is_files_cell(source: str) -> bool:
    return FUNCTION in source and bool(_MARK.search(source))


def added_to_files_cell(source: str) -> str:
    """What is not generated in it."""
    return _GENERATED.sub("", source).strip("\n")
