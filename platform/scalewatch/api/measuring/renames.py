"""An experiment file whose service has been renamed since, or has settings in the database."""

from collections.abc import Callable
from dataclasses import replace

from scalewatch.api.measuring.request import RunRequest
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.warning import CodedWarning, renamed_warning
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.settings import experiment_in_force


def in_force(store: Store, experiment: Experiment) -> Experiment:
    """As the file has it, where there is no database yet."""
    if not store.is_current():
        return experiment
    with store.reading() as transaction:
        return experiment_in_force(transaction, experiment)


def under_current_name(
    store: Store, request: RunRequest, report: Callable[[Progress], None] | None = None
) -> tuple[RunRequest, tuple[CodedWarning, ...]]:
    """The request for the service as it is called today, and a warning where its file calls it otherwise.

    Give `report` where the result has no place for the warning.
    """
    file, _ = request.read()
    old, new = file.experiment.service, in_force(store, file.experiment).service
    if old == new:
        return request, ()
    warning = renamed_warning(old, new)
    if report:
        report(Progress.note(f"warning {warning.code}: {warning.message} {warning.remedy}"))
    if request.given:
        renamed_file = replace(file, experiment=file.experiment.model_copy(update={"service": new}))
        return replace(request, given=renamed_file), (warning,)
    return replace(request, other_keys={**request.other_keys, "service": new}), (warning,)
