"""What the readers of long files have in common."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Is told what share of some long work is done."""
