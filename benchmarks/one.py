"""Prints the rows of one benchmark."""

import sys
from importlib import import_module

if __name__ == "__main__":
    for figure in import_module(f"benchmarks.{sys.argv[1]}").measure():
        print(figure, flush=True)
