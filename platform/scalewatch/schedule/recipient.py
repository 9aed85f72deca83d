"""What every alert of an experiment has: its owner, and a link to its dashboard."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode

from scalewatch.domain.config.experiment import Experiment, Schedule
from scalewatch.domain.measured.scheduling import Alert


@dataclass(frozen=True)
class Recipient:
    dashboard: str
    owner: str | None = None

    @classmethod
    def of(cls, schedule: Schedule, experiment: Experiment | None) -> Self:
        """A file that is not valid has no experiment."""
        return cls(schedule.dashboard, experiment.owner if experiment else None)

    def link(self, page: str, **query: str) -> str:
        address = f"{self.dashboard.rstrip('/')}/{page}"
        return f"{address}?{urlencode(query)}" if query else address

    def alert(
        self,
        *,
        subject: str,
        title: str,
        lines: Iterable[str],
        link: str,
        version: str | None = None,
        environment: str | None = None,
    ) -> Alert:
        """The owner and the link are in its text too, for the addresses that take no fields."""
        body = "\n".join([*lines, *([f"Owner: {self.owner}"] if self.owner else []), link])
        return Alert(subject, title, body, owner=self.owner, version=version, link=link, environment=environment)
