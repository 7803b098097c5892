"""The self-checks that students run. Like `runtime`, this code is released unchanged."""

# All that the released selfcheck.py carries, in an order in which it can be loaded.
MODULES = (
    "runtime.wording",
    "runtime.containers",
    "runtime.values",
    "runtime.source_locations",
    "runtime.failures",
    "runtime.watching",
    "runtime.required_calls",
    "runtime.calling",
    "runtime.plain_data",
    "runtime.sheet",
    "runtime.error_hints",
    "runtime.diagnosis",
    "runtime.signs",
    "selfcheck.figures",
    "selfcheck.fonts",
    "selfcheck.sealed",
    "selfcheck.self_checks",
)
RELEASED_PACKAGE = "_selfcheck"  # in selfcheck.py, what stands for `gradefit` in their names
