"""What is stored as fact: trials, traces, sweeps, series, versions, marks and schedules."""
