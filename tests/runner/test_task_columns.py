"""`Tasks` declares a task's columns. The probe and the SQL table cannot derive theirs, so they are held to it here."""

import numpy as np

from scalewatch.domain.measured.trace import TASK_ARRAYS
from scalewatch.probe.messages.readings import TaskRow as CapturedRow
from scalewatch.store.measurements.traces import TASK_COLUMNS
from scalewatch.store.tables import TaskRow, table

PYTHON_TYPES = {name: type(np.zeros(1, kind.dtype).item()) for name, kind in TASK_ARRAYS.items()}


def test_the_probe_captures_every_column():
    assert CapturedRow.__annotations__ == {**PYTHON_TYPES, "dependency_count": int}


def test_the_table_stores_every_column():
    columns = table(TaskRow).columns
    assert set(columns.keys()) == set(TASK_COLUMNS)
    array_columns = TASK_COLUMNS[-len(TASK_ARRAYS) :]
    assert [columns[name].type.python_type for name in array_columns] == list(PYTHON_TYPES.values())
