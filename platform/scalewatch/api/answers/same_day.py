"""Sets a series' changes beside those of the other services in its environment.

A service's drift is stored by itself, so this is added whenever one is read.
"""

from collections.abc import Callable
from functools import cache

from scalewatch.analysis.drift.same_day import Environment, may_be_the_machine, with_probable_machine
from scalewatch.analysis.drift.status import Record
from scalewatch.domain.answers.overview import SeriesSummary


class SameDay:
    """`summaries_in` gives, by name, all the series of the services that have one in an environment."""

    def __init__(self, summaries_in: Callable[[str], dict[str, list[SeriesSummary]]]) -> None:
        self._summaries_in = summaries_in
        self._environment = cache(self._read_environment)

    def flagged(self, record: Record, environment: str) -> Record:
        if not any(map(may_be_the_machine, record.changes)):
            return record
        return with_probable_machine(record, self._environment(environment))

    def _read_environment(self, name: str) -> Environment:
        return {
            service: [series for series in summaries if series.environment == name and not series.basis.is_muted]
            for service, summaries in self._summaries_in(name).items()
        }
