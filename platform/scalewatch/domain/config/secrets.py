"""Keeping the values of environment variables out of what is stored or shown."""

import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Any
from urllib.parse import quote, quote_plus

from scalewatch.domain.errors import InputError

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SOUNDS_SECRET = re.compile(r"PASSW(OR)?D|SECRET|(^|_)TOKEN$|API_?KEY|ACCESS_KEY|PRIVATE_KEY", re.IGNORECASE)
# As the keys of settings. In the environment, PWD is the current folder.
_SHORT_FOR_PASSWORD = re.compile(r"(^|_)(PWD|PASSPHRASE)$|^DB_?PASS$", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"(://[^/\s:@]{0,256}:)[^\s/]{1,1024}@")
# As in `host=db password=...`, `...?password=...&`, `PGPASSWORD=...` and `Pwd=...;`. A short token is a count.
_ASSIGNED_PASSWORD = re.compile(
    r"""((?:passw(?:or)?d|(?<![a-z])pwd|(?:secret|api_?key|token)(?==\S{8}))=)"""
    r"""('[^']{0,1024}'|"[^"]{0,1024}"|[^\s&;'"]+)""",
    re.IGNORECASE,
)
# Shorter values, such as the 1 of a switch, occur all over ordinary text.
_SHORTEST_VALUE = 4
# The end of a text that was cut short counts as the start of a secret from this many characters on.
_SHORTEST_PART = 8
_MASK = "***"


def masked(value: Any, key: str = "") -> Any:
    """Settings without the passwords and tokens that were written out in them."""
    if isinstance(value, dict):
        return {name: masked(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [masked(item, key) for item in value]
    if _is_written_out(key, value):
        return _MASK
    return (
        _ASSIGNED_PASSWORD.sub(_masked_assignment, _without_url_passwords(value)) if isinstance(value, str) else value
    )


def without_secrets(value: Any, key: str = "") -> Any:
    """What is the same for two settings that differ only in passwords, or in the variables that hold those."""
    if isinstance(value, dict):
        return {name: without_secrets(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [without_secrets(item, key) for item in value]
    if _is_secret(key, value):
        return _MASK
    return _ASSIGNED_PASSWORD.sub(rf"\1{_MASK}", _without_url_passwords(value)) if isinstance(value, str) else value


def _masked_assignment(match: re.Match[str]) -> str:
    return match[0] if _VARIABLE.fullmatch(match[2]) else match[1] + _MASK


def _without_url_passwords(text: str) -> str:
    return _URL_PASSWORD.sub(rf"\1{_MASK}@", text)


def _is_secret(key: str, value: Any) -> bool:
    """A number under a key such as `secret_bits` or `passwords` is a parameter like any other."""
    key = key.replace("-", "_").replace(".", "_")
    if isinstance(value, str):
        return bool(_SOUNDS_SECRET.search(key) or _SHORT_FOR_PASSWORD.search(key))
    return type(value) is int and key.lower().endswith("password")


def _is_written_out(key: str, value: Any) -> bool:
    """Whether this is a secret itself, and not the `${NAME}` of one."""
    return _is_secret(key, value) and not _VARIABLE.fullmatch(str(value))


class Secrets:
    """Expands `${NAME}`, and hides those values, the ones in `pass_env` and likely passwords."""

    def __init__(self, environment: Mapping[str, str], pass_env: Iterable[str] = ()) -> None:
        self._environment = environment
        patterns = list(pass_env)
        self._values: set[str] = set()
        self.passed = {
            name: value
            for name, value in environment.items()
            if any(fnmatchcase(name, pattern) for pattern in patterns)
        }
        """The variables that `pass_env` hands on to the workers."""
        for name, value in environment.items():
            if _SOUNDS_SECRET.search(name) or name in self.passed:
                self._remember(value)

    def remember_in(self, value: Any, key: str = "") -> None:
        """Also hide what was written out in a table, under a key such as `token`."""
        if isinstance(value, dict):
            for name, item in value.items():
                self.remember_in(item, name)
        elif isinstance(value, list):
            for item in value:
                self.remember_in(item, key)
        elif _is_written_out(key, value):
            self._remember(str(value))
        elif isinstance(value, str):
            for match in _ASSIGNED_PASSWORD.finditer(value):
                if not _VARIABLE.fullmatch(match[2]):
                    self._remember(match[2].strip("'\""))

    def clean(self, text: str, cut: bool = False) -> str:
        """Without secrets, and without the characters that a database refuses."""
        return self.hide(text, cut).encode(errors="replace").decode().replace("\0", "?")

    def expand(self, value: Any, key: str) -> Any:
        """The value, with every variable in its texts replaced."""
        if isinstance(value, dict):
            return {name: self.expand(item, f"{key}.{name}") for name, item in value.items()}
        if isinstance(value, list):
            return [self.expand(item, key) for item in value]
        if isinstance(value, str):
            return _VARIABLE.sub(lambda match: self._value(match[1], key), value)
        return value

    def hide(self, text: str, cut: bool = False) -> str:
        """A text that was `cut` short may end in the first part of a value."""
        # Longest first, as one secret may hold another.
        for value in sorted(self._values, key=len, reverse=True):
            text = text.replace(value, _MASK)
        if cut and (start := self._start_of_cut_secret(text)) is not None:
            return self.hide(text[:start] + _MASK)
        return _without_url_passwords(text) if "://" in text else text

    def _start_of_cut_secret(self, text: str) -> int | None:
        for value in self._values:
            for start in range(len(text) - _SHORTEST_PART + 1):
                if value.startswith(text[start:]):
                    return start
        return None

    def _value(self, name: str, key: str) -> str:
        if name not in self._environment:
            raise InputError(f"{key} uses ${{{name}}}, which is not set. Set that environment variable.")
        self._remember(self._environment[name])
        return self._environment[name]

    def _remember(self, value: str) -> None:
        self._values.update(form for form in _forms_of(value) if len(form) >= _SHORTEST_VALUE)


def _forms_of(value: str) -> list[str]:
    """Output is hidden line by line, and tracebacks often show a value's repr or its form in a URL."""
    data = value.encode(errors="replace")
    in_any_case = [value, value.lower(), value.upper()]
    in_reprs = [repr(value)[1:-1], repr(data)[2:-1]]
    in_urls = [quote(data), quote(data, safe=""), quote_plus(data)]
    return [*in_any_case, *in_reprs, *in_urls, *value.splitlines()]
