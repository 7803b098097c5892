"""The names in a zip, which Windows writes in its own code page without saying which."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from zipfile import ZipInfo

DOS = "cp437"  # the zip format's default, in which any bytes can be read
_UTF8_NAME = 0x800  # an entry's flag
_BOX_DRAWING = re.compile("[\u2500-\u259f]")  # what DOS makes of most Chinese characters


def member_names(members: Sequence[ZipInfo], encoding: str) -> list[str]:
    """Each member's path. `encoding` is that of the class's Windows."""
    # Newer Pythons read a name's Unicode copy, where the zip has one.
    unsaid = {
        member: member.orig_filename.partition("\0")[0].encode(DOS)
        for member in members
        if not member.flag_bits & _UTF8_NAME
        and set(member.filename) <= {*member.orig_filename, "/"}
    }
    # Many tools write UTF-8 without the flag. A short GBK name, such as 郑伟, can pass for it too.
    is_utf8 = encoding == DOS or _decoded(b"/".join(unsaid.values()), "utf-8")
    order = ("utf-8", encoding, DOS) if is_utf8 else (encoding, "utf-8", DOS)
    names = (_decoded(unsaid[m], *order) if m in unsaid else m.filename for m in members)
    return [name.replace("\\", "/") for name in names]  # only now, as Big5's 許 ends in that byte


def why_garbled(names: Iterable[str]) -> str:
    """What to tell the instructor, if any of these was read in the wrong encoding."""
    if not (name := next(filter(_BOX_DRAWING.search, names), "")):
        return ""
    return (
        f"The name {name} is garbled, as the zip was probably made on Chinese Windows. Set "
        'c.Gradefit.zip_encoding to "gbk" (Simplified) or "cp950" (Traditional), and collect again.'
    )


def _decoded(name: bytes, *encodings: str) -> str:
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            return name.decode(encoding)
    return ""
