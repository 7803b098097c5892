"""Whom each personal link signs in. The gradebook holds a digest of its token, never the token."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import Column, MetaData, String, Table, select
from sqlalchemy.orm import Session

from gradefit.gradebook.database import STUDENT, read_rows, replace_rows

TOKEN = re.compile(r"gf[0-9a-f]{40}")  # no spreadsheet takes this for a number or a formula
_TABLE = Table(
    "gradefit_link",
    MetaData(),
    Column("digest", String(64), primary_key=True),
    Column("role", String(16), nullable=False),
    Column("name", String(128), nullable=False),
)


class Role(StrEnum):
    STUDENT = "student"
    MARKER = "marker"


@dataclass(frozen=True)
class Visitor:
    role: Role
    name: str  # a student's id, or a marker's name


def new_token(db: Session, visitor: Visitor) -> str:
    """One more token for this person, in the caller's transaction. Their others still hold."""
    token = f"gf{secrets.token_hex(20)}"
    replace_rows(db, _TABLE, [vars(visitor)], digest=_digest(token))
    return token


def withdraw_tokens(db: Session, visitor: Visitor) -> None:
    replace_rows(db, _TABLE, [], **vars(visitor))


def holder_of(db: Session, token: str) -> Visitor | None:
    """Who has this token. A student who was removed from the gradebook has none."""
    if not TOKEN.fullmatch(token):
        return None
    is_current = (_TABLE.c.role == Role.MARKER) | _TABLE.c.name.in_(select(STUDENT.c.id))
    rows = read_rows(db, _TABLE, is_current, digest=_digest(token))
    return Visitor(Role(rows[0].role), rows[0].name) if rows else None


def holders(db: Session) -> set[Visitor]:
    return {Visitor(Role(row.role), row.name) for row in read_rows(db, _TABLE)}


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()  # 160 random bits need no salt or stretching
