"""A challenge, a vote or a mix-up over whose word it was, as one question after another.

Play waits for it.
"""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from swipe_tui.play.session import State
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.vote import Vote
from swipe_tui.play.view import News, Option, Question
from swipe_tui.seats.player import people
from swipe_tui.swipe.challenges import faces_meanings, just_refused, outdefine, overrule
from swipe_tui.swipe.commentary import describe, trace
from swipe_tui.swipe.events import Challenged, Event
from swipe_tui.swipe.moves import Challenge, Give, Move, Outdefine, Overrule
from swipe_tui.swipe.refusals import Reason, Refusal
from swipe_tui.swipe.table import RefusedShout, Table, Word
from swipe_tui.text import sentence
from swipe_tui.words.dictionary import few_senses
from swipe_tui.words.suggestions import near_spellings

Then = Callable[[str], object]
_GROUNDS = (
    Option(
        "word",
        "Not a word, or no change of meaning",
        about="The dictionary rules, and the table may overrule it. Failing costs nothing.",
    ),
    Option("spelling", "Misspelt", about="Name the word that was meant, and that is barred too."),
    Option(
        "meanings",
        "I know one more meaning",
        about="Win and you take the word. Lose and you have no more of these.",
    ),
)


def misspelling(table: Table) -> str | None:
    """The shout that has just been refused, if it could have been meant as another word."""
    match table.appeal:
        case RefusedShout(ruling) if ruling.reason is not Reason.SAME_MEANING:
            return None if ruling.close_call else just_refused(table)
    return None


class Dispute:
    """`seat` began it, or is None for the keyboard. It is over when there is no `question`."""

    def __init__(
        self,
        recorder: Recorder,
        state: State,
        play: Callable[[Move], Event | Refusal],
        seat: int | None,
    ) -> None:
        self._recorder, self._state, self._play, self.seat = recorder, state, play, seat
        self._steps: list[tuple[Question, Then]] = []
        self.vote: Vote | None = None
        self._by_room = seat is None
        self._people = tuple(
            s for s in people(self._table.setup.players) if s in self._table.present
        )

    @property
    def question(self) -> Question | None:
        """If it waits only for phones that have gone, anyone may answer it."""
        if not self._steps:
            return None
        if self.vote:
            return self.vote.question
        question = self._steps[-1][0]
        awaited = question.awaited or question.asked
        if awaited and self._state.gone.issuperset(awaited):
            return replace(question, asked=self._people, awaited=())
        return replace(question, awaited=tuple(s for s in awaited if s not in self._state.gone))

    def challenge(self) -> None:
        table, options = self._table, {}
        if refused := misspelling(table):
            options[refused] = Option(refused, refused, "just refused")
        options |= self._words()
        self._ask(Question("word", "Challenge which word?", (), (*options.values(),)), self._word)

    def give_word(self) -> None:
        words, table = self._words(), self._table

        def ask_whose(text: str) -> None:
            others = self._seats(seat for seat in table.present if seat != words[text].seat)
            whose = Question("who", f"Who said {text}?", (), others)
            self._ask(whose, lambda seat: self._close(Give(int(seat), text)))

        self._ask(Question("word", "Give which word?", (), (*words.values(),)), ask_whose)

    def call_vote(self) -> None:
        options = Option("stands", "The ruling stands"), Option("overrule", "Overrule it")
        steps = reversed(self._recorder.game.steps)
        text = (describe(next(step for step in steps if step.before.appeal != step.after.appeal)),)
        vote = Question("vote", "Overrule the dictionary?", text, options, self._people, vote=True)
        self._ask_finally(
            vote, lambda choice: self._close(Overrule() if choice == "overrule" else None)
        )

    def answer(self, seat: int | None, choice: str) -> None:
        voter = self.vote.question.voter if self.vote and seat is None else seat
        if self.vote and voter is not None:
            self.vote.ballots[voter] = choice
            self.count_if_complete()
        else:
            self._by_room = seat is None
            self._steps[-1][1](choice)

    def count_if_complete(self) -> None:
        if self.vote and self.vote.complete:
            self.count()

    def count(self) -> None:
        assert self.vote
        won, count = self.vote.count()
        news = self._recorder.news
        before = [*news]
        self._steps[-1][1](won.id)
        # In one line with what came of it, since a phone shows only the latest.
        outcome = News(won.label) if [*news] == before else news.pop()
        news.append(outcome._replace(text=f"{count}. {outcome.text}"))

    def back(self) -> None:
        self._steps.pop()
        self.vote = None

    @property
    def _table(self) -> Table:
        return self._recorder.game.table

    def _words(self) -> dict[str, Option]:
        """Newest first. Of two words alike the rules mean the newer, so only that is offered."""
        table = self._table
        return {
            word.text: Option(word.text, word.text, table.setup.name(word.holder), seat=word.holder)
            for word in reversed(table.words)
            if table.newest(word.text) is word
        }

    def _seats(self, seats: Iterable[int]) -> tuple[Option, ...]:
        return tuple(Option(str(seat), self._table.setup.name(seat), seat=seat) for seat in seats)

    def _ask(self, question: Question, then: Then) -> None:
        asked = question.asked or (() if self.seat is None else (self.seat,))
        self._steps.append((replace(question, asked=asked), then))
        self.vote = Vote(question, self._state) if question.vote else None

    def _ask_finally(self, question: Question, then: Then) -> None:
        """With no way back to the questions before."""
        self._steps.clear()
        self._ask(question, then)

    def _close(self, move: Move | None = None) -> None:
        self._steps, self.vote = [], None
        if move and isinstance(outcome := self._play(move), Refusal):
            self._recorder.tell(News(outcome.message, "refusal"))

    def _word(self, text: str) -> None:
        table = self._table
        if word := table.newest(text):
            rules = table.setup.rules
            # Auto judging lets no misspelt word reach the table.
            heard = {"spelling": rules.judging == "table", "meanings": rules.meanings_challenges}
            grounds = tuple(ground for ground in _GROUNDS if heard.get(ground.id, True))
            self._ask(
                Question("ground", f"Challenge {text}", (), grounds), partial(self._ground, word)
            )
        elif isinstance(table.appeal, RefusedShout):
            self._spelling(text, table.appeal.ruling.seat)

    def _ground(self, word: Word, ground: str) -> None:
        if ground == "spelling":
            self._spelling(word.text, word.holder)
        elif ground == "meanings":
            self._who(word.holder, partial(self._meanings, word))
        else:
            self._who(word.holder, partial(self._rule, word.text, ""))

    def _spelling(self, text: str, holder: int) -> None:
        near = near_spellings(text, self._recorder.dictionary)
        options = tuple(Option(each, each) for each in near)
        question = Question("meant", f"What was {text} meant to be?", (), options, typed=True)
        self._ask(question, lambda meant: self._who(holder, partial(self._rule, text, meant)))

    def _who(self, holder: int, then: Callable[[int], None]) -> None:
        setup = self._table.setup
        rivals = [seat for seat in self._people if not setup.together(seat, holder)]
        seats = [self.seat] if self.seat is not None else rivals or self._people
        if len(seats) == 1:
            then(seats[0])
        else:
            who = Question("who", "Who is challenging?", (), self._seats(seats))
            self._ask(who, lambda seat: then(int(seat)))

    def _rule(self, text: str, meant: str, seat: int) -> None:
        before = self._table
        outcome = self._play(Challenge(seat, text, meant))
        if isinstance(outcome, Refusal):
            self._refuse(outcome)
            return
        lines, title = [self._recorder.news[-1].text], "Challenge upheld"
        if isinstance(outcome, Challenged):
            lines += ["", *self._evidence(before.word(outcome.word))]
            title = title if outcome.unsound else f"{text} stands"
        options = [Option("stands", "Play on")]
        if not isinstance(overrule(self._table, self._recorder.now), Refusal):
            options.append(Option("overrule", "The table disagrees: overrule"))
        verdict = Question("verdict", title, tuple(lines), tuple(options), self._people)
        self._ask_finally(verdict, self._verdict)

    def _verdict(self, choice: str) -> None:
        if choice == "overrule" and not self._by_room:
            self.call_vote()
        else:
            self._close(Overrule() if choice == "overrule" else None)

    def _evidence(self, word: Word) -> list[str]:
        table, dictionary = self._table, self._recorder.dictionary
        lines = [trace(word)]
        if dictionary.knows(word.text):
            # A failed challenge is free, so it must not give away a meanings challenge's answers.
            most = 1 if faces_meanings(table, word) else 2
            senses = few_senses(word.text, most, table.setup.polite, dictionary)
            lines += [f"{sense.part}: {sense.gloss}" for sense in senses]
        for old in word.parents:
            verdict = dictionary.compare(old.text, word.text)
            doubt = "" if verdict.sure else " The judge is not sure."
            lines.append(f"{sentence(verdict.why)}.{doubt}")
        return lines

    def _meanings(self, word: Word, seat: int) -> None:
        allowed = outdefine(self._table, Outdefine(seat, word.text, True), self._recorder.now)
        if isinstance(allowed, Refusal):
            self._refuse(allowed)
            return
        holder, challenger = map(self._table.setup.name, (word.holder, seat))
        about, both = (word.text,), (word.holder, seat)
        naming = Question(
            "naming",
            f"{holder}, name every meaning that you know, aloud",
            about,
            (Option("done", "That is all", seat=word.holder),),
            both,
            awaited=(word.holder,),
        )
        offering = Question(
            "offering",
            f"{challenger}, offer one more meaning, aloud",
            about,
            (Option("done", "Reveal the senses", seat=seat), Option("keeps", "Concede", seat=seat)),
            both,
            awaited=(seat,),
        )
        options = (
            Option("keeps", f"{holder} keeps it", seat=word.holder),
            Option("takes", f"{challenger} takes it", seat=seat),
        )
        title = f"Did {challenger} know one more?"
        senses = self._recorder.dictionary.senses(word.text)
        deciding = Question(
            "deciding",
            title,
            about,
            options,
            self._people,
            vote=True,
            evidence=tuple(f"{sense.part}: {sense.gloss}" for sense in senses),
        )

        def decide(choice: str) -> None:
            self._close(Outdefine(seat, word.text, won=choice == "takes"))

        def offered(choice: str) -> None:
            if choice == "done":
                self._ask_finally(deciding, decide)
            else:
                decide(choice)

        self._ask_finally(naming, lambda _: self._ask_finally(offering, offered))

    def _refuse(self, refusal: Refusal) -> None:
        back = (Option("back", "Back"),)
        self._ask(
            Question("refused", "No challenge", (f"{refusal.message}.",), back),
            lambda _: self.back(),
        )
