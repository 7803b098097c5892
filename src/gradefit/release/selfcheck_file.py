"""The stand-alone selfcheck.py of a release: the runtime as it is, and the cases as data."""

import json
from collections.abc import Iterable
from importlib.resources import files

from gradefit import selfcheck
from gradefit.exercises.declaration import Declaration
from gradefit.selfcheck import wording

_FILE = '''"""The self-checks of this assignment. Keep this file beside the notebook.

It is generated, and holds no solutions: only example calls, their results, and hints.
"""

import sys
from types import ModuleType

RUNTIME = {{
{runtime}
}}

SHEETS = {{
{sheets}
}}

TRANSLATIONS = {translations}

for _name, _source in RUNTIME.items():
    _name = f"{package}.{{_name}}"
    if _name not in sys.modules:
        sys.modules.setdefault("{package}", ModuleType("{package}"))
        _module = sys.modules[_name] = ModuleType(_name)
        _module.__package__ = "{package}"
        exec(compile(_source, f"<{{_name}}>", "exec"), vars(_module))

from {package}.figures import show_figure, slider
from {package}.fonts import allow_chinese, figure_text
from {package}.progress import progress_for
from {package}.self_checks import SelfChecks
from {package}.unpacking import unpack
from {package}.wording import translations

translations.update(TRANSLATIONS)
allow_chinese()
_checks = SelfChecks(lambda name: unpack(*SHEETS[name]))
self_check, answered = _checks.self_check, _checks.answered
progress = progress_for(_checks, SHEETS)
'''


def selfcheck_source(exercises: Iterable[Declaration]) -> str:
    sources = {n: (files(selfcheck) / f"{n}.py").read_text("utf-8") for n in selfcheck.MODULES}
    return _FILE.format(
        package=selfcheck.RELEASED_PACKAGE,
        translations=json.dumps(wording.translations, ensure_ascii=False, indent=0),
        runtime="\n".join(f'"{name}": {_quoted(text)},' for name, text in sources.items()),
        sheets="\n".join(
            f'"{each.name}": (\n{_quoted(each.packed.code)},\n{_quoted(each.packed.data)},\n),'
            for each in exercises
        ),
    )


def _quoted(text: str) -> str:
    """A literal that shows the text as it is, wherever Python allows that."""
    return repr(text) if "'''" in text or text.endswith(("'", "\\")) else f"r'''{text}'''"
