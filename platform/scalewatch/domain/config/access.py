"""Who may read the dashboard, and who may change what it shows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from scalewatch.domain.errors import InputError, excerpt, suggest

# The dashboard's server gets its settings in these variables.
ACCESS_VARIABLE = "SCALEWATCH_DASHBOARD_ACCESS"
CHANGES_VARIABLE = "SCALEWATCH_DASHBOARD_CHANGES"

_ENTRY = re.compile(r"\*|group:.+|(\*|[^@*\s]+)@[^@*\s]+")
_LISTS = ("read", "change")


@dataclass(frozen=True)
class Person:
    """Somebody who has signed in."""

    email: str | None
    """None where the provider gives none, or says that it is not verified."""
    groups: tuple[str, ...]
    name: str
    """Under which their decisions are stored."""

    @classmethod
    def from_claims(cls, claims: Mapping[str, Any]) -> "Person":
        is_verified = str(claims.get("email_verified", True)).lower() == "true"
        email = str(claims["email"]) if claims.get("email") and is_verified else None
        groups = claims.get("groups")
        groups = [groups] if isinstance(groups, str) else groups or []
        return cls(email, tuple(map(str, groups)), email or str(claims.get("sub")))

    def is_among(self, entries: frozenset[str]) -> bool:
        names = {"*", *(f"group:{group}" for group in self.groups)}
        if self.email and "@" in self.email:
            names |= {self.email.lower(), f"*@{self.email.rpartition('@')[2].lower()}"}
        return not names.isdisjoint(entries)


@dataclass(frozen=True)
class Access:
    read: frozenset[str]
    change: frozenset[str]

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> "Access":
        for key in table:
            if key not in _LISTS:
                raise InputError(f"It has no key {excerpt(key)}. {suggest(key, _LISTS, 'keys')}")
        access = cls(*(_entries(key, table.get(key, [])) for key in _LISTS))
        if not (access.read or access.change):
            raise InputError('It lets nobody in. Write, for example, read = ["*@example.org"].')
        return access

    def may_read(self, person: Person) -> bool:
        return person.is_among(self.read | self.change)

    def may_change(self, person: Person) -> bool:
        return person.is_among(self.change)


def _entries(key: str, given: object) -> frozenset[str]:
    entries = [str(entry).strip() for entry in (given if isinstance(given, list) else [given])]
    for entry in entries:
        if not _ENTRY.fullmatch(entry):
            raise InputError(f"In {key}, {excerpt(entry)} is none of an email address, *@domain, group:name and *.")
    return frozenset(entry if entry.startswith("group:") else entry.lower() for entry in entries)
