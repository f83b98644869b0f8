from tests.small_game import SmallGame


def test_a_challenge_unwinds_to_before_the_first_unsound_step():
    play = SmallGame("NETQSA", judging="table")
    play.do("Ann: net", "Bob: tens", "Cy: nest")
    message = play.do("Ann challenges nest")
    assert "TENS is not in the dictionary" in message and "NET returns to Ann" in message
    assert (play.racks, play.table.pool, play.table.turn) == (["NET", "", ""], "QAS", 2)
    assert play.table.bars == {(1, "TENS"), (2, "NEST")}


def test_an_undone_form_counts_as_had_only_for_its_shouter():
    play = SmallGame("NETS", judging="table", forgiving=True)
    play.do("Ann: net", "Bob: nets", "Ann challenges nets")
    assert play.refused("Bob: nets") == "repeated-form"
    assert play.refused("Cy: nets") is None


def test_a_merge_gives_back_its_sound_words_and_unwinds_the_rest():
    play = SmallGame("TEAPTO", judging="table", merge=True)
    play.do("Ann: tea", "Bob: pto", "Cy: teapot", "Ann challenges teapot")
    assert (play.racks, play.table.pool) == (["TEA", "", ""], "PTO")


def test_of_two_like_words_the_newer_is_challenged():
    play = SmallGame("XEAXEA", judging="table")
    play.do("Ann: xea", "Bob: xea", "Cy challenges xea")
    assert play.racks == ["XEA", "", ""]
    assert play.refused("Cy challenges tea") == "no-such-word"


def test_a_spelling_challenge_to_a_refused_shout_bars_the_word_meant_once():
    play = SmallGame("BELEIVE")
    assert play.refused("Ann: beleive") == "not-a-word"
    assert play.refused("Bob challenges beleive as teacher") == "challenge-failed"
    assert play.refused("Bob challenges beleive as beliove") == "challenge-failed"
    play.do("Bob challenges beleive as believe")
    assert play.refused("Bob challenges beleive as believe") == "no-such-word"
    assert play.table.barred(0) == ["BELEIVE", "BELIEVE"]
    play.do("overrule")
    assert (play.racks[0], play.table.bars) == ("BELEIVE", set())


def test_overruling_is_final_and_lasts_only_until_the_next_shout():
    play = SmallGame("TEAS")
    play.do("Ann: tea")
    play.refused("Bob: teas")
    assert play.do("overrule") == "Overruled: Bob swipes TEA from Ann: TEAS"
    assert play.refused("Ann challenges teas") == "challenge-failed"
    assert play.refused("overrule") == "nothing-to-overrule"
    play.refused("Cy: sate")
    play.refused("Cy: te")
    assert play.refused("overrule") == "nothing-to-overrule"


def test_a_good_word_can_be_voted_down_but_not_swipe_nor_the_tiles():
    play = SmallGame("TEAPOTSWIPE")
    play.do("Ann: tea", "Bob: teapot", "Cy: swipe")
    play.refused("Ann challenges teapot")
    play.do("overrule")
    assert (play.racks, play.table.barred(1)) == (["TEA", "", "SWIPE"], [])
    play.refused("Ann challenges swipe")
    assert play.refused("overrule") == "protected"
    play.refused("Ann: zzz")
    assert play.refused("overrule") == "nothing-to-overrule"


def test_an_undone_word_is_restored_without_its_bars():
    play = SmallGame("SNETS", judging="table")
    play.do("Ann: net", "Bob: nets")
    before = play.table
    play.do("Ann challenges nets", "overrule")
    assert (play.racks, play.table.pool, play.table.bars) == (["", "NETS", ""], before.pool, set())


def test_a_tied_shout_whose_tiles_have_gone_cannot_be_overruled():
    play = SmallGame("TEA")
    assert play.refused("Ann: aet & Bob: tea") == "not-a-word"
    assert play.refused("overrule") == "nothing-to-overrule"


def test_each_form_faces_one_meanings_challenge_and_a_loser_has_no_more():
    play = SmallGame("TEAMNET")
    play.do("Ann: tea", "Ann: net", "Bob concedes tea")
    assert play.refused("Cy outdefines tea") == "already-challenged"
    assert play.refused("Bob outdefines net") == "no-challenges-left"
    assert play.refused("Ann outdefines net") == "own-word"
    play.do("Ann: team", "Cy outdefines team")
    assert (play.racks, play.table.turn) == (["NET", "", "TEAM"], 0)
