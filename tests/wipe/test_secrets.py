from types import SimpleNamespace

import pytest

from swipe_tui.wipe.refusals import Reason
from swipe_tui.wipe.secrets import secret_refusal


@pytest.mark.parametrize("secret", ["ICE", "CREAM", "ICE-CREAM", "ICECREAM"])
def test_no_part_of_a_card_of_two_words_may_be_a_secret(secret):
    refusal = secret_refusal(secret, [], ["ICE CREAM"], SimpleNamespace(same=str.__eq__))
    assert refusal.reason == Reason.ON_A_CARD
