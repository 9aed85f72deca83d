"""The records that are stored as JSON, and the version of each one's form: its fields and their types.

Raise a form's version whenever those change, in the record or in any record within it.

- Fits and drift are derived again. Their form is part of the `method` column, so another form is rebuilt just as
  another method's result is.
- Trace summaries, origins, rooflines and offloads cannot be. Their JSON has the key "form", and `_upgraded`
  converts an old one.
"""

import json
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from types import GenericAlias
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import TypeAdapter

from scalewatch.domain.errors import DatabaseError

if TYPE_CHECKING:
    from scalewatch.domain.answers.drift import Drift
    from scalewatch.domain.answers.explanation import TraceSummary
    from scalewatch.domain.answers.fit import Fit
    from scalewatch.domain.answers.hardware import MeasuredOffload, Roofline
    from scalewatch.domain.answers.overview import SeriesSummary
    from scalewatch.domain.measured.recording import Origin

Record = TypeVar("Record")

# The form of a record that names none.
_FIRST_VERSION = 1
# A fit's `method` column is one integer: the method below this number, and the form in multiples of it.
_METHODS_PER_FORM = 1000


@dataclass(frozen=True)
class Form(Generic[Record]):
    """How one kind of record is stored."""

    name: str
    record_name: str
    """Its class within `scalewatch.domain`, which is imported only when it is needed."""
    version: int
    is_list: bool = False

    @property
    def record_type(self) -> Any:
        record = resolve_name(f"scalewatch.domain.{self.record_name}")
        return GenericAlias(list, record) if self.is_list else record

    @cached_property
    def adapter(self) -> TypeAdapter[Record]:
        return TypeAdapter(self.record_type)


class RebuiltForm(Form[Record]):
    """Of a record that is only read where its row's stamp is the current one."""

    def dump(self, record: Record) -> str:
        return self.adapter.dump_json(record).decode()

    def load(self, text: str) -> Record:
        return self.adapter.validate_json(text)


class LastingForm(Form[Record]):
    """Of a record that must stay readable for good."""

    def dump(self, record: Record) -> str:
        fields = json.loads(self.adapter.dump_json(record))
        return json.dumps({"form": self.version, **fields}, separators=(",", ":"))

    def load(self, text: str) -> Record:
        fields = json.loads(text)
        stored_version = fields.pop("form", _FIRST_VERSION)
        if stored_version != self.version:
            fields = self._upgraded(fields, stored_version)
        return self.adapter.validate_json(json.dumps(fields))

    def _upgraded(self, fields: dict[str, Any], stored_version: int) -> dict[str, Any]:
        """An old form's fields as the current form has them. Whoever raises a version overrides this."""
        raise DatabaseError(
            f"A stored {self.name} has the form {stored_version}, which this release cannot read. Upgrade scalewatch."
        )


class _TraceSummaryForm(LastingForm["TraceSummary"]):
    def _upgraded(self, fields: dict[str, Any], stored_version: int) -> dict[str, Any]:
        if stored_version < self.version:
            # The second form added `accounts`, and the third a finding's `source`. Both have a default.
            return fields
        return super()._upgraded(fields, stored_version)


FIT: "RebuiltForm[Fit]" = RebuiltForm("fit", "answers.fit:Fit", version=3)
DRIFTS: "RebuiltForm[list[Drift]]" = RebuiltForm("drifts", "answers.drift:Drift", version=6, is_list=True)
SERIES_SUMMARIES: "RebuiltForm[list[SeriesSummary]]" = RebuiltForm(
    "series summaries", "answers.overview:SeriesSummary", version=5, is_list=True
)
TRACE_SUMMARY: "LastingForm[TraceSummary]" = _TraceSummaryForm(
    "trace summary", "answers.explanation:TraceSummary", version=3
)
ROOFLINE: "LastingForm[Roofline]" = LastingForm("roofline", "answers.hardware:Roofline", version=1)
ORIGIN: "LastingForm[Origin]" = LastingForm("origin", "measured.recording:Origin", version=1)
OFFLOAD: "LastingForm[MeasuredOffload]" = LastingForm("offload", "answers.hardware:MeasuredOffload", version=1)


def fit_stamp(method: int) -> int:
    """What the `method` column of a current fit holds. In the first form that is the method alone."""
    return method + (FIT.version - _FIRST_VERSION) * _METHODS_PER_FORM


def drift_stamp(method: str) -> str:
    """What the `method` column of a current drift holds."""
    return f"{method} forms {DRIFTS.version} {SERIES_SUMMARIES.version}"
