"""The log. It is silent until a command, or the program that imports scalewatch, gives it a handler."""

import logging
import os
import sys
import time
from typing import TextIO

from scalewatch.domain.config.secrets import Secrets

_PACKAGE = logging.getLogger("scalewatch")
_PACKAGE.addHandler(logging.NullHandler())


def logger_for(module: str) -> logging.Logger:
    """A module's logger, whose records are safe for any handler. A logger's filters are not inherited."""
    logger = logging.getLogger(module)
    logger.addFilter(_make_safe)
    return logger


def _make_safe(record: logging.LogRecord) -> bool:
    """Hide likely passwords, and escape line breaks and terminal codes, with which a name could forge a line."""
    message = Secrets(os.environ).hide(record.getMessage())
    record.msg = "".join(character if character.isprintable() else ascii(character)[1:-1] for character in message)
    record.args = None
    return True


class _StandardErrorHandler(logging.StreamHandler[TextIO]):
    def __init__(self) -> None:
        super().__init__()
        formatter = logging.Formatter("%(asctime)s %(levelname)s [%(process)d] %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        formatter.converter = time.gmtime
        self.setFormatter(formatter)

    def emit(self, record: logging.LogRecord) -> None:
        # A progress bar replaces sys.stderr while it is shown, so as to print lines above itself.
        self.stream = sys.stderr
        super().emit(record)


_HANDLER = _StandardErrorHandler()


def show_log(level: int) -> None:
    """On standard error, and for scalewatch's loggers only. Of several calls, the lowest level holds."""
    _PACKAGE.addHandler(_HANDLER)
    _PACKAGE.setLevel(min(level, _PACKAGE.getEffectiveLevel()))


def hide_log() -> None:
    _PACKAGE.removeHandler(_HANDLER)
    _PACKAGE.setLevel(logging.NOTSET)
