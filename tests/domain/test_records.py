import pytest

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.hardware import Hardware
from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.config.units import duration_seconds, parse_moment
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.series import Series
from scalewatch.domain.words import estimate_text, limit_text


def series(**changes):
    return Series(**{"service": "s", "experiment": "e", "environment": "x", "params": {"a": 1, "b": 2}, **changes})


def test_a_series_id_never_changes_between_releases():
    assert series(size=4096).id == "3afdabfd34a8"
    assert Hardware("local", "Chip", 8, 1, 1, None, "Linux").environment == "Chip, 8 cores, 1 thread per worker, local"


def test_spelling_does_not_split_a_series():
    assert series(size=4096.0, params={"b": 2, "a": 1}).id == series(size=4096).id


@pytest.mark.parametrize(
    "change",
    [{"size": 1}, {"mode": "weak"}, {"params": {}}, {"revision": 2}, {"environment": "y"}, {"experiment": "f"}],
)
def test_each_part_of_its_identity_does(change):
    assert series(**change).id != series().id


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("10m", 600), ("1h 30min", 5400), ("250 ms", 0.25), ("1:02:03.5", 3723.5), ("1e3s", 1000), ("2 Days", 172800)],
)
def test_durations(text, seconds):
    assert duration_seconds(text) == pytest.approx(seconds)


@pytest.mark.parametrize("text", ["", "10", "ten minutes", "-5s", "10 parsecs", "1:99:00", "5m3"])
def test_what_is_no_duration(text):
    assert duration_seconds(text) is None


def test_dates_are_iso_and_utc():
    assert parse_moment("2026-03-01T01:00+01:00", "x") == parse_moment("2026-03-01", "x")
    with pytest.raises(InputError, match="2026-01-02 or 2026-02-01"):
        parse_moment("01/02/2026", "--since")


def test_secrets_are_expanded_and_hidden():
    secrets = Secrets({"AWS_KEY": "k-12345", "DSN": "d-6789", "GH_TOKEN": "t-0000", "HOME": "/home"}, ["AWS_*"])
    assert secrets.expand({"a": ["x ${DSN}"]}, "params") == {"a": ["x d-6789"]}
    assert secrets.hide("k-12345 d-6789 t-0000 /home pg://u:p@ss@host/db") == "*** *** *** /home pg://u:***@host/db"
    long = Secrets({"A_TOKEN": "sk-secret/word-123"})
    assert (long.hide("?t=sk-secret%2Fword-123"), long.hide("fetch-sk-secret/w", cut=True)) == ("?t=***", "fetch-***")
    with pytest.raises(InputError, match=r"params\.a uses \$\{NONE\}"):
        secrets.expand({"a": "${NONE}"}, "params")


def test_estimates_say_what_is_not_known():
    assert estimate_text(Estimate(0.05, 0.04312, 0.06)) == "0.0500 (0.0431 to 0.0600)"
    assert estimate_text(Estimate(1234.5, None, None)) == "1,234 (no interval)"
    assert estimate_text(None) == "not determined"
    assert limit_text(Estimate(None, 30.0, None)) == "none seen (at least 30.0)"
