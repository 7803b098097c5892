"""Calling an answer, comparing its result, and explaining the difference.

The judge and the students' self-check share this code, and the released selfcheck.py carries it
unchanged. So it imports only the standard library, numpy and, relatively, its own modules.
"""
