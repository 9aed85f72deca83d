"""The argument of a workload and its hooks."""

import importlib
from contextlib import suppress
from types import SimpleNamespace
from typing import Any


class Trial(SimpleNamespace):
    """What a workload and its hooks get."""

    @property
    def xp(self) -> Any:
        return importlib.import_module("cupy" if self.device == "gpu" else "numpy")

    def __reduce__(self) -> tuple[Any, ...]:
        """A task may close over the trial, though neither the client nor this class can go with it."""
        fields = {name: value for name, value in vars(self).items() if name != "client"}
        with suppress(ImportError):
            fields["xp"] = self.xp
        return SimpleNamespace, (), fields
