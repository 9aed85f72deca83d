import pytest
from hypothesis import given
from hypothesis import strategies as st

from scalewatch.domain.errors import InputError
from scalewatch.readers.experiment import read_experiment

WORKLOAD = '[workload]\nfunction = "job.py:run"\n'
LEAST = f'service = "etl"\nworkers = [4, 1]\n{WORKLOAD}'
COMMAND = LEAST.replace(WORKLOAD, "[workload]\ncommand = ")


@pytest.fixture
def read(tmp_path):
    (tmp_path / "job.py").touch()

    def read(text):
        (tmp_path / "nightly.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_experiment(tmp_path / "nightly.toml").experiment

    return read


def test_three_keys_are_enough(read):
    experiment = read(LEAST)
    assert (experiment.name, experiment.workers) == ("nightly", [1, 4])
    assert (experiment.repeats, experiment.warmup, experiment.timeout) == (5, 1, 600)


def test_a_file_saved_on_windows_is_the_same(read):
    assert read("\ufeff" + LEAST.replace("\n", "\r\n")) == read(LEAST)


def test_units_dates_and_every_table(read):
    experiment = read(
        f'timeout = "1h30m"\nversion = {{ package = "dask" }}\n{LEAST}params = {{ day = 2026-01-31 }}\n'
        '[cluster]\nthreads = 2\nmemory = "4GB"\n'
        '[schedule]\ncron = "0 2 * * *"\ntimezone = "Europe/Berlin"\nalerts = ["json://token@host"]\n'
        '[production]\nworkers = 24\nrun_time = "47m"\ncost_per_worker_hour = 1\n'
    )
    assert (experiment.timeout, experiment.cluster.memory, experiment.production.run_time) == (5400, 4e9, 2820)
    assert experiment.workload.params == {"day": "2026-01-31"}
    assert "token" not in experiment.model_dump_json() + repr(experiment)


def test_defaults_fill_what_the_file_leaves_out(read, tmp_path):
    (tmp_path / "defaults.toml").write_text('repeats = 9\nservice = "x"\n[workload]\nparams = { a = 1, b = 1 }')
    experiment = read(LEAST + "params = { b = 2 }")
    assert (experiment.service, experiment.repeats, experiment.workload.params) == ("etl", 9, {"a": 1, "b": 2})


@pytest.mark.parametrize(
    ("text", "expected_parts"),
    [
        ("repeets = 3\n" + LEAST, ["'repeets'", "'repeats'"]),
        (LEAST.replace("workers", "Workers"), ["'Workers'", "'workers'"]),
        (LEAST.replace("function", "fuction"), ["'workload.fuction'", "'function'"]),
        (LEAST + "[clustr]", ["'clustr'", "'cluster'"]),
        (LEAST + "repeats = 3", ["repeats belongs at the top"]),
        ("threads = 2\n" + LEAST, ["threads belongs under [cluster]"]),
        ('repeats = "3"\n' + LEAST, ["repeats must be a whole number, not '3'"]),
        ("repeats = true\n" + LEAST, ["repeats must be a whole number"]),
        ('mode = "stong"\n' + LEAST, ["mode must be 'strong' or 'weak'"]),
        ("version = 1.10\n" + LEAST, ["version must be in quotes"]),
        ('version = { comand = "x" }\n' + LEAST, ["'version.comand'", "'command'"]),
        ('timeout = "soon"\n' + LEAST, ["timeout must be a duration"]),
        ("size = nan\n" + LEAST, ["size must be a finite number"]),
        (LEAST.replace("[4, 1]", "[1, 2.5]"), ["each entry of workers must be a whole number"]),
        (LEAST.replace("[4, 1]", "[0]"), ["each entry of workers", "1"]),
        (LEAST.replace("[4, 1]", "[10000001]"), ["10000000"]),
        (LEAST.replace("[4, 1]", "[]"), ["workers is empty"]),
        (LEAST.replace("[4, 1]", "[2, 2]"), ["twice"]),
        (LEAST.replace("etl", "e" * 201), ["service is longer than the limit of 200"]),
        (LEAST.replace(WORKLOAD, ""), ["workload is missing"]),
        (LEAST.replace("job.py:run", "job.py"), ["workload.function must name a function"]),
        (LEAST.replace("job.py", "jbo.py"), ["workload.function names jbo.py", "'job.py'"]),
        (LEAST + 'include = ["lib/"]', ["workload.include names lib/"]),
        (LEAST + "params = { a = [inf] }", ["workload.params may not hold nan or inf"]),
        (LEAST + '[schedule]\ncron = "daily"', ["schedule.cron"]),
        (LEAST + '[schedule]\ntimezone = "Europe/Berln"', ["'Europe/Berlin'"]),
        (LEAST + 'command = "x {workers}"', ["either function"]),
        (LEAST + 'setup = "make data"', ["workload.setup must name a function"]),
        (COMMAND + '"x {wokers}"', ["has {wokers}"]),
        (COMMAND + '"x\xa0{workers}"', ["no-break space"]),
        (COMMAND + '"x"', ["no {workers}"]),
        (COMMAND + '"x {workers} {size}"', ["size is missing"]),
        (COMMAND + '"x {workers}"\nmetric = { kind = "time", pattern = "a" }', ["one group"]),
        (COMMAND + '"x {workers}"\nmetric = { kind = "time", patern = "(a)" }', ["'pattern'"]),
        (LEAST + '[cluster]\naddress = "a:1"\nclass = "a.B"', ["both address and class"]),
        (LEAST + '[cluster]\naddress = "a:1"\nthreads = 2', ["only a local cluster"]),
        (LEAST + '[cluster]\nclas = "a.B"', ["'class'"]),
        ("service = ", ["not valid TOML"]),
        pytest.param(LEAST.encode("utf-16"), ["Save it as UTF-8"], id="utf-16"),
        pytest.param(LEAST + "#" * 1_000_000, ["limit of 1 MB"], id="large"),
    ],
)
def test_a_mistake_is_named_with_its_way_out(read, text, expected_parts):
    with pytest.raises(InputError) as raised:
        read(text)
    assert all(part in str(raised.value) for part in expected_parts), raised.value


@given(
    key=st.sampled_from(["name", "size", "timeout", "version", "mode", "cluster", "cluster.memory", "production.size"]),
    value=st.sampled_from(["-1", "0", "1e400", "9" * 400, '""', '"\\u0000"', "[]", "[[1]]", "{ a = 1 }", "2026-01-01"]),
)
def test_a_bad_value_is_never_a_crash(read, key, value):
    with pytest.raises(InputError, match=key.partition(".")[0]):
        read(f"{key} = {value}\n{LEAST}")
