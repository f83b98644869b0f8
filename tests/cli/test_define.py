import json

from click.testing import CliRunner

from swipe_tui.cli.define import command


def define(*arguments, stdin=None):
    result = CliRunner().invoke(command, arguments, input=stdin, catch_exceptions=False)
    assert result.exit_code == 0
    return result


def test_a_form_shows_its_headwords_senses():
    answer = json.loads(define("ran", "--json").stdout)
    assert (answer["word"], answer["playable"]) == ("RAN", True)
    assert {(sense["part"], sense["headword"]) for sense in answer["senses"]} == {("verb", "RUN")}


def test_every_line_gets_an_answer():
    lines = define("-", "--json", stdin="café\n\nqzx\nice cream\n").stdout.splitlines()
    answers = [(a["word"], a["playable"], bool(a["senses"])) for a in map(json.loads, lines)]
    assert answers == [("CAFE", True, True), ("QZX", False, False), ("ICE CREAM", False, False)]


def test_plain_output_is_grouped_and_fits_the_screen():
    lines = define("run").stdout.splitlines()
    assert lines[:2] == ["RUN is playable.", "  verb, of motion"]
    assert max(map(len, lines)) < 80


def test_a_users_list_decides_what_is_playable(tmp_path):
    path = tmp_path / "club.txt"
    path.write_text("zorble\n")
    result = define("-", "--wordlist", str(path), stdin="zorble\ncat\n")
    assert result.stdout.splitlines()[:3] == [
        "ZORBLE is playable.",
        "  The dictionary has no definition of it.",
        "CAT is not playable.",
    ]
    assert "Read 1 word" in result.stderr


def test_offensive_senses_are_printed_only_on_request_but_are_always_in_the_json():
    assert "marijuana" not in define("grass").stdout
    assert "marijuana" in define("grass", "--offensive").stdout
    senses = json.loads(define("grass", "--json").stdout)["senses"]
    assert [sense["offensive"] for sense in senses if "marijuana" in sense["gloss"]] == [True]


def test_a_word_with_only_offensive_senses_says_how_to_see_them():
    assert "--offensive" in define("harlot").stdout
