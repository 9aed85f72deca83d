"""The tables behind the models, for statements on many rows."""

from scalewatch.store import tables

SERVICE = tables.table(tables.ServiceRow)
SERIES = tables.table(tables.SeriesRow)
VERSION = tables.table(tables.VersionRow)
SWEEP = tables.table(tables.SweepRow)
TRIAL = tables.table(tables.TrialRow)
GROUP = tables.table(tables.GroupRow)
TASK = tables.table(tables.TaskRow)
SLOT = tables.table(tables.SlotRow)
DRIFT = tables.table(tables.DriftRow)
MARK = tables.table(tables.MarkRow)
FIT = tables.table(tables.FitRow)
FORMER_NAME = tables.table(tables.FormerNameRow)
SETTING = tables.table(tables.SettingRow)
LEASE = tables.table(tables.LeaseRow)
ENTRY = tables.table(tables.EntryRow)
ALERT = tables.table(tables.AlertRow)
VISIT = tables.table(tables.VisitRow)

SWEEPS_WITH_NAMES = SWEEP.join(SERIES).join(SERVICE).join(VERSION, VERSION.c.id == SWEEP.c.version_id)
