"""Columns that say whether a row's run failed, or was a warm-up."""

import re
from collections.abc import Callable, Mapping

from scalewatch.readers.vocabulary import folded

_YES = {"true", "yes", "y", "1"}
_NO = {"false", "no", "n", "0"}
_NO_ERROR = {*_NO, "none", "null", "nan", "n/a", "na"}
_GOOD_STATUSES = {"", "0", "ok", "pass", "passed", "success", "succeeded", "successful", "done", "complete"}
_GOOD_STATUSES |= {"completed", "finished", "good", "valid", "timed", "true", "yes", "200"}
# A status that is not good may still be no failure, so it must name one, or be a number that is no HTTP success.
_FAILED_STATUS = re.compile(
    r"fail|error|crash|abort|kill|exception|fault|fatal|panic|time.?out|timed.?out|out.?of.?memory|unsuccessful"
    r"|\b(?:oom|err|bad|broken|not.?ok|nok|false|no)$|^(?![23]\d\d$)0*[1-9]\d*$"
)
# A code that is not 0, or a signal's name. Such cells as `n/a` say nothing.
_FAILED_EXIT_CODE = re.compile(r"[1-9]|^sig")
# A run that was left out, has not ended or was called off did not fail, whatever its other cells say.
_NOT_RUN = re.compile(r"skip|pending|queued|running|cancel|discard|disabled|ignored|not.?run|warm.?up")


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


def has_failed(cells: Mapping[str, str]) -> bool:
    """Whether a run was made to be timed, and failed. `cells` are those that rule its row out, by their keys."""
    if "kind" in cells or any(_NOT_RUN.match(folded(cell)) for cell in cells.values()):
        return False
    return any(_names_a_failure(key, folded(cell)) for key, cell in cells.items())


def _names_a_failure(key: str, text: str) -> bool:
    if key == "status":
        return bool(_FAILED_STATUS.search(text))
    if OUTCOMES[key] is _is_bad_exit_code:
        return bool(_FAILED_EXIT_CODE.search(text))
    return True
