import asyncio

from scalewatch.analysis.fitting.samples import median_of_nine
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.probe.worker import roofs


def test_a_slow_spell_widens_a_roofs_interval_and_leaves_its_value(monkeypatch):
    rates = iter([30.0, 30.0])
    monkeypatch.setattr(roofs, "_of_cores", lambda _: {"float64": [next(rates, 40.0)] * 3})
    measured = asyncio.run(roofs.of_cpu())
    medians = [median_of_nine(samples["float64"]) for samples in (measured.core, measured.host)]
    assert medians == [Estimate(40, 30, 40)] * 2
