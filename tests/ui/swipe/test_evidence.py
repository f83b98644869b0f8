from swipe_tui.ui.board.evidence import definition


def plain(line):
    return "".join(text for text, _ in line)


def test_a_few_senses_are_of_different_kinds():
    assert any("contest or fight" in plain(line) for line in definition("BOUT", 2))


def test_a_family_is_shown_an_innocent_sense_first():
    assert "sexual" in plain(definition("SCREWED", 1)[0])
    assert "sexual" not in plain(definition("SCREWED", 1, family=True)[0])
