"""On real runs of the gallery, is the top finding the planted pattern, and does its fix help?"""

import tempfile
from pathlib import Path

import scalewatch
from benchmarks.figure import Figure
from scalewatch.api.bundled import bundled

PATTERNS = ("shared-resource", "start-up", "lock", "coordinator", "fan-in", "stage-barrier")


def measure():
    for repeat in (1, 2, 3):
        top_patterns, helped = [], []
        with tempfile.TemporaryDirectory() as folder:
            database = scalewatch.connect(Path(folder) / "gallery.db")
            for pattern in PATTERNS:
                before, after = database.run(bundled(pattern.replace("-", "_")), version=["before", "after"], repeats=1)
                top_patterns.append(database.explain(pattern, version="before")[0].findings[0].pattern)
                helped.append(after.amdahl.alpha.value < before.amdahl.alpha.value)
        wrong = [f"{planted} as {top}" for planted, top in zip(PATTERNS, top_patterns, strict=True) if planted != top]
        yield Figure(
            f"The gallery on real workers, repeat {repeat}",
            f"{6 - len(wrong)} of 6 found; {sum(helped)} fixes lower Amdahl's alpha",
            ", ".join(wrong),
            "6; 6",
            not wrong and all(helped),
        )
