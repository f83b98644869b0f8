"""Reading users' text, from a file or a pipe, however it was saved."""

import io
from pathlib import Path

from swipe_tui.errors import InputError

KB, MB = 2**10, 2**20

# By preference: left to itself, the library takes some short UTF-8 for another encoding.
_RANKS = dict(utf_8=0, utf_16=0, utf_32=0, cp1252=1, latin_1=2, utf_16_le=3, utf_16_be=3)  # noqa: C408
# Lists are messier than prose. This rules out only a reading that is half control characters.
_MESSIEST = 3.5
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, document or archive (.xlsx, .docx, .zip)",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document (.xls, .doc)",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document (.rtf)",
    b"\x1f\x8b": "a compressed file (.gz)",
}


def encoding_of(raw: bytes) -> str:
    from charset_normalizer import from_bytes

    found = from_bytes(raw, cp_isolation=[*_RANKS], threshold=_MESSIEST, preemptive_behaviour=False)
    return min((each.encoding for each in found), key=_RANKS.__getitem__, default="utf_8")


def as_text(raw: bytes, path: Path) -> io.TextIOWrapper:
    """With every line ending made `\\n`."""
    for start, kind in _NOT_TEXT.items():
        if raw.startswith(start):
            raise InputError(f"{path} is {kind}, not text: save it as plain text or CSV")
    text = io.TextIOWrapper(io.BytesIO(raw), encoding_of(raw), "replace")
    if "\0" in text.read(4 * KB):
        raise InputError(f"{path} is a binary file, not text: it holds a NUL character")
    text.seek(0)
    return text


def whole_text(raw: bytes, path: Path) -> str:
    # DOS ended its files with Ctrl+Z.
    return as_text(raw, path).read().replace("\ufeff", "").removesuffix("\x1a")


def read_text(path: Path, limit: int) -> str:
    return whole_text(read_bytes(path, limit), path)


def read_bytes(path: Path, limit: int) -> bytes:
    """`limit` is a whole number of KB or MB."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file")
        if path.stat().st_size <= limit:
            with path.open("rb") as file:
                # A pipe has no size until it is read.
                if len(raw := file.read(limit + 1)) <= limit:
                    return raw
    except FileNotFoundError:
        raise InputError(f"{path} does not exist") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None
    except ValueError:
        raise InputError(f"{str(path)!r} cannot be the name of a file") from None
    most = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
    raise InputError(f"{path} is too large: the limit is {most}")
