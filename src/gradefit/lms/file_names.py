"""Names that every system can give a file, so that a course can move between them."""

import re

_FORBIDDEN = re.compile(r'[/\\:*?"<>|\x00-\x1f]|[. ]$')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)


def portable(name: str) -> str:
    """The name, changed only where Windows would refuse it or take it for a drive or a device."""
    return not_a_device(_FORBIDDEN.sub("_", name))


def not_a_device(name: str) -> str:
    return f"_{name}" if _DEVICE.fullmatch(name) else name
