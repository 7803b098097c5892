"""A regression course that grades itself. `gradefit.exercises` is the API for writing exercises."""

__version__ = "0.2.0"
