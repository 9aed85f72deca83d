"""A run's progress on standard error: a bar on a terminal, else a few lines."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich import progress as bars
from rich.text import Text

from scalewatch.cli.terminal import console, note
from scalewatch.domain.measured.sweep import Progress
from scalewatch.reports.plans import progress_text, time_left_text

_LEAST_GAP_SECONDS = 20


class _TimeLeft(bars.ProgressColumn):
    """Counts down during a trial too."""

    def render(self, task: bars.Task) -> Text:
        end = task.fields["end"]
        return Text(time_left_text(None if end is None else max(end - monotonic(), 0)))


class _FewLines:
    """For a log. Each note is said once, and trials ever more seldom."""

    def __init__(self) -> None:
        self._said: set[str] = set()
        self._first_trial_at: float | None = None
        self._next_trial_at = 0.0

    def __call__(self, progress: Progress) -> None:
        if progress.total or progress.is_routine:
            now = monotonic()
            if now < self._next_trial_at:
                return
            self._first_trial_at = self._first_trial_at or now
            self._next_trial_at = now + max(_LEAST_GAP_SECONDS, now - self._first_trial_at)
        elif progress.step in self._said:
            return
        self._said.add(progress.step)
        note(progress_text(progress))


@contextmanager
def showing_progress(to_go_on: str | None = "--resume runs the rest") -> Iterator[Callable[[Progress], None]]:
    """`to_go_on` is None where no trial is stored."""
    try:
        with _display() as show:
            yield show
    except KeyboardInterrupt:
        note(f"Interrupted. The trials that had finished are stored, and {to_go_on}." if to_go_on else "Interrupted.")
        raise


@contextmanager
def _display() -> Iterator[Callable[[Progress], None]]:
    stderr = console(stderr=True)
    if not stderr.is_terminal:
        yield _FewLines()
        return
    columns = (
        bars.BarColumn(20),
        bars.TaskProgressColumn(),
        _TimeLeft(),
        bars.TextColumn("{task.description}", markup=False),
    )
    # Seldom redrawn, so that it takes no CPU from the trials. What else goes to sys.stderr is printed above it.
    with bars.Progress(*columns, console=stderr, transient=True, refresh_per_second=1, redirect_stdout=False) as bar:
        task = bar.add_task("Checking the experiment", total=None, end=None)

        def show(progress: Progress) -> None:
            if progress.step.startswith(("warning ", "warning:")):
                # The next step would take it off the screen.
                bar.console.print(progress.step, soft_wrap=True)
                return
            end = None if progress.seconds_left is None else monotonic() + progress.seconds_left
            total = progress.total or None
            bar.update(task, description=progress.step, completed=progress.done, total=total, end=end, refresh=True)

        yield show
