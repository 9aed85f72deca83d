import pytest

from scalewatch import InputError
from scalewatch.runner.git.repository import Repository
from tests.support.repositories import Repo


@pytest.fixture
def repo():
    return Repo("repo")


def test_the_path_follows_first_parents_also_from_a_good_commit_on_a_merged_branch(repo):
    root = repo.commit({"a": "1"})
    repo.git("switch", "--quiet", "--create", "side")
    on_side = repo.commit({"b": "1"})
    repo.commit({"b": "2"})
    repo.git("switch", "--quiet", "main")
    on_main = repo.commit({"a": "2"})
    repo.git("merge", "--quiet", "--no-edit", "side")
    merge, last = repo.git("rev-parse", "HEAD"), repo.commit()
    repository = Repository.holding(repo.folder)
    assert [commit.hash for commit in repository.path_between(root, "main")] == [root, on_main, merge, last]
    assert [commit.hash for commit in repository.path_between(on_side, "main")] == [on_side, merge, last]
    assert repository.changed_files(on_main, merge) == ["b"]


def test_a_subject_cannot_steer_a_terminal(repo):
    repo.commit(subject="Red \x1b[31m\x0cand \u2028more é")
    assert Repository.holding(repo.folder).commit("HEAD").subject == "Red \ufffd[31m\ufffdand \ufffdmore é"


@pytest.mark.parametrize(
    "ref",
    ["--all", "--output=made", "$(touch made)", "main; touch made", "^main", "main..main", "main:a", "", "a\0", "\n"],
)
def test_what_names_no_single_commit_is_refused_and_does_nothing(repo, ref):
    repo.commit({"a": "1"})
    before = repo.fingerprint()
    with pytest.raises(InputError, match="is no commit of the repository"):
        Repository.holding(repo.folder).commit(ref)
    assert repo.fingerprint() == before


def test_the_tree_is_dirty_with_a_changed_file_or_a_new_module_but_not_with_a_database(repo):
    repository = Repository.holding(repo.folder)
    assert repository.state() is None
    commit = repo.commit({"a": "1"})
    states = []
    for files in ({"scalewatch.db": ""}, {"new.py": ""}, {"new.py": None, "a": "2"}):
        repo.write(files)
        states.append(repository.state())
    assert [(state.hash, state.dirty) for state in states] == [(commit, False), (commit, True), (commit, True)]


def test_a_hooks_variables_do_not_lead_to_its_repository(repo, monkeypatch):
    commit, other = repo.commit({"a": "1"}), Repo("other")
    other.commit()
    monkeypatch.setenv("GIT_DIR", str(other.folder / ".git"))
    assert Repository.holding(repo.folder).commit("HEAD").hash == commit


def test_only_a_label_that_cannot_move_stands_for_a_commit(repo):
    repo.commit(tag="v1.0")
    commit = repo.commit(tag="v1.1")
    labels = ["v1.1", "1.1", commit[:8], f"v1.0-1-g{commit[:7]}", "v1.0", "main", "HEAD", "1234567"]
    assert [Repository.holding(repo.folder).label_names(label, commit) for label in labels] == [True] * 4 + [False] * 4
