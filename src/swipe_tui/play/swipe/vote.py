"""A vote of the people at the table: one ballot each, from a phone or the keyboard."""

from msgspec.structs import replace

from swipe_tui.play.session import State
from swipe_tui.play.view import Option, Question


class Vote:
    """With no phones and no ballots, the keyboard simply reports a show of hands."""

    def __init__(self, question: Question, state: State) -> None:
        self._question, self._state = question, state
        self.ballots: dict[int, str] = {}

    @property
    def question(self) -> Question:
        state, asked = self._state, self._question.asked
        awaited = tuple(seat for seat in asked if seat not in {*self.ballots, *state.gone})
        typists = (seat for seat in awaited if seat not in state.phones)
        voter = next(typists, None) if self.by_ballot else None
        return replace(self._question, voted=tuple(self.ballots), awaited=awaited, voter=voter)

    @property
    def by_ballot(self) -> bool:
        return bool(self.ballots or self._state.phones)

    @property
    def complete(self) -> bool:
        return bool(self.ballots) and not self.question.awaited

    def count(self) -> tuple[Option, str]:
        """The option that wins, and the count in words. Level votes go to the first option."""
        votes = list(self.ballots.values())
        won, lost = sorted(self._question.options, key=lambda option: -votes.count(option.id))
        return won, f"The vote is {votes.count(won.id)} to {votes.count(lost.id)}"
