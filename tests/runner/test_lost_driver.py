import logging

from scalewatch.domain.measured.trial import PlannedTrial, TrialKind
from scalewatch.readers.experiment import read_experiment
from scalewatch.runner.runner import Runner
from tests.support.commands import experiment

CODE = """
def run(trial):
    return 1
def clean(trial):
    print("cleaning", file=open("cleaned", "a"), flush=True)
    print(os.environ["MY_KEY"])
    os._exit(7)
"""


def test_a_teardown_that_kills_the_driver_is_logged_and_not_run_again(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("MY_KEY", "hunter22")
    caplog.set_level(logging.DEBUG, logger="scalewatch.runner")
    path = experiment(tmp_path, CODE, "workers = [1]", 'teardown = "job.py:clean"\npass_env = ["MY_KEY"]')
    with Runner(read_experiment(path)) as runner:
        runner.start()
        trial = runner.measure(PlannedTrial(TrialKind.TIMED, 1, 1, 1), "1", None)
        assert not runner.running
    assert trial.error.startswith("The teardown hook crashed: the driver exited with 7.")
    assert len((tmp_path / "cleaned").read_text().splitlines()) == 1
    events = [record.getMessage().split()[0] for record in caplog.records if record.levelno == logging.INFO]
    assert events == ["Started", "Opened", "Lost", "Closed"]
    assert "hunter22" not in caplog.text
