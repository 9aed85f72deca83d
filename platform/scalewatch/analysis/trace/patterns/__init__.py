"""A function for each pattern, in a module for each part of the breakdown that patterns account for.

- `blocked`: threads idled because nothing could run.
- `waiting`: threads idled although a task could have run, or while the driver worked.
- `data`: threads waited for a task's data.
- `slowed`: tasks took longer than their own work.

To add a pattern, name it in `Pattern`, write its function in the module whose seconds it explains, with its
thresholds at the top, and list it in that module's first function. It must claim only seconds that no other
pattern does. `findings.py` ranks what they all find.
"""
