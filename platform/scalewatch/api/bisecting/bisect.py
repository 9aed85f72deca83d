"""The loop of a bisection: ask the search for a step, take it, and store what it showed."""

import uuid
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from scalewatch.analysis.bisection.search import USUAL_PAIRS, Conclusion, Confirm, Measure, Search
from scalewatch.analysis.drift.comparison import DEFAULT_RULES
from scalewatch.api.bisecting.budget import Budget, BudgetSpentError
from scalewatch.api.bisecting.confirmation import Suspect, confirm, stored_comparison
from scalewatch.api.bisecting.span import Span
from scalewatch.api.bisecting.visit import Visitor
from scalewatch.api.measuring.host_turn import turn_on_host
from scalewatch.api.measuring.lease import HeldLease
from scalewatch.api.measuring.provenance import ONLY_TRACKED_FILES, note_borrowed
from scalewatch.api.measuring.renames import under_current_name
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.upgrade import prepare_for_writing
from scalewatch.domain.answers.bisection import Bisection, Outcome
from scalewatch.domain.errors import InputError, RunError
from scalewatch.domain.measured.commits import short_hash
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.measured.visit import Visit
from scalewatch.domain.words import counted
from scalewatch.log import logger_for
from scalewatch.reports.bisection import visit_text
from scalewatch.runner.git.checkout import checked_out
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.visits import drop_visits, put_visit, visits_of

_log = logger_for(__name__)


def bisect(
    store: Store,
    path: Path,
    ends: tuple[str, str],
    budget_seconds: float | None,
    restart: bool,
    report: Callable[[Progress], None],
) -> Bisection:
    """`ends` are the good ref and the bad one."""
    if budget_seconds is not None and not budget_seconds > 0:
        raise InputError("--budget must be above 0, such as 10h.")
    budget = Budget(budget_seconds)
    request, _ = under_current_name(store, RunRequest(path), report)
    span = Span.between(request, *ends)
    prepare_for_writing(store)
    experiment = span.file.experiment

    def note(step: str) -> None:
        report(Progress.note(step))

    with HeldLease.begun(store, experiment, note) as lease, turn_on_host(lease, experiment.cluster, note):
        if restart:
            lease.write(lambda transaction: drop_visits(transaction, span.key))
        return _Bisecting(lease, span, budget, report).run(ends)


class _Bisecting:
    def __init__(self, lease: HeldLease, span: Span, budget: Budget, report: Callable[[Progress], None]) -> None:
        self._lease = lease
        self._span = span
        self._hashes = span.hashes
        self._experiment = span.file.experiment
        self._budget = budget
        self._report = report
        stored = lease.write(lambda transaction: visits_of(transaction, span.key))
        # The good end is the yardstick, so there a timeout says nothing and is tried again.
        self._visits = {visit.uid: visit for visit in stored if visit.pairs or visit.commit != self._hashes[0]}
        self._resumed = len(self._visits)
        self._expected_trials = 0

    def run(self, ends_as_given: tuple[str, str]) -> Bisection:
        smallest, largest = self._experiment.workers
        self._note(f"Searching {counted(len(self._hashes) - 1, 'commit')}, at {smallest} and {largest} workers")
        note_borrowed(short_hash(self._hashes[0]), self._span.borrowed, self._note)
        if self._trials():
            self._note(f"Resuming after {counted(self._trials(), 'timed trial')}")
        try:
            conclusion = self._search_to_the_end()
        except BudgetSpentError:
            conclusion = self._search().stopped(Outcome.BUDGET)
        return self._result(conclusion, ends_as_given)

    def _search_to_the_end(self) -> Conclusion:
        while True:
            search = self._search()
            self._check_ends(search)
            step = search.next_step()
            if isinstance(step, Conclusion):
                return step
            self._expected_trials = self._trials() + 2 * USUAL_PAIRS * search.visits_left()
            if isinstance(step, Measure):
                self._visit(step)
            else:
                self._confirm(step, search)

    def _search(self) -> Search:
        return Search(self._hashes, list(self._visits.values()), self._resumed)

    def _visit(self, step: Measure) -> Visit:
        self._budget.check_affords(2 * step.pairs)
        commit = self._hashes[step.position]
        with checked_out(self._span.repository, commit, self._span.file) as file:
            if lacking := set(file.borrowed) - set(self._span.borrowed):
                visit = self._keep(Visit(uid=uuid.uuid4().hex, commit=commit, error=f"It has no {min(lacking)}."))
            else:
                with closing(Visitor(file, self._budget, self._progress).visit(step.pairs)) as stages:
                    *_, visit = map(self._keep, stages)
        self._note(visit_text(visit, self._experiment))
        return visit

    def _confirm(self, step: Confirm, search: Search) -> None:
        suspect = self._suspect(step.position, search)
        self._note(f"Measuring {short_hash(suspect.commit)} against its parent")
        if step.position in search.timed_out:
            # A sweep of it would have no trial to compare.
            parent, visit = (self._visit(Measure(position)) for position in (step.position - 1, step.position))
            self._keep(replace(visit, confirms=bool(parent.pairs) and visit.timed_out))
            return
        self._budget.check_affords(4 * step.repeats)

        def report(progress: Progress) -> None:
            if progress.total:
                done, total = self._trials() + progress.done, self._trials() + progress.total
                progress = replace(progress, done=done, total=total)
            self._report(progress)

        for visit in confirm(self._lease, self._span.file, suspect, step.repeats, self._budget, report):
            self._keep(visit)

    def _keep(self, visit: Visit) -> Visit:
        """Store it, unless it has nothing to tell yet."""
        if visit.environment and self._environment() not in (None, visit.environment):
            raise InputError(
                f"This bisection began on {self._environment()}, and the cluster is now {visit.environment}. "
                "Their trials cannot be compared: give --restart."
            )
        if visit.trials or visit.error or visit.confirms is not None:
            self._visits[visit.uid] = visit
            self._lease.write(lambda transaction: put_visit(transaction, self._span.key, self._experiment, visit))
        return visit

    def _check_ends(self, search: Search) -> None:
        good, bad = 0, len(self._hashes) - 1
        for name, end, fails in (("good", good, [*search.broken, *search.timed_out]), ("bad", bad, search.broken)):
            if end in fails:
                *_, last_visit = (visit for visit in self._visits.values() if visit.commit == self._hashes[end])
                raise RunError(
                    f"The {name} end, {short_hash(self._hashes[end])}, does not run.\n{last_visit.error}\n\n"
                    f"{ONLY_TRACKED_FILES}"
                )

    def _suspect(self, position: int, search: Search) -> Suspect:
        parent, commit = self._hashes[position - 1 : position + 1]
        return Suspect(parent, commit, self._environment() or "", search.tolerance(DEFAULT_RULES.tolerance))

    def _result(self, conclusion: Conclusion, ends_as_given: tuple[str, str]) -> Bisection:
        search, hashes = self._search(), self._hashes
        culprit = comparison = None
        changed_files = []
        if conclusion.outcome == Outcome.FOUND:
            (position,) = conclusion.suspects
            culprit = self._span.commits[position]
            changed_files = self._span.repository.changed_files(hashes[position - 1], culprit.hash)
            if position not in search.timed_out:
                comparison = stored_comparison(self._lease.store, self._experiment, self._suspect(position, search))
        smallest, largest = self._experiment.workers
        return Bisection(
            service=self._experiment.service,
            experiment=self._experiment.name,
            good=hashes[0],
            bad=hashes[-1],
            outcome=conclusion.outcome,
            commit=culprit.hash if culprit else None,
            suspects=tuple(hashes[position] for position in conclusion.suspects),
            subject=culprit.subject if culprit else None,
            author=culprit.author if culprit else None,
            changed_files=tuple(changed_files),
            workers=(smallest, largest),
            speedup_change=search.speedup_change,
            trials=self._trials(),
            skipped=tuple(hashes[position] for position in search.broken),
            timed_out=tuple(hashes[position] for position in search.timed_out),
            comparison=comparison,
            cause=comparison.cause if comparison else None,
            commits=tuple(self._span.commits),
            ends_as_given=ends_as_given,
            loss_goes_on=search.loss_goes_on,
        )

    def _environment(self) -> str | None:
        return next((visit.environment for visit in self._visits.values() if visit.pairs), None)

    def _trials(self) -> int:
        return sum(visit.trials for visit in self._visits.values())

    def _progress(self, step: str) -> None:
        _log.info("%s / %s: %s", self._experiment.service, self._experiment.name, step)
        done = self._trials()
        total = max(self._expected_trials, done + 1)
        self._report(Progress(step, done=done, total=total, seconds_left=self._budget.seconds_for(total - done)))

    def _note(self, step: str) -> None:
        _log.info("%s / %s: %s", self._experiment.service, self._experiment.name, step)
        self._report(Progress.note(step))
