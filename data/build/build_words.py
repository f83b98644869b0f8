# /// script
# requires-python = ">=3.11"
# dependencies = ["lemminflect==0.2.3"]
# ///
"""Rebuild everything in data/wordlists that is not a table of ours, byte for byte.

    uv run data/build/build_words.py

It needs Debian's scowl (2020.12.07), wordnet-base and wordnet-sense-index (3.0).
"""

import sys
from importlib import import_module
from pathlib import Path

# In this order, as each step reads what those before it wrote.
STEPS = ("word_lists", "word_definitions", "meanings", "word_kin")

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "src"))
    for step in STEPS:
        print(step, flush=True)
        import_module(step).build()
