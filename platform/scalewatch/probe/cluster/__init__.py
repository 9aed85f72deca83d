"""Starting, reaching and sizing a cluster, from the driver."""
