"""Handing the stored trials to a writer."""

from typing import TextIO

from scalewatch.domain.answers.selection import Selection
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.transfer import stored_metrics, stored_sweeps
from scalewatch.writers.trials import write_trials_csv, write_trials_json


def export(store: Store, selection: Selection, file: TextIO, as_json: bool = False) -> None:
    with store.reading() as transaction:
        # This also refuses an unknown name before anything is written.
        metrics = stored_metrics(transaction, selection)
        sweeps = stored_sweeps(transaction, selection)
        if as_json:
            write_trials_json(sweeps, file)
        else:
            write_trials_csv(sweeps, metrics, file)
