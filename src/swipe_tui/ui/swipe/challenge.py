"""Challenging a word: which one, on what ground, by whom, and the verdict."""

from collections.abc import Callable
from functools import partial

from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.swipe.challenges import just_refused, outdefine, overrule
from swipe_tui.swipe.events import Challenged, Overruled
from swipe_tui.swipe.moves import Challenge, Outdefine, Overrule
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.swipe.table import RefusedShout
from swipe_tui.text import fold, is_word
from swipe_tui.ui.board.evidence import evidence
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.ui.kit.dialogs import Dialog, Prompt, Text
from swipe_tui.ui.kit.menu import Field, Item
from swipe_tui.ui.kit.prose import colour
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.meanings import MeaningsPage
from swipe_tui.words.suggestions import near_spellings


class ChallengePage(Dialog):
    """Picks the word. Each later question opens on top, so Escape steps back."""

    def __init__(self, stage: Stage, session: Session) -> None:
        text = ["Play is paused. Choose a word, or type its first letter."]
        super().__init__(stage, "Challenge which word?", text, self._words)
        self.session, self.table = session, session.table
        self._under = stage.pages[-1]

    def press(self, key: Key) -> None:
        if not self.menu.press(key):
            self.menu.seek(key.letter)

    def _words(self) -> list[Item]:
        table, items = self.table, {}
        if (refused := just_refused(table)) and isinstance(table.appeal, RefusedShout):
            run = partial(self._spelling, refused, table.appeal.ruling.seat)
            items[refused] = Item(refused, run, "just refused")
        # Of like words the rules mean the newer, so only that one is offered.
        for word in reversed(table.words):
            holder = table.setup.players[word.holder]
            run = partial(self._grounds, word.text, word.holder)
            if table.newest(word.text) is word:
                items[word.text] = Item(word.text, run, holder.name, ink=f"{colour(holder)} bold")
        return list(items.values())

    def _grounds(self, word: str, holder: int) -> None:
        items = [
            Item(
                "Not a word, or no change of meaning",
                partial(self._who, holder, partial(self._challenge, word, "")),
                about="The dictionary rules, and the table may overrule it. Failing costs nothing.",
                key="w",
            ),
            Item(
                "Misspelt",
                partial(self._spelling, word, holder),
                about="Name the word that was meant, and that is barred too.",
                key="s",
            ),
        ]
        if self.table.setup.rules.meanings_challenges:
            items.append(
                Item(
                    "I know one more meaning",
                    partial(self._who, holder, partial(self._meanings, word)),
                    about="Win and you take the word. Lose and you have no more of these.",
                    key="m",
                )
            )
        self._ask(f"Challenge {word}", [], items)

    def _spelling(self, word: str, holder: int) -> None:
        def meant(other: str) -> None:
            self._who(holder, partial(self._challenge, word, other))

        def submit(text: str) -> str | None:
            if not is_word(fold(text)):
                return "Type one word, in letters"
            meant(fold(text))
            return None

        title = f"What was {word} meant to be?"
        near = near_spellings(word, self.session.recorder.dictionary.lexicon)
        other = partial(self.stage.open, Prompt(self.stage, title, [], submit, Field(45)))
        self._ask(
            title,
            [],
            [*(Item(each, partial(meant, each)) for each in near), Item("Another word…", other)],
        )

    def _who(self, holder: int, then: Callable[[int], None]) -> None:
        setup, people = self.table.setup, self.session.people
        seats = [seat for seat in people if not setup.together(seat, holder)] or people or [holder]
        if len(seats) == 1:
            then(seats[0])
            return
        items = [
            Item(player.name, partial(then, seat), key=player.key, ink=colour(player))
            for seat, player in enumerate(setup.players)
            if seat in seats
        ]
        self._ask("Who is challenging?", [], items)

    def _challenge(self, text: str, meant: str, seat: int) -> None:
        session, stage = self.session, self.stage
        outcome = session.play(Challenge(seat, text, meant))
        if isinstance(outcome, Refusal):
            self._refused(outcome)
            return
        lines: list[str | Line] = [session.recorder.news[-1].text]
        if isinstance(outcome, Challenged):
            word, family = self.table.word(outcome.word), self.table.setup.polite
            lines += ["", *evidence(word, session.recorder.dictionary, family)]

        def vote() -> None:
            session.play(Overrule())
            stage.back()

        items = [Item("Play on", stage.back)]
        if isinstance(overrule(session.table, session.now), Overruled):
            items.append(Item("The table disagrees: overrule", vote, key="ctrl+o"))
        failed = isinstance(outcome, Challenged) and not outcome.unsound
        stage.back_to(self._under)
        self._ask(f"{text} stands" if failed else "Challenge upheld", lines, items)

    def _meanings(self, text: str, seat: int) -> None:
        allowed = outdefine(self.table, Outdefine(seat, text, won=True), self.session.now)
        if isinstance(allowed, Refusal):
            self._refused(allowed)
        else:
            self.stage.back_to(self._under)
            self.stage.open(
                MeaningsPage(self.stage, self.session, self.table.word(allowed.word), seat)
            )

    def _refused(self, refusal: Refusal) -> None:
        self._ask("No challenge", [f"{refusal.message}."], [Item("Back", self.stage.back)])

    def _ask(self, title: str, text: Text, items: list[Item]) -> None:
        self.stage.open(Dialog(self.stage, title, text, lambda: items))
