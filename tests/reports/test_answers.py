"""What `drift`, `compare`, `fits`, `size` and `explain` print."""

import math
import re

import pytest

from tests.support.records import curve, rows, table, trial


def headline(done):
    return done.out.splitlines()[0]


def screen_rows(done):
    return sum(max(1, math.ceil(len(line.rstrip()) / 100)) for line in done.out.splitlines())


def import_history(cli, alphas, **shape):
    table([row for n, alpha in enumerate(alphas) for row in rows({"version": f"1.{n}"}, alpha=alpha, seed=n, **shape)])
    cli("import", "measured.csv")


def test_drift_and_compare_give_one_answer(cli, measure):
    measure("1.0", alpha=0.05, noise=0.001)
    measure("1.1", alpha=0.15, noise=0.001)
    for done in (cli("drift"), cli("compare")):
        assert headline(done) == "svc: 1.1 scales worse than 1.0"
        assert re.search(r"At 8 workers +25\.6 s, was 16\.9 s: 52% slower \(", done.out)
        assert re.search(r"Serial share +15%, was [45]\.\d% \(alpha\)", done.out)
        assert not re.search("beta|peak|ceiling|series", done.out, re.I)
    assert "provisional" in cli("drift").out
    assert headline(cli("compare", "--gate", "--markdown", status=1)).endswith("than 1.0. The gate fails.")


def test_the_change_column_is_new_minus_old(cli, measure):
    measure("1.0", alpha=0.05)
    measure("1.1", alpha=0.15)
    cells = re.search(r"\| alpha \|(.*)\|", cli("compare", "--details", "--markdown").out)[1].split("|")
    old, new, change = (float(cell.split()[0]) for cell in cells)
    assert change == pytest.approx(new - old, abs=0.001)


@pytest.mark.parametrize("command", ["drift", "compare", "fits"])
def test_beta_shows_only_where_it_is_apart_from_zero(cli, measure, command):
    for service, beta in (("plain", 0), ("crowded", 0.01)):
        for version in ("1.0", "1.1"):
            measure(version, series={"service": service}, beta=beta, counts=(1, 2, 4, 8, 16))
    assert not re.search("beta|peak", cli(command, "plain", "--details").out, re.I)
    assert "peak (workers)" in cli(command, "crowded", "--details").out
    assert "peak" not in cli("size", "crowded").out.split("warning")[0].lower()


def test_a_hundred_releases_and_a_dozen_regressions_fit_a_screen(cli):
    import_history(cli, [0.02 * 1.3 ** (n // 8) for n in range(100)], counts=(1, 4, 16, 64), repeats=2)
    standing = {change["version"] for change in cli("drift", "--json").json[0]["changes"] if change["worse"]}
    assert len(standing) > 5
    drift = cli("drift")
    assert standing <= set(re.findall(r"1\.\d+", drift.out))
    for done in (drift, cli("compare", "--gate", "--allow-unknown"), cli("fits")):
        assert screen_rows(done) <= 24, done.out
    assert cli("fits").out.count("few-repeats") == 1
    assert re.search(r"^1\.50 ", cli("drift", "--details").out, re.M)


def test_warnings_without_room_are_still_named(cli, measure):
    for n in range(9):
        failed = [trial(8, 1, error="no")]
        measure(f"1.{n}", curve(beta=0.2, counts=(1, 2, 8), repeats=2, noise=0.3, seed=n) + failed)
    done = cli("fits")
    codes = {warning["code"] for fit in cli("fits", "--json").json for warning in fit["warnings"]}
    assert screen_rows(done) <= 24
    assert "More warnings" in done.out
    assert all(code in done.out for code in codes)


@pytest.mark.parametrize(
    ("sweeps", "answer"),
    [
        ([("1.0", {}), ("1.1", {})], "stable over 2 releases, up to 1.1"),
        ([("1.0", {})], "too little data to tell whether it changed"),
        ([("1.0", {}), ("1.1", {"t1": 150})], "1.1 is slower than 1.0"),
        ([("1.0", {}), ("1.1", {"alpha": 0.02})], "1.1 scales better than 1.0"),
        ([("1.0", {}), ("1.1", {"alpha": 0.2, "t1": 30})], "1.1 scales worse than 1.0, but is faster at every count"),
        ([("1.0", {})] * 3 + [("1.0", {"alpha": 0.2})] * 3, "1.0 scales worse than in its earlier sweeps"),
        ([("1.0", {}), ("1.1", {"t1": 200, "counts": (8,)})], "1.1 is slower than 1.0"),
        ([("1.0", {}), ("1.1", {"t1": 200, "counts": (16,)})], "1.1 is slower than 1.0 led to expect"),
        (
            [("1.0", {}), ("1.1", {}), ("1.2", {"alpha": 0.2}), ("1.3", {}), ("1.4", {})],
            "no regression stands after 5 releases, up to 1.4",
        ),
    ],
)
def test_the_answer_of_drift(cli, measure, sweeps, answer):
    for version, shape in sweeps:
        measure(version, **shape)
    assert headline(cli("drift")) == headline(cli("drift", "--details")) == f"svc: {answer}"


def test_a_creep_names_its_span(cli):
    import_history(cli, [0.05 + 0.004 * n for n in range(25)], noise=0.02)
    assert re.fullmatch(r"svc: scaling gradually got worse from 1\.\d to 1\.2\d", headline(cli("drift")))


def test_an_accepted_change_keeps_its_reason(cli, measure):
    measure("1.0")
    measure("1.1", alpha=0.2)
    cli("accept", "svc", "--version", "1.1", "--reason", "the audit")
    assert re.search("Accepted +got worse in 1.1: the audit", cli("drift").out)


def test_a_regression_on_a_branch_is_named(cli):
    releases = [("1.0.0", 0.05), ("2.0.0", 0.05), ("1.0.1", 0.2)]
    labelled = [({"version": v, "released": f"2026-01-0{n + 1}"}, alpha) for n, (v, alpha) in enumerate(releases)]
    table([row for labels, alpha in labelled for row in rows(labels, alpha=alpha)])
    cli("import", "measured.csv")
    done = cli("drift")
    assert headline(done) == "svc: stable over 2 releases, up to 2.0.0"
    assert re.search("On a branch +got worse in 1.0.1", done.out)
    assert headline(cli("fits")).startswith("svc: 2.0.0 runs")


def test_a_fleet_shows_only_the_worse_series(cli, measure):
    for service, alpha in (("calm", 0.1), ("hurt", 0.2)):
        measure("1.0", series={"service": service})
        measure("1.1", series={"service": service}, alpha=alpha)
    short = cli("drift").out
    assert short.index("1 of 2 services got worse") < short.index("hurt / job: 1.1 scales worse than 1.0")
    assert "calm / job: stable" not in short
    assert "calm / job: stable" in cli("drift", "--details").out


@pytest.mark.parametrize("command", ["drift", "fits", "size", "explain", "compare"])
@pytest.mark.parametrize("earlier", [[], ["0.8", "0.9"]], ids=["alone", "after others"])
@pytest.mark.parametrize("is_excluded", [True, False], ids=["excluded", "failed"])
def test_a_release_without_a_fit_is_told_once(cli, measure, command, earlier, is_excluded):
    for version in earlier:
        measure(version)
    measure("1.0", None if is_excluded else [trial(1, 1, error="no")])
    if is_excluded:
        cli("exclude", "svc", "--version", "1.0", "--reason", "a backup ran")
    told = "Every sweep of release 1.0 is excluded" if is_excluded else "Version 1.0 has no successful trial"
    assert cli(command).out.count(told) == 1
    done = cli(command, "--json")
    assert isinstance(done.json, list)
    assert (done.out + done.err).count(told) == 1
