"""The words that the overview and the terminal's summary share."""

from dataclasses import replace

import pytest

import scalewatch
from scalewatch import Estimate
from scalewatch.api.answers.drift import service_summaries
from scalewatch.domain.config.units import typed_number
from scalewatch.reports.overview import overview_table, summary_report
from scalewatch.reports.web import fleet
from tests.support.records import rows, table


def test_the_page_and_the_terminal_give_each_currency_its_own_cost():
    database = scalewatch.connect("overview.db")
    database.import_file(table(rows({"version": "1.0"}) + rows({"version": "1.1"}, alpha=0.3)))
    (summary,) = service_summaries(database.drift())
    summary = replace(summary, costs={"USD": Estimate(200, 190, 210), "EUR": Estimate(100, 90.5, 110)})

    expected = "100 (90.5 to 110) EUR and 200 (190 to 210) USD"
    _, terminal_table, _ = summary_report([summary]).parts
    assert all(amount in fleet.table([summary], lambda _: None) for amount in ("100 EUR", "200 USD"))
    assert [row[4:6] for row in overview_table([summary]).rows] == [["EUR", "100"], ["USD", "200"]]
    assert expected in terminal_table.rows[0]


@pytest.mark.parametrize(
    ("typed", "number"),
    [("8,000", 8000), ("8 000.5", 8000.5), ("2,5", 2.5), ("0,250", 0.25), ("1e3", 1000), ("-1", None), ("nan", None)],
)
def test_a_number_is_read_as_people_type_it(typed, number):
    assert typed_number(typed) == number
