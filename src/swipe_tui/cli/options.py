"""The options for a game's rules, players and phones."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from swipe_tui.cli.word_options import language_option, wordlist_option
from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.phones.addresses import BEHIND_PROXY, read_address, read_proxy
from swipe_tui.seats.player import MOST_PLAYERS, Player, name_problem
from swipe_tui.swipe.setup import FAMILY, MIN_LENGTHS
from swipe_tui.swipe.tiles import BLANK, MOST_SETS, TILE_SETS

Callback = Callable[..., None]
_RULES = {
    "tiles": click.option("--tiles", type=click.Choice(list(TILE_SETS), case_sensitive=False)),
    "sets": click.option("--sets", type=click.IntRange(1, MOST_SETS), help="Sets of tiles."),
    "min_length": click.option(
        "--min-length",
        type=click.IntRange(MIN_LENGTHS[0], MIN_LENGTHS[-1]),
        help="The shortest word; 3 by default.",
    ),
    "judging": click.option(
        "--judging",
        type=click.Choice(["auto", "table"], case_sensitive=False),
        help="Check every shout, or only those challenged.",
    ),
    "merge": click.option("--merge", is_flag=True, help="A shout may take several words."),
    "forgiving": click.option("--forgiving", is_flag=True, help="Wrong shouts are not barred."),
    "allow_derived": click.option("--allow-derived", is_flag=True, help="FARM may become FARMER."),
    "slurs": click.option("--allow-slurs", "slurs", is_flag=True, help="Slurs may be played."),
    "family": click.option(
        "--family", is_flag=True, help="Forgiving; no ties, meanings challenges or rude words."
    ),
}


def rule_options(command: Callback) -> Callback:
    """Passes `wordlist`, `language`, and `rules`: the fields of HouseRules that were given."""

    @wraps(command)
    def gather(**given: Any) -> None:
        rules = {name: value for name in _RULES if (value := given.pop(name))}
        rules["language"] = given["language"].code
        command(rules=rules | FAMILY if "family" in rules else rules, **given)

    return _decorate(gather, *_RULES.values(), wordlist_option, language_option)


def game_options(command: Callback) -> Callback:
    """As `rule_options`, and passes `names`, `seed` and `order`."""

    @wraps(command)
    def gather(rules: dict[str, Any], turns: bool, bag: int | None, **given: Any) -> None:
        given["order"] = read_tiles(given["order"], "--order", given["language"])
        command(rules=rules | {"turns": turns, "bag_size": bag or 0}, **given)

    return _decorate(
        rule_options(gather),
        players_option,
        seed_option,
        click.option(
            "--order",
            metavar="LETTERS",
            default="",
            help="These tiles come up first; ? is a blank.",
        ),
        click.option("--bag", type=click.IntRange(1), help="A short game of this many tiles."),
        click.option("--turns", is_flag=True, help="Pass-and-play: turns, and no buzzer."),
    )


def phones_options(command: Callback) -> Callback:
    """Passes `phones`: False, True for the likeliest address, or the address that was given."""

    @wraps(command)
    def gather(
        phones: bool, phones_address: str | None, phones_url: str | None, **given: Any
    ) -> None:
        address = None if phones_address is None else read_address(phones_address)
        if phones_url is not None:
            address = (address or BEHIND_PROXY)._replace(proxy=read_proxy(phones_url))
        command(phones=address or phones, **given)

    return _decorate(
        gather,
        click.option("--phones", is_flag=True, help="Let phones join, as buzzers and hands."),
        click.option("--phones-address", metavar="HOST:PORT", help="Where they reach the game."),
        click.option("--phones-url", metavar="URL", help="Your own HTTPS proxy in front of that."),
    )


def read_tiles(text: str, option: str, language: Language) -> str:
    tiles = language.fold(text)
    if not all(tile == BLANK or language.spells(tile) for tile in tiles):
        raise InputError(f"{option} takes {language.letters}, and ? for a blank, not {text[:40]!r}")
    return tiles


def _read_names(_context: click.Context, _option: click.Parameter, text: str | None) -> list[str]:
    names = [] if text is None else [" ".join(name.split()) for name in text.split(",")]
    if len(names) > MOST_PLAYERS:
        raise InputError(f"--players: at most {MOST_PLAYERS} can play, not {len(names)}")
    for seat, name in enumerate(names):
        if problem := name_problem(name, [Player("", other) for other in names[:seat]]):
            raise InputError(f"--players: {problem}")
    return names


def _read_name(_context: click.Context, _option: click.Parameter, text: str | None) -> str:
    name = " ".join((text or "").split())
    if text is not None and (problem := name_problem(name, [])):
        raise InputError(f"--player: {problem}")
    return name


player_option = click.option(
    "--player", metavar="NAME", callback=_read_name, help="Who is practising."
)
players_option = click.option(
    "--players", "names", metavar="NAME,NAME", callback=_read_names, help="Who is playing."
)
seed_option = click.option("--seed", type=int, help="The same seed gives the same shuffle.")


def _decorate(command: Callback, *options: Callable[[Callback], Callback]) -> Callback:
    for option in reversed(options):
        command = option(command)
    return command
