"""Self-checks worked out from grader_tests. `gradefit build` releases a stand-alone copy."""

from gradefit.exercises import live_progress, live_self_checks, show_figure, slider

self_check, answered = live_self_checks("hw6")
progress = live_progress("hw6")
