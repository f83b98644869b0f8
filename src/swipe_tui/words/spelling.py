"""How far apart two spellings are. It reads no word list, so the pure rules may import it."""


def within_two_edits(a: str, b: str) -> bool:
    """An edit adds, drops or changes a letter, or swaps two neighbours. Equal words count."""
    return _within(a, b, 2)


def within_one_edit(a: str, b: str) -> bool:
    return _within(a, b, 1)


def _within(a: str, b: str, edits: int) -> bool:
    if a == b:
        return True
    if edits == 0 or abs(len(a) - len(b)) > edits:
        return False
    same = 0
    while a[same : same + 1] == b[same : same + 1]:
        same += 1
    a, b = a[same:], b[same:]
    edits -= 1
    return (
        _within(a[1:], b[1:], edits)
        or _within(a[1:], b, edits)
        or _within(a, b[1:], edits)
        or (a[:2] == b[1::-1] and _within(a[2:], b[2:], edits))
        # Two letters swapped, with a third added or dropped between them.
        or (edits > 0 and a[:2] == b[2::-2] and _within(a[2:], b[3:], edits - 1))
        or (edits > 0 and b[:2] == a[2::-2] and _within(a[3:], b[2:], edits - 1))
    )
