"""Size a workload for a deadline from counts up to 4, then run the advised counts."""

import tempfile

import altair as alt
import pandas as pd

import scalewatch
from benchmarks.studies import HERE, PLOTS
from scalewatch.charts.files import save, titled
from scalewatch.charts.forecast import forecast_chart
from scalewatch.cli.terminal import print_report
from scalewatch.domain.words import estimate_text
from scalewatch.reports.sizing import sizing_report

DEADLINE = 2.0


def plot(advice, after):
    runs = pd.DataFrame(
        [{"workers": point.workers, "value": value} for point in after.points for value in point.values]
    )
    crosses = alt.Chart(runs).mark_point(shape="cross", color="black", filled=True).encode(x="workers", y="value")
    subtitle = "Dots: the sweep. Dashes: the forecast. Crosses: the runs made afterwards."
    save([titled(forecast_chart(advice) + crosses, advice.service, subtitle)], PLOTS / "deadline.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = scalewatch.connect(f"{folder}/before.db")
        database.run(HERE / "deadline.toml")
        (advice,) = database.size(deadline=DEADLINE)
        print_report(sizing_report(advice))
        counts = sorted({advice.workers, advice.workers_cautious} - {None})
        forecasts = {forecast.workers: forecast for forecast in database.size(at=counts)[0].forecasts}
        (after,) = scalewatch.connect(f"{folder}/after.db").run(HERE / "deadline.toml", workers=counts, repeats=8)
    for point in after.points:
        forecast, runs = forecasts[point.workers], len(point.values)
        inside = sum(forecast.low <= value <= forecast.high for value in point.values)
        met = sum(value <= DEADLINE for value in point.values)
        cells = (
            estimate_text(forecast.estimate),
            estimate_text(point.typical),
            f"{inside} of {runs}",
            f"{met} of {runs}",
        )
        print("|", " | ".join((str(point.workers), *cells)), "|")
    print("Warnings of those runs:", *(warning.code for warning in after.warnings))
    plot(advice, after)
