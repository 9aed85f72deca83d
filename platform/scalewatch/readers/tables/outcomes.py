"""Columns that say whether a row's run failed, or was a warm-up."""

from collections.abc import Callable

from scalewatch.readers.vocabulary import folded

_YES = {"true", "yes", "y", "1"}
_NO = {"false", "no", "n", "0"}
_NO_ERROR = {*_NO, "none", "null", "nan", "n/a", "na"}
_GOOD_STATUSES = {"", "0", "ok", "pass", "passed", "success", "succeeded", "successful", "done", "complete"}
_GOOD_STATUSES |= {"completed", "finished", "good", "valid", "timed", "true", "yes", "200"}


def _is_bad_status(cell: str) -> bool:
    return folded(cell) not in _GOOD_STATUSES


def _is_warm_up(cell: str) -> bool:
    return folded(cell).startswith("warm")


def _is_error(cell: str) -> bool:
    text = folded(cell)
    # A number there is an error bar.
    return text[:1].isalpha() and text not in _NO_ERROR


def _is_bad_exit_code(cell: str) -> bool:
    """0, 0.0 and Slurm's 0:0 are all success."""
    return bool(cell.strip(" 0.:"))


def _is_yes(cell: str) -> bool:
    return folded(cell) in _YES


def _is_no(cell: str) -> bool:
    return folded(cell) in _NO


# By a column's key, whether its cell says that the row is no measurement.
OUTCOMES: dict[str, Callable[[str], bool]] = {
    "status": _is_bad_status,
    "kind": _is_warm_up,
    "error": _is_error,
    "exit_code": _is_bad_exit_code,
    "exit_status": _is_bad_exit_code,
    "returncode": _is_bad_exit_code,
    "failed": _is_yes,
    "success": _is_no,
    "ok": _is_no,
}
