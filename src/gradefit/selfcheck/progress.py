"""The list of what is passing, failing and blank, for the end of a notebook."""

import sys
from collections.abc import Callable, Collection
from contextlib import redirect_stdout
from io import StringIO

from ..runtime.wording import listed, tr
from .figures import running_shell
from .self_checks import SelfChecks


def progress_for(checks: SelfChecks, names: Collection[str]) -> Callable[[], None]:
    def progress() -> None:
        """Run every self-check again, and list the results."""
        if getattr(running_shell(), "is_grading", False):
            return  # the verdicts say more
        namespace = sys._getframe(1).f_globals
        in_order = [name for name in namespace if name in names]
        passing, failing, blank = [], [], []
        for name in dict.fromkeys([*in_order, *names]):
            with redirect_stdout(StringIO()):
                finding = checks.examine(name, namespace)
            if not finding.attempted:
                blank.append(name)
            elif finding.problem:
                failing.append(name)
            else:
                passing.append(name)
        print(tr("Passing ({count}): {names}", count=len(passing), names=listed(passing) or "-"))
        print(tr("Failing ({count}): {names}", count=len(failing), names=listed(failing) or "-"))
        print(tr("Blank ({count}): {names}", count=len(blank), names=listed(blank) or "-"))
        print(tr("Written answers are not in this list. Check that you have typed each one."))

    return progress
