"""One alert for an environment whose machine has changed, however many services show it."""

import hashlib
from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from scalewatch.domain.answers.drift import ChangeEvent, Drift, MachineEvidence
from scalewatch.domain.measured.scheduling import Alert, AlertKind
from scalewatch.domain.warning import WarningCode
from scalewatch.reports.events import event_remarks
from scalewatch.reports.figures import effect_figure
from scalewatch.reports.report import warning_text
from scalewatch.schedule.recipient import Recipient

# Services that show it this many days apart show the same change.
_SAME_CHANGE_DAYS = 2
# A subject is a key of an index, and an environment's name may be long.
_DIGEST_LENGTH = 12


def machine_subject_prefix(drift: Drift) -> str:
    """What the subjects of all the environment's alerts start with."""
    return f"{AlertKind.MACHINE} {hashlib.sha256(drift.series.environment.encode()).hexdigest()[:_DIGEST_LENGTH]}"


def machine_alert(drift: Drift, event: ChangeEvent, told: Collection[str], recipient: Recipient) -> Alert:
    """It has the subject of one that was `told` of the same change, and so reaches only addresses that have not."""
    lead, environment = event.lead, drift.series.environment
    is_probable = lead.machine == MachineEvidence.PROBABLE
    day = lead.first_seen or lead.dated or datetime.fromtimestamp(0, UTC)
    subjects = [
        f"{machine_subject_prefix(drift)} {day + timedelta(days=apart):%Y-%m-%d}"
        for apart in sorted(range(-_SAME_CHANGE_DAYS, _SAME_CHANGE_DAYS + 1), key=abs)
    ]
    label, effect = effect_figure(event.effect, drift.series)
    of_most = (warning.message for warning in drift.warnings if warning.code == WarningCode.PROBABLY_MACHINE)
    lines = [f"Seen in {drift.service} / {drift.experiment}. {label}: {effect}"]
    lines += list(of_most)[-1:] if is_probable else event_remarks(event)
    disturbances = (WarningCode.FOREIGN_LOAD, WarningCode.HOST_SATURATED)
    lines += [warning_text(warning, "") for warning in drift.warnings if warning.code in disturbances][-1:]
    return recipient.alert(
        subject=next((subject for subject in subjects if subject in told), subjects[0]),
        title=f"{environment}: the machine {'probably ' * is_probable}got slower, and no release is blamed",
        lines=lines,
        link=recipient.link("drift", service=drift.service, series=drift.series.id),
        environment=environment,
    )
