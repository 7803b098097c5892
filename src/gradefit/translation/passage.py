"""The unit of translation."""

from collections.abc import Callable
from dataclasses import dataclass

# The context of a string that the code may rely on, and which may therefore have to stay English.
MAYBE_CODE = "maybe code"


@dataclass(frozen=True)
class Passage:
    english: str
    kind: str  # markdown, docstring, comment, label, hint and so on
    place: str  # its cell or its file
    context: str = ""
    plural: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return self.context, self.english


# Gives a passage's translation, or its English.
Translator = Callable[[Passage], str]
