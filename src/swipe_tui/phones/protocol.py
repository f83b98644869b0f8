"""What goes over the wire, as JSON. `page/wire.d.ts` has the same shapes for the page."""

from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from swipe_tui.play.commands import Command, Kind
from swipe_tui.play.view import Tone

LONGEST_MESSAGE = 512
Short = Annotated[str, Meta(max_length=100)]


class _Stamped(Struct, frozen=True, forbid_unknown_fields=True, tag_field="is", tag=str.lower):
    at: Annotated[float, Meta(ge=0, le=1e13)]
    """Milliseconds by the phone's own clock."""


class Hello(_Stamped, frozen=True):
    """The first message. A `token` takes back the seat that it was given for."""

    token: Short = ""


class Beat(_Stamped, frozen=True):
    """Everything pressed before this has been sent."""


class Tap(_Stamped, frozen=True):
    """A named action, never a key. It names no seat: the connection has one, or none."""

    number: Annotated[int, Meta(ge=0, le=2**31)]
    action: Short
    value: Short = ""
    prompt: Short = ""
    """The id of the prompt that was on the phone. Once that has gone, the tap does nothing."""


Message = Hello | Beat | Tap
_READER = msgspec.json.Decoder(Message)


def read(raw: str | bytes) -> Message:
    """Raises ValueError for anything that the page would not send."""
    if len(raw) > LONGEST_MESSAGE:
        raise ValueError("the message is too long")
    try:
        message: Message = _READER.decode(raw)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from None
    return message


def action_of(kind: Kind) -> str:
    """A command's name on the wire."""
    return kind.__name__.lower()


def command_of(tap: Tap, kinds: Iterable[Kind]) -> Command | None:
    """None unless it names one of the `kinds`, with a value that suits that command's field."""
    kind = next((kind for kind in kinds if action_of(kind) == tap.action), None)
    if kind is None:
        return None
    try:
        return msgspec.convert(dict.fromkeys(kind.__struct_fields__, tap.value), kind, strict=False)
    except msgspec.ValidationError:
        return None


class Button(Struct, frozen=True, omit_defaults=True):
    """One with no label is an empty place, which keeps the others in theirs."""

    label: str
    action: str
    value: str = ""
    off: bool = False
    note: str = ""
    chosen: bool = False
    main: bool = False


class Group(Struct, frozen=True, omit_defaults=True):
    """A part of the table: the pool, a rack, a wipe, or a row of the standings."""

    title: str
    items: tuple[str, ...] = ()
    kind: Literal["words", "tiles", "cards"] = "words"
    colour: int | None = None
    figure: str = ""
    note: str = ""


class Screen(Struct, omit_defaults=True):
    """All that one phone shows, sent whole, so that a reconnect needs no history."""

    headline: str
    detail: str = ""
    tone: Tone = ""
    prompt: str = ""
    awaited: str = ""
    last_try: str = ""
    name: str = ""
    colour: int | None = None
    score: str = ""
    clock: str = ""
    table: tuple[Group, ...] = ()
    pool: str = ""
    """For a screen reader to say as it changes."""
    count: int | None = None
    """Seconds left."""
    buzz: Literal["", "on", "off"] = ""
    keys: Literal["", "on", "off"] = ""
    word: str = ""
    submit: str = ""
    """If set, the word stays on the phone until Enter sends it with this action."""
    choices: tuple[Button, ...] = ()
    buttons: tuple[Button, ...] = ()
    corner: tuple[Button, ...] = ()
    """Those that cost something, and so are kept away from the thumbs."""
    ask_name: bool = False
    ask_word: bool = False
    """In place of `keys`, the phone's own keyboard, which has its owner's script."""
    watching: bool = False
    address: str = ""
    code: tuple[str, ...] = ()
    """The address as a QR code, in rows of 0 and 1."""
    theme: str = ""
    layout: str = ""
    letters: str = ""
    """Keys that are wanted beyond A to Z."""
    racing: bool = False
    """Heartbeats are wanted often."""
    token: str = ""
    heard: int = 0
    """The number of the last tap that has been acted on."""
    refusal: str = ""
    """Why that tap did nothing."""
    ousted: bool = False
    """Another tab has the seat now."""
