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


class Secrets:
    """Expands `${NAME}`, and hides those values, the ones in `pass_env` and likely passwords."""

    def __init__(self, environment: Mapping[str, str], pass_env: Iterable[str] = ()) -> None:
        self._environment = environment
        patterns = list(pass_env)
        self._values: set[str] = set()
        for name, value in environment.items():
            if _SOUNDS_SECRET.search(name) or any(fnmatchcase(name, pattern) for pattern in patterns):
                self._remember(value)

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
        forms = (value, repr(value)[1:-1], repr(data)[2:-1], *in_urls, *value.splitlines())
        self._values.update(form for form in forms if len(form) >= _SHORTEST)
