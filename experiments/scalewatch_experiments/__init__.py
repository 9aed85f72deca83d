"""Bundled experiments, each a TOML file and its workload. `scalewatch init --example` copies them."""
