"""Handicaps that would make the next game closer, judged on the last one, a step at a time."""

from collections.abc import Sequence
from dataclasses import replace

from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.night import Night
from swipe_tui.play.swipe.view import Suggestion
from swipe_tui.seats.player import Handicap, Player, people
from swipe_tui.swipe.setup import MIN_LENGTHS

# As shares of the other sides' mean score.
_FAR_AHEAD, _FAR_BEHIND = 1.4, 0.5
_DELAYS = (0.0, 0.25, 0.5, 1.0)
_MOST_EXTRA_LETTERS, MORE_TIME = 2, 2.0


def suggestions(night: Night, players: Sequence[Player], plan: Plan) -> list[Suggestion]:
    """Nothing for bots or juniors, or anyone who missed the last ending or has since changed."""
    if not (night.series.catch_up and night.played):
        return []
    rules, terms, card = plan.rules, plan.terms, list(night.scorecards.values())[-1]
    stayed = {
        row.player: row for row, place in zip(card.results, card.places, strict=True) if place
    }
    scores = {row.side: row.score for row in stayed.values()}
    had = {player.id: player.handicap for player in card.players}
    racing = not rules.turns and len(people(players)) > 1
    typing = racing and not (terms.spoken or terms.open_floor)
    found = []
    for player in players:
        row, now = stayed.get(player.id), player.handicap
        if row is None or player.bot or now.junior or now != had[player.id] or len(scores) < 2:
            continue
        others = (sum(scores.values()) - row.score) / (len(scores) - 1)
        step = None
        if row.won and row.score > others * _FAR_AHEAD:
            step = _unhelped(now) or _harder(now, rules.min_length, racing)
        elif row.score < others:
            step = _lighter(now, rules.min_length)
            if not step and typing and not now.extra_time and row.score < others * _FAR_BEHIND:
                step = replace(now, extra_time=MORE_TIME), f"{MORE_TIME:g} s more a letter"
        if step:
            changed = replace(player, handicap=step[0])
            found.append(Suggestion(changed, now, step[1], row.score, round(others)))
    return sorted(found, key=lambda each: -each.score)


def _unhelped(now: Handicap) -> tuple[Handicap, str] | None:
    return (replace(now, extra_time=0.0), "no more extra time") if now.extra_time else None


def _harder(now: Handicap, shortest: int, racing: bool) -> tuple[Handicap, str] | None:
    """A delay means nothing where there is no race."""
    if racing and now.buzz_delay < _DELAYS[-1]:
        return _delayed(now, min(delay for delay in _DELAYS if delay > now.buzz_delay))
    letters = max(now.min_length, shortest) + 1
    within = letters <= min(shortest + _MOST_EXTRA_LETTERS, MIN_LENGTHS[-1])
    return _lengthened(now, letters, shortest) if within else None


def _lighter(now: Handicap, shortest: int) -> tuple[Handicap, str] | None:
    if now.min_length > shortest:
        return _lengthened(now, now.min_length - 1, shortest)
    lower = [delay for delay in _DELAYS if delay < now.buzz_delay]
    return _delayed(now, lower[-1]) if lower else None


def _delayed(now: Handicap, delay: float) -> tuple[Handicap, str]:
    change = f"a buzz delay of {delay:g} s" if delay else "no more buzz delay"
    return replace(now, buzz_delay=delay), change


def _lengthened(now: Handicap, letters: int, shortest: int) -> tuple[Handicap, str]:
    least = letters if letters > shortest else 0
    return replace(now, min_length=least), f"words of {letters} letters or more"
