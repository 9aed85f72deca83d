"""Writes the compressor's input: the same made-up words every time."""

import random
import sys
from pathlib import Path

if __name__ == "__main__":
    megabytes, target = float(sys.argv[1]), Path(sys.argv[2])
    rng = random.Random(0)
    words = [rng.randbytes(rng.randint(2, 5)).hex() for _ in range(20_000)]
    with target.open("w") as file:
        while file.tell() < megabytes * 1e6:
            file.write(" ".join(rng.choices(words, k=10_000)) + "\n")
