"""The API for declaring exercises in grader_tests. See docs/exercises.md."""

from gradefit.exercises.declaration import Exercise, OptionalExercise, Value
from gradefit.exercises.loading import from_notebook, live_progress, live_self_checks
from gradefit.exercises.parts import Call, Calls, Close, Picture, Rng, Steps, call, step
from gradefit.runtime.calling import File
from gradefit.runtime.sheet import Score
from gradefit.runtime.values import Array, Mismatch, numbers
from gradefit.selfcheck.figures import show_figure, slider
from gradefit.selfcheck.fonts import figure_text

__all__ = [
    "Array",
    "Call",
    "Calls",
    "Close",
    "Exercise",
    "File",
    "Mismatch",
    "OptionalExercise",
    "Picture",
    "Rng",
    "Score",
    "Steps",
    "Value",
    "call",
    "figure_text",
    "from_notebook",
    "live_progress",
    "live_self_checks",
    "numbers",
    "show_figure",
    "slider",
    "step",
]
