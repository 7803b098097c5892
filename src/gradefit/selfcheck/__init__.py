"""Calling an answer, comparing its result, and explaining the difference.

The judge and the students' self-check share this code: `build` joins these modules into the
released selfcheck.py. So they import only each other, the standard library and numpy, and their
top-level names are unique.
"""
