"""Parsing a cell as Jupyter would read it: with magics, a leading indent or pasted prompts."""

import ast
import io
import re
import tokenize
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

# In a longer cell, working round broken lines would take too long.
MOST_CHARACTERS = 30_000

# These magics only measure or hide a body that is ordinary code.
_WRAPPER = re.compile(r"^[ \t]*%%(time|timeit|prun|capture)\b(.*)$", re.M)
_IPYTHON = re.compile(r"\A\s*^[ \t]+\S|^[ \t]*([%!?]|>>>|In \[)|=[ \t]*[%!]|\?[ \t]*$", re.M)
# A cell of one line needs no % before these.
_COMMAND = re.compile(
    r"\s*(?=(pip|conda|cd|ls|pwd|cat|mkdir|matplotlib|pylab|run|whos)( +[^=(\n].*)?\s*\Z)"
)
_BARE = ("ls", "pwd", "whos")
_CONTINUED_MAGIC = re.compile(r"^[ \t]*[%!](.*\\\n)+.*", re.M)


@lru_cache(maxsize=2048)
def as_python(source: str) -> str:
    """The cell in plain Python, with every line where it was. It may still not parse."""
    if (command := _COMMAND.match(source)) and (command[1] in _BARE or not _tree(source)):
        source = f"{command[0]}%{source[command.end() :]}"
    magics = 0 if _tree(source) else len(_IPYTHON.findall(source))
    if not magics or magics * len(source) > 100 * MOST_CHARACTERS:  # each is a pass over it
        return source
    from IPython.core.inputtransformer2 import TransformerManager

    code = _CONTINUED_MAGIC.sub(_on_one_line, _WRAPPER.sub("", source))
    blank = code[: len(code) - len(code.lstrip())].count("\n")  # which IPython drops
    try:
        with warnings.catch_warnings(action="ignore"):
            return "\n" * blank + str(TransformerManager().transform_cell(code))
    except Exception:  # its tokenizer fails in many ways on text that is not Python
        return code


def parse(source: str) -> ast.Module | None:
    """The cell's syntax tree, or None if it has an error. Callers share it, and leave it as is."""
    return _tree(as_python(source))


def parse_cell(source: str) -> list[ast.stmt]:
    """The cell's statements; none if it has an error."""
    tree = parse(source)
    return tree.body if tree else []


def new_tree(python: str) -> ast.Module:
    """A syntax tree of plain Python, which the caller may change. Raises SyntaxError."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(python)


def syntax_error(python: str) -> SyntaxError | None:
    """Why this plain Python cannot be run as a cell, or None if it can."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(python, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))
    return None


def comments_in(source: str) -> Iterator[tokenize.TokenInfo]:
    """The cell's comments, as far as its code can be read."""
    with suppress(tokenize.TokenError, SyntaxError, ValueError):
        tokens = tokenize.generate_tokens(io.StringIO(source).readline)
        yield from (token for token in tokens if token.type == tokenize.COMMENT)


def captured_as(source: str) -> str | None:
    """For a cell under `%%capture`, the name that gets its output, or ""; otherwise None."""
    header = _WRAPPER.search(source)
    if header is None or header[1] != "capture":
        return None
    return next((word for word in header[2].split() if word.isidentifier()), "")


def _on_one_line(magic: re.Match[str]) -> str:
    return magic[0].replace("\\\n", " ") + "\n" * magic[0].count("\n")


@lru_cache(maxsize=1024)
def _tree(python: str) -> ast.Module | None:
    try:
        return new_tree(python)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
