"""A recording as a file of scalewatch's own."""

import json
import zipfile
from pathlib import Path

from pydantic import TypeAdapter

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.recording import Recording
from scalewatch.domain.measured.recording_file import ARRAYS, FORMAT, HEADER, KEYS, Header


def write_recording(recording: Recording, path: Path) -> None:
    """The file appears only once it is whole."""
    tasks = recording.trace.tasks
    assert tasks is not None
    fields = {name: value for name, value in vars(recording).items() if name != "trace"}
    header = Header(format=FORMAT, groups=tuple(group.name for group in recording.trace.groups), **fields)
    unfinished = path.with_name(f".{path.name}.unfinished")
    try:
        with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(HEADER, TypeAdapter(Header).dump_json(header))
            archive.writestr(KEYS, json.dumps(tasks.keys))
            for name, dtype in ARRAYS.items():
                archive.writestr(name, getattr(tasks, name).astype(dtype).tobytes())
        unfinished.replace(path)
    except OSError as error:
        unfinished.unlink(missing_ok=True)
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
