"""Large libraries that students import unasked, and that a keeper can load once for them all."""

from collections.abc import Collection

Extras = tuple[str, ...]

# Few sets, since each judge may start a keeper for every one. The smallest that serves is used.
_SETS: tuple[Extras, ...] = (
    (),
    ("pandas",),
    (
        "pandas",
        "scipy.optimize",
        "scipy.stats",
        "seaborn",
        "sklearn",
        "sklearn.linear_model",
        "sklearn.metrics",
        "sklearn.model_selection",
        "sklearn.preprocessing",
    ),
)


def extras_for(imported: Collection[str], loaded: Collection[str]) -> Extras:
    """What to load ahead for a notebook with these imports, beyond what the zygote has."""
    wanted = _covering(imported) - _covering(loaded)
    return next(each for each in _SETS if wanted.issubset(each))


def _covering(modules: Collection[str]) -> set[str]:
    return {each for each in _SETS[-1] if any(f"{m}.".startswith(f"{each}.") for m in modules)}
