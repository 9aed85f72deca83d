"""Operations that run a workload: sweeps, dry runs, offloads and roofs."""
