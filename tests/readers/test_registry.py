from pathlib import Path
from types import SimpleNamespace

import pytest

import scalewatch
from scalewatch.readers import measurements
from scalewatch.readers.draft import SweepDraft
from scalewatch.readers.reader import MeasurementFile


@pytest.mark.parametrize(
    ("name", "content", "format_name"),
    [
        ("a.csv", b"PK\x03\x04\xff", "xlsx workbook"),
        ("a.XLSX", b"workers,seconds", "xlsx workbook"),
        ("a", b' {"results": []}', "hyperfine"),
        ("a", b'{"benchmarks": [], "context": {}}', "Google Benchmark"),
        ("a", b'{"benchmarks": []}', "pytest-benchmark"),
        ("a", b"goos: linux\rBenchmarkA-2 10 5 ns/op", "Go benchmark text"),
        ("a", b"workers,seconds", "a table"),
    ],
)
def test_the_content_chooses_the_reader(name, content, format_name):
    file = MeasurementFile(Path(name), content)
    assert next(reader.NAME for reader in measurements.READERS if reader.recognises(file)) == format_name


def test_a_new_format_needs_only_its_place_in_the_registry(monkeypatch):
    def read(file, collector):
        draft = collector.begin(SweepDraft(metric="time"))
        for workers, seconds in enumerate(file.data[1:], 1):
            collector.add(draft, f"byte {workers}", workers, seconds)
        return "a byte for each count"

    reader = SimpleNamespace(NAME="bytes", recognises=lambda file: file.data.startswith(b"\xff"), read=read)
    monkeypatch.setattr(measurements, "READERS", (reader, *measurements.READERS))
    Path("times.bin").write_bytes(bytes([255, 12, 6, 0, 3]))
    (fit,) = scalewatch.fit_file("times.bin", version="2")
    assert (fit.service, fit.version, [point.workers for point in fit.points]) == ("times", "2", [1, 2, 4])
    assert "byte 3 (the time is 0)" in fit.warnings[0].message
