"""Choosing and running the statements of a source notebook that an exercise needs."""

import ast
import linecache
import re
import shutil
import sys
import tempfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from nbformat import NotebookNode

from gradefit.errors import GradefitError
from gradefit.names import TESTS_PACKAGE
from gradefit.notebooks import cells
from gradefit.notebooks.markup import fault, is_exercise_cell, place_of
from gradefit.notebooks.parsing import as_python
from gradefit.notebooks.statements import Statement, split
from gradefit.notebooks.syntax import DEFINITIONS, called_name, used_names
from gradefit.runtime.calling import quietly

GENERATORS = ("default_rng", "RandomState", "Random", "Generator")
# Functions of SciPy, pandas and scikit-learn that draw from `np.random` unless told otherwise.
LIBRARY_DRAWS = (
    r"\.rvs|\.sample|train_test_split|make_(blobs|circles|classification|moons|regression)"
)
_SHARED_GENERATOR = re.compile(rf"\brandom\.(?!{'|'.join(GENERATORS)})|(\bseed|{LIBRARY_DRAWS})\(")
_WRITES = re.compile(r"\.(write\w*|to_csv|to_json|save|savetxt|savez|dump)\(")
_ALWAYS_NEEDED = re.compile(r"'writefile'|sys\.path|import \*")
_PLOTTING = {"plot", "hist", "boxplot", "plt", "sns"}
Namespace = dict[str, Any]


class Line(NamedTuple):
    """A statement of the notebook."""

    cell: NotebookNode
    statement: Statement
    is_hidden: bool

    @property
    def filename(self) -> str:
        return f"<{place_of(self.cell)}, {cells.grade_id(self.cell)}>"


def lines_of(cell: NotebookNode) -> Iterator[Line]:
    """A code cell's statements; none for an ordinary test, or a declared exercise's test."""
    if cell.cell_type != "code" or (cells.is_test(cell) and not is_exercise_cell(cell)):
        return
    for statement in split(cell.source):
        above = "\n".join(cell.source.split("\n")[: statement.line])
        is_hidden = above.count("BEGIN HIDDEN TESTS") > above.count("END HIDDEN TESTS")
        if statement.node and "HIDDEN TESTS" in statement.text:
            raise fault(
                cell, f"move the HIDDEN TESTS markers out of the block at line {statement.line}"
            )
        if statement.node and not re.match(r"(from|import) selfcheck\b", statement.python):
            yield Line(cell, statement, is_hidden)


def needed(lines: Sequence[Line], names: Iterable[str]) -> list[Line]:
    """The lines that give these names the values that they have after the last of them."""
    changes, in_functions = _changes([line.statement for line in lines]), set[str]()
    while True:
        wanted, found, chosen = set(names), set[str](), []
        for line, changed in zip(lines[::-1], changes[::-1], strict=True):
            each = line.statement
            if changed & (wanted | in_functions) or _ALWAYS_NEEDED.search(each.python):
                chosen.append(line)
                if isinstance(each.node, (ast.Assign, *DEFINITIONS)):
                    wanted -= each.binds
                wanted |= each.reads_now
                found |= each.reads_later | _shared_generator(each) | _texts(each)
        # A function reads its globals whenever it is called, so every binding of them counts.
        if found <= in_functions:
            return chosen[::-1]
        in_functions |= found


def reads(lines: Iterable[Line]) -> set[str]:
    return {n for _, each, _ in lines for n in each.reads | _shared_generator(each) | _texts(each)}


def _shared_generator(statement: Statement) -> set[str]:
    """The state of `random` and `np.random`, as if it were a variable."""
    return {"<random>"} if _SHARED_GENERATOR.search(statement.python) else set()


def _texts(statement: Statement) -> set[str]:
    """Its strings, in their quotes. One that names a file stands for that file."""
    constants = (node.value for node in statement.nodes if isinstance(node, ast.Constant))
    return {repr(value) for value in constants if isinstance(value, str)}


def _changes(statements: list[Statement]) -> list[set[str]]:
    """The names that each statement may change. To draw from a generator is to change it."""
    imported = {name for each in statements for name in each.imports}
    generators: set[str] = set()
    by_function: dict[str, set[str]] = {}
    changes = []
    for each in statements:
        changed = {*(each.reads & generators), *_shared_generator(each)}
        changed = changed.union(*(by_function.get(name, ()) for name in each.reads))
        if _WRITES.search(each.python):
            changed |= _texts(each) | used_names(a for call in each.calls for a in call.args[:1])
        if isinstance(each.node, DEFINITIONS):
            by_function[each.node.name] = changed | (each.changes_later - imported)
            changed = set()
        elif isinstance(each.node, ast.Assign) and called_name(each.node.value) in GENERATORS:
            generators |= each.binds
        elif each.mentions.isdisjoint(_PLOTTING):
            changed |= each.changes - imported
            own = [call for call in each.calls if called_name(call) in (*by_function, "shuffle")]
            changed |= used_names(a for call in own for a in call.args if type(a) is ast.Name)
        changes.append(changed | each.binds | each.stores_into)
    return changes


class Folder:
    """A copy of the assignment's folder, since the notebook's code may write files."""

    def __init__(self, source: Path) -> None:
        self.source, self._temporary = source, tempfile.TemporaryDirectory(prefix="gradefit-")
        self.path = Path(self._temporary.name, source.name)
        left_out = shutil.ignore_patterns("*.ipynb", ".*")
        shutil.copytree(source, self.path, ignore=left_out, copy_function=shutil.copyfile)
        self.path.chmod(0o700)

    def close(self) -> None:
        self._temporary.cleanup()

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Make its files and modules those at hand, as they are in Jupyter."""
        with chdir(self.path), importable(self.path):
            yield


@contextmanager
def importable(folder: Path) -> Iterator[None]:
    """Let code import the modules beside a notebook, and none from the working folder."""
    path, loaded = sys.path[:], set(sys.modules)
    sys.path[:] = [str(folder), *(entry for entry in path if Path(entry).is_absolute())]
    try:
        yield
    finally:
        sys.path[:] = path
        for name in sys.modules.keys() - loaded:  # another assignment may use the same name
            if str(getattr(sys.modules[name], "__file__", "")).startswith(str(folder)):
                del sys.modules[name]


def new_namespace() -> Namespace:
    """The names that Jupyter and selfcheck.py provide. Most magics do nothing here."""

    def line_magic(name: str, code: str) -> None:
        if name == "time":
            exec(code, names)

    def cell_magic(name: str, file: str, text: str) -> None:
        if name == "writefile":
            Path(file).write_text(text, "utf-8")

    shell = SimpleNamespace(run_line_magic=line_magic, run_cell_magic=cell_magic, system=str)
    names: Namespace = {"__name__": f"{TESTS_PACKAGE}.notebook", "get_ipython": lambda: shell}
    helpers = ("display", "answered", "show_figure", "slider", "figure_text")
    names.update(dict.fromkeys(helpers, lambda *args, **kwargs: True))
    return names


def run(line: Line, names: Namespace, set_in_tests: Collection[str]) -> None:
    """Run one statement. `set_in_tests`, the names that cells of calls set, explain a NameError."""
    cell, statement, _ = line
    if not cells.is_answer(cell):  # so a function's source can be released, but no solution's
        text = as_python(cell.source).splitlines(keepends=True)
        linecache.cache[line.filename] = (0, None, text, line.filename)
    code = "\n" * (statement.line - 1) + statement.python
    try:
        with quietly():
            exec(compile(code, line.filename, "exec", dont_inherit=True), names)
    except GradefitError:
        raise
    except (Exception, SystemExit) as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(".")
        if isinstance(error, NameError) and error.name in set_in_tests:
            cause += (
                f". Students never get the line that sets {error.name}: move it to a given cell"
            )
        raise fault(cell, f"line {statement.line} raised {cause}") from error
