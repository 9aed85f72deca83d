"""Every kind of result shows itself. The measurements are simulated."""

import pytest

import scalewatch
from scalewatch import whatif
from tests.api.databases import default_database
from tests.support import records


def test_results_have_a_chart_a_short_text_and_a_page():
    database = default_database()
    labels = [{"service": "<i>svc</i>", "version": version} for version in "12"]
    database.import_file(records.table(records.rows(labels[0]) + records.rows(labels[1], alpha=0.2)))
    lists = [database.fits(), database.size(deadline=50), database.drift(), database.compare(), database.explain()]
    for result in (*lists, *(each[0] for each in lists), scalewatch.fit([1, 2], [9, 5]), whatif.stage(0.3, 4)):
        assert result.plot().to_dict()["vconcat"]
        assert 20 < len(repr(result)) < 400
        assert "\n" not in repr(result)
        assert "<strong>" in result._repr_html_()
        assert "<i>" not in result._repr_html_()
    assert [len(each.trials()) for each in (lists[0], lists[0][0], lists[1], lists[3][0])] == [24, 12, 12, 24]
    assert list(lists[0].trials()) == ["service", "experiment", "version", "workers", "seconds", "outlier"]
    with pytest.raises(scalewatch.InputError, match="nothing to plot"):
        scalewatch.Results().plot()
