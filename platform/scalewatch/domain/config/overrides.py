"""What `set` gives a service or an experiment, and which of several values holds."""

from dataclasses import dataclass, field

from scalewatch.domain.config.experiment import Production


@dataclass(frozen=True)
class Override:
    """None is what was not set."""

    owner: str | None = None
    production: Production = field(default_factory=Production)

    def over(self, earlier: "Override") -> "Override":
        return Override(self.owner or earlier.owner, _laid_over(earlier.production, self.production))


@dataclass(frozen=True)
class Overrides:
    """Of one service. Key by key, an experiment's wins over the service's, and that over the experiment's file."""

    by_experiment: dict[str | None, Override] = field(default_factory=dict)
    """None stands for the whole service."""

    def of(self, experiment: str | None) -> Override:
        return self.by_experiment.get(experiment, Override())

    def owner(self, experiment: str | None, of_file: str | None) -> str | None:
        return self.of(experiment).owner or self.of(None).owner or of_file

    def production(self, experiment: str, of_file: Production) -> Production:
        own = self.of(experiment).production
        production = _laid_over(_laid_over(of_file, self.of(None).production), own)
        # A whole service's price is not meant for its GPUs, but one experiment's is for whatever it runs on.
        if own.cost_per_worker_hour is not None:
            return production.model_copy(update={"cost_per_gpu_worker_hour": None})
        return production


def _laid_over(lower: Production, upper: Production) -> Production:
    values = upper.model_dump(exclude_none=True)
    # A run's time holds only at the count that it was given for.
    if lower.workers and upper.workers not in (None, lower.workers):
        values.setdefault("run_time", None)
    return lower.model_copy(update=values)
