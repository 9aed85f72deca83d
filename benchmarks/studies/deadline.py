"""Size a workload for two deadlines from counts up to 4, verify the advice, and run it again."""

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

# The curve alone promises both. The host's CPUs allow only the first.
DEADLINES = (3.0, 2.0)
LATER_RUNS = 8


def plot(advice, later):
    runs = pd.DataFrame(
        [{"workers": point.workers, "value": value} for point in later.points for value in point.values]
    )
    crosses = alt.Chart(runs).mark_point(shape="cross", color="black", filled=True).encode(x="workers", y="value")
    subtitle = "Dots: the sweep. Dashes: the forecast. Crosses: the runs made afterwards."
    save([titled(forecast_chart(advice) + crosses, advice.service, subtitle)], PLOTS / "deadline.png")


if __name__ == "__main__":
    file = HERE / "deadline.toml"
    with tempfile.TemporaryDirectory() as folder:
        database = scalewatch.connect(f"{folder}/swept.db")
        (fit,) = database.run(file)
        advice = [database.size(deadline=deadline)[0] for deadline in DEADLINES]
        counts = sorted({8, *(each.workers_advised for each in advice if each.workers_advised)})
        (forecast,) = database.size(at=counts)
        verified = database.size(deadline=DEADLINES[0], verify=file)[0]
        counts = sorted({*counts, *([verified.verified.workers] if verified.verified else [])})
        (later,) = scalewatch.connect(f"{folder}/later.db").run(file, workers=counts, repeats=LATER_RUNS)
    for answer in (*advice, verified):
        print_report(sizing_report(answer))
    print("Swept:", *(f"{point.workers}: {point.typical.value:.2f} s" for point in fit.points))
    print("Forecast:", *(f"{each.workers}: {estimate_text(each.estimate)}" for each in forecast.forecasts))
    for point in later.points:
        met = [f"{sum(value <= deadline for value in point.values)} met {deadline:g} s" for deadline in DEADLINES]
        print(f"{point.workers} workers: {estimate_text(point.typical)}; of {LATER_RUNS} runs", *met)
    plot(advice[0], later)
