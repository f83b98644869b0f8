"""What each event does to the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from swipe_tui.wipe import events
from swipe_tui.wipe.setup import SAND
from swipe_tui.wipe.table import PastWipe, Table, Wipe


def apply(table: Table, event: events.TableEvent) -> Table:
    """The event must be one that the rules could give for this table."""
    match event:
        case events.Began(at):
            return replace(table, began=at)
        case events.Given(at, lane, seat, hand_card, cards, secret, links):
            new = Wipe(lane, seat, hand_card, cards, at, at + SAND, secret, links)
            return replace(table, wipes=tuple(sorted((*table.wipes, new), key=lambda w: w.lane)))
        case events.Tapped() | events.Promoted() | events.Hinted() | events.Missed():
            return replace(table, wipes=tuple(_while_running(wipe, event) for wipe in table.wipes))
        case events.Guessed(at, lane):
            return _clear(_end_wipe(table, lane, True, at))
        case events.Failed(at, lane):
            return _deal_one(_end_wipe(table, lane, False, at))
        case events.Cycled(_, seat):
            return _deal_one(_swap(table, seat, table.hands[seat]))
        case events.Recorded(_, word):
            *earlier, last = table.past
            return replace(
                table, past=(*earlier, last._replace(wipe=replace(last.wipe, secret=word)))
            )
        case events.Joined(_, player):
            hand, deck = table.hand_deck.draw(table.setup.rules.hand)
            hands = (*table.hands, hand)
            return replace(table, setup=table.setup.joined_by(player), hands=hands, hand_deck=deck)
        case events.Lost(at):
            cut_short = (PastWipe(wipe, False, at) for wipe in table.wipes)
            return replace(table, wipes=(), past=(*table.past, *cut_short), ended=at)
        case _:
            assert_never(event)


def _while_running(wipe: Wipe, event: events.WipeEvent) -> Wipe:
    match event:
        case events.Tapped(_, card) if card in wipe.clue:
            return replace(wipe, taps=(*wipe.taps, card))
        case events.Promoted(_, card) if card in wipe.cards:
            return replace(wipe, cards=(card, *(other for other in wipe.cards if other != card)))
        case events.Hinted(_, wipe.lane, hint):
            return replace(wipe, hint=hint)
        case events.Missed(_, word, near):
            close = word if wipe.lane in near else wipe.near
            return replace(wipe, misses=(*wipe.misses, word), near=close)
    return wipe


def _end_wipe(table: Table, lane: int, guessed: bool, at: float) -> Table:
    wipe = table.wipe_in(lane)
    assert wipe
    return replace(
        _swap(table, wipe.giver, [wipe.hand_card]),
        wipes=tuple(other for other in table.wipes if other is not wipe),
        past=(*table.past, PastWipe(wipe, guessed, at)),
    )


def _clear(table: Table) -> Table:
    """Discard the cards of the wipe that has just ended."""
    wipe, _, at = table.past[-1]
    spread = tuple("" if card in wipe.cards else card for card in table.spread)
    deck = table.table_deck.discard(wipe.cards)
    return replace(table, spread=spread, table_deck=deck, ended=None if any(spread) else at)


def _swap(table: Table, seat: int, old: Sequence[str]) -> Table:
    new, deck = table.hand_deck.swap(old)
    fresh = dict(zip(old, new, strict=True))
    hands = list(table.hands)
    hands[seat] = tuple(fresh.get(card, card) for card in hands[seat])
    return replace(table, hands=tuple(hands), hand_deck=deck)


def _deal_one(table: Table) -> Table:
    """Into the first empty place. With the whole deck on the table, there is none to deal."""
    drawn, deck = table.table_deck.draw(1)
    if not drawn:
        return table
    place = (*table.spread, "").index("")
    spread = table.spread[:place] + drawn + table.spread[place + 1 :]
    return replace(table, spread=spread, table_deck=deck)
