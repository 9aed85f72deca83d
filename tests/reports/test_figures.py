import pytest

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.words import share_estimate_text
from scalewatch.reports.figures import command_text, cost_figures, time_change_text, value_pair
from scalewatch.reports.markdown import as_markdown
from scalewatch.reports.report import Figures, Report
from tests.support.records import sweep

TIMED = sweep().series
THROUGHPUT = sweep(metric="throughput", unit="rows/s").series


@pytest.mark.parametrize(
    ("change", "series", "text"),
    [
        (Estimate(0.67, 0.58, 0.76), TIMED, "67% slower (58% to 76%)"),
        (Estimate(-0.2, -0.25, -0.15), TIMED, "20% less time (15% to 25%)"),
        (Estimate(-0.02, -0.05, 0.01), TIMED, "2.0% less time (-1.0% to 5.0%)"),
        (Estimate(0.5, None, None), TIMED, "50% slower (no interval)"),
        (Estimate(0.5, 0.4, 0.6), THROUGHPUT, "50% more time per unit (40% to 60%)"),
    ],
)
def test_the_word_for_a_change_follows_its_sign(change, series, text):
    assert time_change_text(change, series) == text


@pytest.mark.parametrize(
    ("cost", "figure"),
    [
        (Estimate(290, 270, 310), ("Costs", "about 290 EUR a month more")),
        (Estimate(-265, -300, -200), ("Saves", "about 265 EUR a month")),
        (Estimate(-120, -400, 150), ("Saves", "120 (-150 to 400) EUR a month")),
    ],
)
def test_money_follows_its_sign_and_shows_an_interval_that_holds_nothing(cost, figure):
    assert cost_figures(cost, "EUR", details=False) == [figure]


def test_two_times_share_their_unit():
    assert value_pair(170, 110, TIMED) == ("170 s", "110 s")
    assert value_pair(1.12, 0.67, TIMED) == ("1.12 s", "0.670 s")


def test_a_narrow_interval_keeps_its_ends_apart():
    assert share_estimate_text(Estimate(0.14, 0.138, 0.142)) == "14.0% (13.8% to 14.2%)"


def test_a_next_step_is_safe_to_paste():
    series = sweep(service="a; b").series
    assert command_text("drift", series, False, "--details") == "scalewatch drift 'a; b' --details"


def test_figures_stay_text_in_markdown():
    report = Report("", "", ["<b>svc</b>: worse", Figures.of([("Accepted", "*so*\n# it is")])])
    assert as_markdown(report) == "### &lt;b&gt;svc&lt;/b&gt;: worse\n\n- **Accepted:** \\*so\\* \\# it is\n"
