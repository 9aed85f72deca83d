"""What running unattended needs: leases, slots, alerts and interrupted sweeps."""
