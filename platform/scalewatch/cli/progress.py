"""A run's progress on standard error: a bar on a terminal, else a line per step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich import progress as bars
from rich.text import Text

from scalewatch.cli.terminal import console, note
from scalewatch.domain.measured.sweep import Progress
from scalewatch.reports.plans import progress_text, time_left_text


class _TimeLeft(bars.ProgressColumn):
    """Counts down during a trial too."""

    def render(self, task: bars.Task) -> Text:
        end = task.fields["end"]
        return Text(time_left_text(None if end is None else max(end - monotonic(), 0)))


def _print_line(progress: Progress) -> None:
    note(progress_text(progress))


@contextmanager
def showing_progress(to_go_on: str = "--resume runs the rest") -> Iterator[Callable[[Progress], None]]:
    try:
        with _display() as show:
            yield show
    except KeyboardInterrupt:
        note(f"Interrupted. The trials that had finished are stored, and {to_go_on}.")
        raise


@contextmanager
def _display() -> Iterator[Callable[[Progress], None]]:
    stderr = console(stderr=True)
    if not stderr.is_terminal:
        yield _print_line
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
            end = None if progress.seconds_left is None else monotonic() + progress.seconds_left
            total = progress.total or None
            bar.update(task, description=progress.step, completed=progress.done, total=total, end=end, refresh=True)

        yield show
