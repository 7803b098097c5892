"""Calling an answer, comparing its result, and explaining the difference.

The judge and the students' self-check share this code: the released selfcheck.py carries these
modules unchanged. So they import only the standard library, numpy and, relatively, each other.
"""

# In an order in which they can be loaded.
MODULES = (
    "wording",
    "fonts",
    "tables",
    "values",
    "uses",
    "places",
    "failures",
    "watching",
    "attempts",
    "plain_data",
    "sealed",
    "sheet",
    "unpacking",
    "full_width",
    "error_hints",
    "diagnosis",
    "signs",
    "self_checks",
    "figures",
    "progress",
)
RELEASED_PACKAGE = "_selfcheck"  # their package's name in selfcheck.py
