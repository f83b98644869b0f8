"""Measure Word Wipe's teammate: its guesses, its stalls, and how often a solo game is won.

A file of clues has a line for each, as in `rock: hard mountain band`.
"""

import argparse
import random
import statistics
import time
from pathlib import Path
from typing import NamedTuple

from swipe_tui.bots.teammate import SOLO_HAND, guesses, kind_of, plan_wipe
from swipe_tui.words.decks import hand_cards, table_cards
from swipe_tui.words.meaning import same_word

CLUES = sorted(Path(__file__).parent.glob("teammate_*.txt"))
HAND_SIZES = (1, 3, 4, 5)
DEALS = (8, 10, 12)

CLOCK = 300
TIMER = 30
# Seconds that a guessed wipe takes, at least and at most.
GUESSED_IN = (5, 25)
# Seconds to read the table after a wipe, and to cycle a card.
PAUSE = 4
# The most Table Cards that the person links at once.
PERSONS_CARDS = 2


class Person(NamedTuple):
    """Assumed, not measured: nobody was watched playing."""

    name: str
    success: float
    """The share of wipes that are guessed, whichever of the two gives."""
    thinking: float
    """Seconds on the clock to think of a wipe."""


PEOPLE = (Person("new", 0.5, 30), Person("fair", 0.7, 20), Person("sharp", 0.85, 12))


def read_clues(path: Path) -> list[tuple[str, list[str]]]:
    lines = path.read_text(encoding="utf-8-sig").upper().splitlines()
    rows = [line.partition(":") for line in lines if line.strip() and not line.startswith("#")]
    clues = [(noun.strip(), cards.split()) for noun, _, cards in rows]
    if not clues or not all(noun and cards for noun, cards in clues):
        raise ValueError("expected lines such as `rock: hard mountain band`")
    return clues


def report_guesses(clues: list[tuple[str, list[str]]]) -> None:
    print(f"Found, of {len(clues)} clues   first  in 3  in 10")
    for label, hinted in (("cards alone", False), ("with the hint", True)):
        lists = [
            (noun, guesses(cards, hint=kind_of(noun) if hinted else None)) for noun, cards in clues
        ]
        shares = [
            statistics.mean(
                any(same_word(noun, guess) for guess in best[:most]) for noun, best in lists
            )
            for most in (1, 3, 10)
        ]
        print(f"  {label:<19}" + "".join(f"{share:>6.0%} " for share in shares))
    start = time.perf_counter()
    for _, cards in clues:
        guesses(cards)
    print(f"  {(time.perf_counter() - start) / len(clues) * 1000:.1f} ms a list")


def report_stalls(trials: int, seed: int) -> None:
    tables = (10, 3, 1)
    print("\nThe teammate has a wipe, with this many Table Cards")
    print("  hand" + "".join(f"{size:>6}" for size in tables))
    for hand in HAND_SIZES:
        deck = random.Random(seed)
        shares = [
            statistics.mean(
                plan_wipe(deck.sample(hand_cards(), hand), deck.sample(table_cards(), size))
                is not None
                for _ in range(trials)
            )
            for size in tables
        ]
        print(f"  {hand:>4}" + "".join(f"{share:>6.0%}" for share in shares))


def is_won(person: Person, hand_size: int, deal: int, turns: bool, chance: random.Random) -> bool:
    """Play one solo game. Without `turns`, the person gives only when the teammate cannot.

    The person is taken to see a wipe where the teammate would. When neither sees one, a Hand
    Card is cycled.
    """
    table_deck = iter(chance.sample(table_cards(), len(table_cards())))
    hand_deck = iter(chance.sample(hand_cards(), len(hand_cards())))
    table = [next(table_deck) for _ in range(deal)]
    hands = [[next(hand_deck) for _ in range(hand_size)] for _ in range(2)]
    used: list[str] = []
    elapsed, passes, persons_turn = 0.0, 0, True
    while table and elapsed < CLOCK:
        persons_turn = not persons_turn and (turns or passes > 0)
        hand = hands[persons_turn]
        plan = plan_wipe(hand, table, used=used, visible=hands[not persons_turn])
        elapsed += person.thinking if persons_turn else PAUSE
        if plan is None:
            passes += 1
            if passes == len(hands):
                hand[:] = [*hand[1:], next(hand_deck)]
                table.append(next(table_deck))
                passes = 0
            continue
        passes = 0
        used.append(plan.secret)
        hand.remove(plan.hand_card)
        hand.append(next(hand_deck))
        if chance.random() < person.success:
            elapsed += chance.uniform(*GUESSED_IN)
            wiped = plan.cards[:PERSONS_CARDS] if persons_turn else plan.cards
            table = [card for card in table if card not in wiped]
        else:
            elapsed += TIMER
            table.append(next(table_deck))
    return not table and elapsed <= CLOCK


def report_games(games: int, seed: int) -> None:
    setups = {(hand, 10) for hand in HAND_SIZES} | {(SOLO_HAND, deal) for deal in DEALS}
    for turns, manner in ((False, "the teammate giving when it can"), (True, "taking turns")):
        print(f"\nSolo games won in five minutes, {manner}")
        print("  hand  dealt" + "".join(f"{person.name:>7}" for person in PEOPLE))
        for hand, deal in sorted(setups):
            chance = random.Random(seed)
            shares = [
                statistics.mean(is_won(person, hand, deal, turns, chance) for _ in range(games))
                for person in PEOPLE
            ]
            print(f"  {hand:>4}{deal:>7}" + "".join(f"{share:>7.0%}" for share in shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clues", type=Path, nargs="+", default=CLUES)
    parser.add_argument("--trials", type=int, default=200, help="deals or games for each figure")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.trials < 1:
        parser.error("--trials must be 1 or more")
    for path in options.clues:
        try:
            clues = read_clues(path)
        except (OSError, ValueError) as error:
            parser.error(f"{path}: {error}")
        print(path.name)
        report_guesses(clues)
    report_stalls(options.trials, options.seed)
    report_games(options.trials, options.seed)


if __name__ == "__main__":
    main()
