# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "numpy==2.4.6",
#     "scikit-learn==1.9.1",
#     "scipy==1.17.1",
#     "sentence-transformers==6.3.0",
#     "spacy==3.8.21",
#     "torch==2.13.0",
#     "transformers==5.27.1",
# ]
# ///
"""Rebuild the teammate's files in data/decks from the lists in teammate_lists.

    uv run data/build/build_teammate.py

It needs Debian's wordnet-base and wordnet-sense-index (3.0), and spaCy's en_core_web_lg 3.8 on the
Python path, which conda-forge has as spacy-model-en_core_web_lg. It downloads the other two models
that teammate_models.py names. Everything random is seeded, but another processor may
round differently, and so give other bytes.
"""

import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "src"))
    import_module("teammate_archive").build()
