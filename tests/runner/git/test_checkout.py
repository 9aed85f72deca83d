import pytest

from scalewatch import InputError
from scalewatch.readers.experiment import read_experiment
from scalewatch.runner.git.checkout import checked_out
from scalewatch.runner.git.repository import Repository
from tests.support.repositories import Repo

FUNCTION = 'service = "svc"\nworkers = [1]\n[workload]\nfunction = "job.py:run"\n'


def at(commit, repo, path="job.toml"):
    return checked_out(Repository.holding(repo.folder), commit, read_experiment(repo.folder / path))


def test_a_sparse_linked_worktree_with_hooks_gives_the_whole_commit_and_stays_as_it_was():
    library, repo = Repo("library"), Repo("repo")
    library.commit({"library.py": "old"})
    repo.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.folder, "vendor")
    old = repo.commit({"job.toml": FUNCTION, "job.py": "old", "far/away.py": "old"}, tag="v1")
    Repo("repo/vendor", create=False).commit({"library.py": "new"})
    repo.commit({"job.py": "new"})
    repo.git("worktree", "add", "--quiet", "../linked")
    linked = Repo("linked", create=False)
    linked.git("sparse-checkout", "set", "nothing")
    repo.git("config", "core.splitIndex", "true")
    for hook in ("post-checkout", "post-index-change"):
        repo.write({f".git/hooks/{hook}": f"#!/bin/sh\ntouch {repo.folder}/hooked\n"})
        (repo.folder / ".git/hooks" / hook).chmod(0o755)
    before = repo.fingerprint(), linked.fingerprint()
    with at(old, linked) as file:
        assert [(file.folder / name).read_text() for name in ("job.py", "far/away.py")] == ["old", "old"]
        assert Repo(file.folder, create=False).git("describe", "--dirty") == "v1"
    with at(old, repo) as file:
        assert (file.folder / "vendor/library.py").read_text() == "old"
    assert not file.folder.exists()
    assert (repo.fingerprint(), linked.fingerprint()) == before


def test_what_the_commit_lacks_is_todays_but_never_a_built_program():
    repo = Repo("repo")
    old = repo.commit({"service.py": "old", ".gitignore": "built\ndata/\n"})
    experiment = FUNCTION + 'include = ["../data"]\n[cluster]\nprepare = "sh build.sh ../built"\n'
    today = dict.fromkeys(
        ["bench/job.py", "bench/helper.py", "bench/build.sh", "data/rows", "built", "service.py"], "new"
    )
    repo.write({"bench/job.toml": experiment, **today})
    with at(old, repo, "bench/job.toml") as file:
        assert file.borrowed == ("bench/build.sh", "bench/helper.py", "bench/job.py", "data")
        assert [(file.folder / name).read_text() for name in ("../service.py", "../data/rows")] == ["old", "new"]


def test_paths_lead_into_the_commit_unless_they_leave_the_repository(tmp_path):
    repo = Repo("repo")
    commit = repo.commit({"job.toml": FUNCTION, "job.py": "", "../beside.py": ""})
    with at(commit, repo) as file:
        inside, outside = file.folder / "job.py", tmp_path / "beside.py"
        named = ["job.py", str(repo.folder / "job.py"), "../repo/job.py", "../beside.py"]
        assert [(file.folder / file.located(name)).resolve() for name in named] == [inside, inside, inside, outside]
        assert [file.located_word(word) for word in (*named, "/")] == [
            "job.py",
            *map(str, [inside, inside, outside]),
            "/",
        ]


def test_nothing_is_written_through_a_link_of_the_commit(tmp_path):
    repo = Repo("repo")
    (tmp_path / "elsewhere").mkdir()
    (repo.folder / "bench").symlink_to(tmp_path / "elsewhere")
    old = repo.commit()
    (repo.folder / "bench").unlink()
    repo.commit({"bench/job.toml": FUNCTION, "bench/job.py": ""})
    with pytest.raises(InputError, match="a link leads out"), at(old, repo, "bench/job.toml"):
        pass
    assert list((tmp_path / "elsewhere").iterdir()) == []
