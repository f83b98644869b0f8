"""What a terminal may send: keys, mouse reports and replies, whole and broken."""

NOISE = [
    *(b" ", b"1", b"0", b"a", b"tea", b"\r", b"\t", b"\x7f", b"\0", b"\x1a", b"\x14", b"\x0c"),
    *(b"\x1b", b"\x1b\x1b", b"\x1b[", b"\x1bO", b"\x1b[A", b"\x1b[1;2B", b"\x1b[I", b"\x1b[O"),
    *(b"\x1b[99999999999u", b"\x1b]0;title\x07", b"\x1b[5;5R", b"\x1b[?2026;2$y", b"\xff", b"\xe5"),
    *(b"\x1b[<0;9;24M", b"\x1b[<0;999;999m", b"\x1b[<35;-1;-1M", b"\x1b[<64;1;1M", b"\x1b[M\x80!!"),
    *(b"\x1b[<;;M", b"\x1b[48;0;0;0;0t", b"\x1b[200~1a\r\x1b[201~", b"\x1b[201~", "山".encode()),
]
NUMBERS = [
    "",
    "0",
    "1",
    "2",
    "5",
    "13",
    "27",
    "48",
    "97",
    "-1",
    "55296",
    "1114112",
    "9" * 12,
    "1:3",
]


def sequence(chance):
    """One of the above, or a made-up control sequence."""
    if chance.random() < 0.5:
        return chance.choice(NOISE)
    opening = chance.choice(["[", "[", "[", "[<", "[?", "O", "]", "P"])
    numbers = ";".join(chance.choices(NUMBERS, k=chance.randrange(6)))
    return f"\x1b{opening}{numbers}{chance.choice([*'uuu~~MmtRABZ', '$y', ''])}".encode()
