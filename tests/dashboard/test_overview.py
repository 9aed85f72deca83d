"""The words that the overview and the terminal's summary share."""

from dataclasses import replace

import scalewatch
from scalewatch import Estimate
from scalewatch.api.answers.drift import service_summaries
from scalewatch.reports.overview import attention, overview_table, summary_report
from tests.support.records import rows, table


def test_the_page_and_the_terminal_give_each_currency_its_own_cost():
    database = scalewatch.connect("overview.db")
    database.import_file(table(rows({"version": "1.0"}) + rows({"version": "1.1"}, alpha=0.3)))
    (summary,) = service_summaries(database.drift())
    summary = replace(summary, costs={"USD": Estimate(200, 190, 210), "EUR": Estimate(100, 90.5, 110)})

    expected = "100 (90.5 to 110) EUR and 200 (190 to 210) USD"
    (regression, cost), (_, terminal_table, terminal_lines) = attention(summary)[1], summary_report([summary]).parts
    assert cost == f"That costs {expected} a month."
    assert expected in overview_table([summary]).rows[0]
    assert expected in terminal_table.rows[0]
    assert terminal_lines == f"svc / {regression}"
