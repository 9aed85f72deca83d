"""Keeping the values of environment variables out of what is stored or shown."""

import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Any
from urllib.parse import quote, quote_plus

from scalewatch.domain.errors import InputError

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SOUNDS_SECRET = re.compile(r"PASSW(OR)?D|SECRET|(^|_)TOKEN$|API_?KEY|ACCESS_KEY|PRIVATE_KEY", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"(://[^/\s:@]{0,256}:)[^\s/]{1,1024}@")
# Shorter values, such as the 1 of a switch, occur all over ordinary text.
_SHORTEST = 4
_SHORTEST_PART = 8


def masked(value: Any, key: str = "") -> Any:
    """Settings without the passwords and tokens that were written out in them."""
    if isinstance(value, dict):
        return {name: masked(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [masked(item, key) for item in value]
    if _is_written_out(key, value):
        return "***"
    return _URL_PASSWORD.sub(r"\1***@", value) if isinstance(value, str) else value


def _is_written_out(key: str, value: Any) -> bool:
    sounds_secret = _SOUNDS_SECRET.search(key.replace("-", "_").replace(".", "_"))
    return bool(sounds_secret) and isinstance(value, str) and not _VARIABLE.fullmatch(value)


class Secrets:
    """Expands `${NAME}`, and hides those values, the ones in `pass_env` and likely passwords."""

    def __init__(self, environment: Mapping[str, str], pass_env: Iterable[str] = ()) -> None:
        self._environment = environment
        patterns = list(pass_env)
        self._values: set[str] = set()
        self.passed = {name: environment[name] for name in environment if any(fnmatchcase(name, p) for p in patterns)}
        for name, value in environment.items():
            if _SOUNDS_SECRET.search(name) or name in self.passed:
                self._remember(value)

    def remember_in(self, value: Any, key: str = "") -> None:
        """Also hide what was written out in a table, under a key such as `token`."""
        if isinstance(value, dict | list):
            for name, item in value.items() if isinstance(value, dict) else ((key, item) for item in value):
                self.remember_in(item, name)
        elif _is_written_out(key, value):
            self._remember(value)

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
        for value in sorted(self._values, key=len, reverse=True):
            text = text.replace(value, "***")
        for value in self._values if cut else ():
            for start in range(len(text) - _SHORTEST_PART + 1):
                if value.startswith(text[start:]):
                    return self.hide(f"{text[:start]}***")
        return _URL_PASSWORD.sub(r"\1***@", text) if "://" in text else text

    def _value(self, name: str, key: str) -> str:
        if name not in self._environment:
            raise InputError(f"{key} uses ${{{name}}}, which is not set. Set that environment variable.")
        self._remember(self._environment[name])
        return self._environment[name]

    def _remember(self, value: str) -> None:
        # Output is hidden line by line, and tracebacks often show a value's repr or its form in a URL.
        data = value.encode(errors="replace")
        in_urls = (quote(data), quote(data, safe=""), quote_plus(data))
        forms = (
            value,
            value.lower(),
            value.upper(),
            repr(value)[1:-1],
            repr(data)[2:-1],
            *in_urls,
            *value.splitlines(),
        )
        self._values.update(form for form in forms if len(form) >= _SHORTEST)
