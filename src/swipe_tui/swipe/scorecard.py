"""What a game adds to the standings and the awards, and how players stand over many games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from swipe_tui.seats.player import Player
from swipe_tui.swipe.commentary import trace
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.table import Word

AWARDS = {
    "score": "Highest score",
    "word": "Longest word",
    "swipe": "Biggest swipe",
    "lineage": "Longest lineage",
    "buzz": "Fastest buzz",
}
PLACING_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)


class Result(NamedTuple):
    player: str
    side: int
    score: int
    won: bool
    swipes: int


class Feat(NamedTuple):
    """`kind` is a key of AWARDS; within a kind, the higher `merit` is the better."""

    kind: str
    player: str
    merit: float
    text: str


def results(game: Game) -> list[Result]:
    table, setup = game.table, game.table.setup
    swipes = Counter(form.maker for form in _forms(game) if _robbed(game, form))
    return [
        Result(
            player.id, setup.side_of[seat], table.score(seat), seat in table.winners, swipes[seat]
        )
        for seat, player in enumerate(setup.players)
    ]


def feats(game: Game) -> list[Feat]:
    """Each person's best feat for each award. Bots, and words undone by a challenge, earn none."""
    best: dict[tuple[str, int], Feat] = {}
    for kind, seat, merit, text in _all_feats(game):
        player = game.table.setup.players[seat]
        if not player.bot and ((kind, seat) not in best or merit > best[kind, seat].merit):
            best[kind, seat] = Feat(kind, player.id, merit, text)
    return list(best.values())


def places(game: Game) -> list[int]:
    """Each seat's place, from 1. Level sides share the higher place. Whoever has left has 0."""
    table = game.table
    scores = [table.score(side) for side in {table.setup.side_of[seat] for seat in table.present}]
    return [
        0 if seat in table.left else 1 + sum(score > table.score(seat) for score in scores)
        for seat in range(len(table.setup.players))
    ]


def habits(game: Game) -> Counter[tuple[str, str]]:
    """How many words each player `made`, `swiped`, `changed`, was `robbed` of and `kept`.

    The keys are pairs of one of those kinds and a player's id.
    """
    done = [("kept", word.holder) for word in game.table.words if word.holder == word.maker]
    for form in _forms(game):
        robbed = _robbed(game, form)
        done.append(("swiped" if robbed else "changed" if form.parents else "made", form.maker))
        done += [("robbed", old.holder) for old in robbed]
    return Counter((kind, game.table.setup.players[seat].id) for kind, seat in done)


def _forms(game: Game) -> list[Word]:
    return [form for word in game.table.words for form in word.lineage()]


def _robbed(game: Game, form: Word) -> list[Word]:
    return [old for old in form.parents if not game.table.setup.together(old.holder, form.maker)]


def _all_feats(game: Game) -> Iterator[tuple[str, int, float, str]]:
    table, forms = game.table, _forms(game)
    for seat in range(len(game.table.setup.players)):
        if score := table.score(seat):
            yield "score", seat, score, f"{score} points"
    for form in forms:
        points = table.points(form)
        # Points only break a tie between words of one length.
        yield "word", form.maker, len(form.text) + points / 1000, form.text
        if robbed := _robbed(game, form):
            taken = " + ".join(old.text for old in robbed)
            yield "swipe", form.maker, points, f"{taken} → {form.text}, {points} points"
    for word in table.words:
        if word.parents:
            yield "lineage", word.maker, len(word.lineage()), trace(word)
    stood = {(form.maker, form.text) for form in forms}
    for step in game.steps:
        for ruling in step.event.rulings if isinstance(step.event, Shouted) else ():
            if ruling.reaction and not ruling.reason and (ruling.seat, ruling.word) in stood:
                text = f"{ruling.word} in {ruling.reaction:.2f} s"
                yield "buzz", ruling.seat, -ruling.reaction, text


class Standing(NamedTuple):
    player: Player
    games: int
    wins: int
    points: int
    swipes: int
    placing: int | None = None
    """Placing points, on a night that goes by them."""

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.placing or 0, self.wins, self.points


class Award(NamedTuple):
    title: str
    player: Player
    text: str


def ranks(rows: Sequence[Standing]) -> list[int]:
    """The rows are in order. Those who are level share the higher rank."""
    merits = [row.merit for row in rows]
    return [merits.index(merit) + 1 for merit in merits]


def champions(rows: Sequence[Standing]) -> list[Player]:
    return [row.player for row in rows if row.merit == rows[0].merit]


@dataclass(frozen=True)
class Series:
    """`best_of` is 0 for an open-ended night. Only a `hosted` one is offered again next time."""

    best_of: int = 0
    hosted: bool = False
    placing: bool = False
    """It goes by placing points, not by wins."""
    catch_up: bool = False
