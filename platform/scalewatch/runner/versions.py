"""What runs on this machine before a version is measured: the command that names it, and `prepare`."""

from collections.abc import Sequence

from packaging.version import InvalidVersion, Version

from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.errors import InputError, RunError
from scalewatch.probe.common.processes import CommandError, output_of
from scalewatch.runner.guarded import Guard


def printed_label(file: ExperimentFile, arguments: Sequence[str], guard: Guard, secrets: Secrets) -> str:
    try:
        printed = _run(file, arguments, guard)
    except CommandError as error:
        raise InputError(f"{file.path}: version.command {secrets.clean(str(error))}") from None
    if len(printed.strip().splitlines()) != 1:
        raise InputError(f"{file.path}: version.command must print exactly one line. Mend it, or give --version.")
    return printed


def prepare(file: ExperimentFile, label: str, arguments: Sequence[str], guard: Guard, secrets: Secrets) -> None:
    try:
        _run(file, arguments, guard)
    except CommandError as error:
        raise RunError(f"{file.path}: cluster.prepare, for {label}, {secrets.clean(str(error))}") from None


def check_label(label: str, package: str, installed: str) -> None:
    """A label that is a version number must be the package's. Others, such as a pull request's, are free."""
    try:
        differ = Version(Version(label).public) != Version(Version(installed).public)
    except InvalidVersion:
        return
    if differ:
        raise InputError(
            f"The version to measure is {label}, but {package} {installed} is installed. Give each version its "
            "own environment with cluster.python or cluster.options, or leave --version out."
        )


def _run(file: ExperimentFile, arguments: Sequence[str], guard: Guard) -> str:
    seconds = file.experiment.timeout
    return output_of(guard.run(arguments, file.folder, seconds), seconds)
