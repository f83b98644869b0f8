"""Reading users' text, from a file or a pipe, however it was saved."""

from pathlib import Path

from swipe_tui.errors import InputError

KB, MB = 2**10, 2**20

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, document or archive (.xlsx, .docx, .zip)",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document (.xls, .doc)",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document (.rtf)",
    b"\x1f\x8b": "a compressed file (.gz)",
}


def encoding_of(raw: bytes) -> str:
    # The library takes a tenth of a second to load, which an ordinary start should not pay.
    if raw.isascii() and b"\0" not in raw:
        return "utf-8"
    import chardet

    found = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw))
    return found["encoding"] or "utf-8"


def decode(raw: bytes, path: Path) -> str:
    """The text of a file, with every line ending made `\\n`."""
    for start, kind in _NOT_TEXT.items():
        if raw.startswith(start):
            raise InputError(f"{path} is {kind}, not text: save it as plain text or CSV")
    text = raw.decode(encoding_of(raw), "replace")
    if "\0" in text:
        raise InputError(f"{path} is a binary file, not text: it holds a NUL character")
    # Joined files have a byte-order mark at each join, and DOS ended its files with Ctrl+Z.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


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
