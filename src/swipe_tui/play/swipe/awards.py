"""Awards for a game or a night. Each is true, and they are spread so that most people get one."""

from collections import Counter
from collections.abc import Sequence

from swipe_tui.play.swipe.night import Scorecard
from swipe_tui.swipe.scorecard import AWARDS, Award, Feat

_HABITS = {
    "swiped": ("Master thief", "{} swipes"),
    "made": ("Sharpest eye", "{} new words"),
    "changed": ("Best defence", "{} own words changed"),
    "kept": ("Safest hands", "{} words held to the end"),
    "robbed": ("Most robbed", "{} words lost"),
}
MENTION = "Well spotted"


def awards(cards: Sequence[Scorecard]) -> list[Award]:
    """One for each holder, so that everyone who ties is named. Bots get none.

    The five great awards always go to the best. One for a habit, which takes two or more, is given
    only if it reaches someone who has nothing yet. Whoever is left has a mention for a word.
    """
    players = {player.id: player for card in cards for player in card.players if not player.bot}
    feats = sorted((feat for card in cards for feat in card.feats), key=lambda feat: -feat.merit)
    best = {kind: _best_each(feats, kind) for kind in AWARDS}
    given = [
        Award(title, players[feat.player], feat.text)
        for kind, title in AWARDS.items()
        for feat in best[kind]
        if _as_shown(feat) == _as_shown(best[kind][0])
    ]
    habits = sum((card.habits for card in cards), Counter[tuple[str, str]]())
    for kind, (title, text) in _HABITS.items():
        most = max((habits[kind, who] for who in players), default=0)
        holders = [who for who in players if habits[kind, who] == most > 1]
        if set(holders) - {award.player.id for award in given}:
            given += [Award(title, players[who], text.format(most)) for who in holders]
    honoured = {award.player.id for award in given}
    rest = (feat for feat in best["word"] if feat.player not in honoured)
    return given + [Award(MENTION, players[feat.player], feat.text) for feat in rest]


def _best_each(best_first: Sequence[Feat], kind: str) -> list[Feat]:
    best: dict[str, Feat] = {}
    for feat in best_first:
        if feat.kind == kind:
            best.setdefault(feat.player, feat)
    return list(best.values())


def _as_shown(feat: Feat) -> float:
    """Words of one length tie, and so do times that read the same."""
    return int(feat.merit) if feat.kind == "word" else round(feat.merit, 2)
