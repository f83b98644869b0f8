import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.errors import InputError
from swipe_tui.words.lists import reader
from swipe_tui.words.lists import text as list_text
from swipe_tui.words.lists.reader import LARGEST, MOST_WORDS, parse_list, read_list

PETS = ["DOG", "CAT", "HAMSTER", "FISH"]


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def parse(text, **options):
    return parse_list(text.encode(), Path("list.txt"), **options)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending(saved, encoding, ending):
    path = saved(ending.join(["café", "Naïve", "ŒUVRE", ""]).encode(encoding))
    assert read_list(path).words == ["CAFE", "NAIVE", "OEUVRE"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["café", "1. CAFÉ\r\n", "“café”\n", "• café\xa0\n", "caf\xadé\n"])
def test_a_tiny_list_is_not_taken_for_another_encoding(saved, encoding, text):
    assert read_list(saved(text.encode(encoding))).words == ["CAFE"]


@pytest.mark.parametrize(
    "text",
    [
        "dog\n\n  Cat \n# a comment\nHAMSTER # small\n// another\nfish\ndog",
        "1. dog\n2) cat\n3 hamster\n(4) fish",
        "- dog\n* cat\n• hamster\n- fish",
        "\tdog\n\tcat\n\thamster\n\tfish",
        "DOG*\nCAT#\nHAMSTER+\nFISH",
        "dog\u00a0\n\ufeffcat\nham\u00adster\u2028fish",
        "dog,cat,hamster,fish",
        "dog; cat; hamster; fish",
        "dog cat hamster fish",
        "dog, cat, hamster,\nfish",
        "dog,\ncat,\nhamster,\nfish",
        "dog, cat, hamster, and fish.",
        '["dog", "cat", "hamster", "fish"]',
        "dog\ncat, hamster\nfish",
        "Dog\n\ncat\nhamster\nfish",
        "Dog,\ncat,\nhamster,\nfish",
        "dog\ncat\thamster\nfish",
        "dog (n), cat (n), hamster (n), fish (v)",
        "dog/SM\ncat/MS\nhamster\nfish/MDRSZG",
        "98.4 dog\n12.25 cat\n3 hamster\n1,024 fish",
        "dog 10 0.9\n*cat 20 0.9\nhamster 1 0.5\nfish 30 0.9",
        "dog kind of pet\ncat one of the pets\nhamster sort of rodent\nfish life in the sea",
        "dog: 5\ncat: 5\nhamster: 12\nfish: 10",
        "DOG\nCAT a pet\nHAMSTER\nFISH",
        "DOG A PET\nCAT A PET\nHAMSTER A RODENT\nFISH TO ANGLE",
        "dog,5\ncat,5\nhamster,12\nfish,10",
        "easy,dog,5\neasy,cat,4\neasy,hamster,3\nhard,fish,2",
        "a pet,dog\na feline,cat\na rodent,hamster\nit swims,fish",
        "dog loud furry animal\ncat small furry animal\nhamster tiny furry animal\nfish wet one",
        "dog, cat\nhamster - a rodent, small\nfish",
        "dog 5\ncat 5\nhamster 12\nfish 10",
        "dog,noun\ncat,noun\nhamster,noun\nfish,verb",
        "dog,pet,Ann\ncat,pet,Bob\nhamster,pet,Cy\nfish,food,Di",
        "dog,,\ncat,,\n,,\nhamster,,\nfish,,",
        "1,dog,barks a lot\n2,cat,purrs\n3,hamster,runs all night\n4,fish,swims about",
        '"dog","barks, bites"\n"cat","says ""miaow"""\n"hamster",""\n"fish","swims, dives"',
        'dog,"barks\nand\nbites"\ncat,a pet\nhamster,a rodent\nfish,a swimmer',
        'dog,"never closed\ncat,a pet\nhamster,"a rodent"\nfish,a swimmer',
        "sep=;\ndog;a pet, loyal\ncat;a pet\nhamster;a rodent\nfish;a swimmer",
        "dog\ta pet, loyal\ncat\ta pet\nhamster\ta rodent\nfish\ta swimmer",
        "DOG a pet, loyal, noisy\nCAT feline, aloof\nHAMSTER rodent\nFISH to angle [v]",
        "dog a loyal pet\ncat a small pet\nhamster a kind of rodent\nfish to angle",
        "Dog. A pet.\nCat. A pet.\nHamster. A rodent.\nFish. A swimmer.",
        "dog - pet, hound\ncat – feline\nhamster — rodent\nfish",
        "dog: pet, hound\ncat: feline\nhamster = rodent\nfish (n.) swimmer",
    ],
)
def test_layouts_with_nothing_to_skip(text):
    found = parse(text)
    assert (found.words, found.skipped) == (PETS, [])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Our family list\ndog\ncat\nhamster\nfish", [1]),
        ("SWIPE club words\nUpdated: 2024\n\ndog\ncat\nhamster\nfish", [1, 2]),
        ("Pets\n====\ndog\ncat\nhamster\nfish", [1]),
        ("word\ndog\ncat\nhamster\nfish", [1]),
        ("Big:\ndog\ncat\nSmall:\nhamster\nfish\nTotal: 4", [1, 4, 7]),
        ("Our pets\ndog, cat, hamster, fish", [1]),
        ("word,definition\ndog,hound\ncat,feline\nhamster,rodent\nfish,swimmer", [1]),
        ("Club list,,\n,,\nId,Word,By\n1,dog,Ann\n2,cat,Bob\n3,hamster,Cy\n4,fish,Di", [1, 3]),
        ("Meaning;Word\nhound;dog\nfeline;cat\nlost;\nrodent;hamster\nswimmer;fish", [1, 4]),
        ("pets,more\nword,score\ndog,5\ncat,5\nhamster,12\nfish,10", [1, 2]),
        ("Hue,Word\nred,dog\ntan,cat\nHue,Word\ngold,hamster\nblue,fish", [1, 4]),
        ("hue,word,size\nred,dog,big\ntan,cat,wee\ngold,hamster,tiny\nblue,fish,fat", [1]),
        ("#\tWord\n1\tdog\n2\tcat\n3\thamster\n4\tfish", [1]),
        ("rank word count\n1 dog 50\n2 cat 40\n3 hamster 3\n4 fish 2", [1]),
        ("Spring term\n\ndog cat hamster\nfish", [1]),
        ("dog\ncat\nWeek 2\nhamster\nfish", [3]),
        ("dog\nsea lion\nsea cow\ncat\nred fox\nhamster\nmud hen\nfish\nbee fly", [2, 3, 5, 7, 9]),
        ("Animal,Score\ndog,5\ncat,5\nhamster,12\nfish,10", [1]),
        ("| Word | Note |\n|---|---|\n| dog | a |\n| cat | b |\n| hamster | |\n| fish | d |", [1]),
        ("Club pets\nDOG a pet\nCAT a pet\nHAMSTER a rodent\nFISH a swimmer", [1]),
        ("CLUB WORD LIST\nDOG a pet\nCAT a pet\nHAMSTER a rodent\nFISH a swimmer", [1]),
        ("Word: meaning\ndog: a pet\ncat: a pet\nhamster: a rodent\nfish: a swimmer", [1]),
        ("Pet,About\ndog,a hound\ncat,a pet\nhamster,a rodent\nfish,a swimmer", [1]),
        ("Front,Back\ndog,hound\ncat,feline\nhamster,rodent\nfish,swimmer", [1]),
        ("front;back\na hound;dog\na pet;cat\na rodent;hamster\na swimmer;fish", [1]),
        ("Animal,Legs\ndog,4\ncat,4\nhamster,4\nfish,0", [1]),
        ("guinea pig, dog, cat, hamster, fish", [1]),
        ("dog\nguinea pig\ncat\ndon't\nhamster\nR2D2\nx\nкот\nyo-yo\nfish", [2, 4, 6, 7, 8, 9]),
        ("dog, guinea pig, cat, hamster, fish", [1]),
        ("dog,5\nguinea pig,6\ncat,5\nhamster,12\nfish,10", [2]),
    ],
)
def test_what_is_skipped_is_reported(text, lines):
    found = parse(text)
    assert found.words == PETS
    assert [skipped.line for skipped in found.skipped] == lines


@pytest.mark.parametrize(
    "text",
    [
        "word\nwork\nworm",
        "card\nking\nace",
        "Cat dog hen\n\npig cow ant",
        "the,of,and\nto,in,is\nyou,that,it",
        "1. cat, dog, hen\n2. pig, cow, ant",
        "word, work, worm",
        "cat, word, dog\nhen, cow, pig",
        "cat dog fish\nhen cow pig",
        "Cat dog fish\nhen cow pig",
        "the and you\nit to in\nsee look come",
        "ant,fox,owl\nbat,gnu,pig\ncat,hen,ram\ndog,jay,sow\neel,kid,yak",
        "Apple\nbanana\ncherry",
        "list, date, fig, kiwi\nlime, pear, plum, sloe\nyam",
        "aaa,bbb,ccc\nddd,eee,fff\nggg,hhh,iii",
        "cat,dog,bird\nfish,cow,pig",
        "AB BA PA\nAE EA OE\nAX XI ZA",
        "dog, cat, hen; pig, cow, ant",
        "ant,bee\ncat,dog\neel,fox",
        "AA AB AD\nAE AG AH\nAI AL AM",
    ],
)
def test_words_that_only_look_like_titles_or_notes_are_kept(text):
    assert parse(text).words == re.findall("[A-Z]+", text.upper())


@pytest.mark.parametrize(
    "text",
    [
        "cat,feline\ndog,hound",
        "cat feline\ndog hound",
        "win;dow\nel;e;phant\ncat\nbut;ter;fly",
        "win dow\nel e phant\nbut ter fly",
        "1. cat   3. hen\n2. dog   4. pig",
        "1,cat,3,hen\n2,dog,4,pig",
        "cat,a pet,dog,a hound\nhen,a bird,pig,a hog",
        "heron,wader;finch,singer;crane,lifter",
        "cat,dog,hen\npig,dog,cow\nant,bee,owl",
        "gox gaseous oxygen\nkae bird of the crow family",
    ],
)
def test_what_can_be_read_two_ways_is_refused_by_line(text):
    with pytest.raises(InputError, match=r"list.txt: line 1: .* 'Word.+Word'"):
        parse(text)


@pytest.mark.parametrize("between", ",;\t| ")
def test_a_heading_settles_it(between):
    def headed(heading):
        return parse(f"{heading}\ncat,feline\ndog,hound".replace(",", between))

    assert headed("Word,Word").words == ["CAT", "FELINE", "DOG", "HOUND"]
    assert headed("Word,Meaning").meanings == {"CAT": "feline", "DOG": "hound"}
    assert headed("Meaning,Word").meanings == {"FELINE": "cat", "HOUND": "dog"}


@pytest.mark.parametrize(
    "text",
    [
        "CAT a pet, often\nDOG a hound",
        "cat - a pet, often\ndog: a hound",
        '1,cat,"a pet, often",5\n2,dog,a hound,4',
        'Note,Definition,Word\nby Ann,"a pet,\noften",cat\nby Bob,a hound,dog',
    ],
)
def test_meanings_are_kept(text):
    assert parse(text).meanings == {"CAT": "a pet, often", "DOG": "a hound"}


def test_a_word_with_two_meanings_has_both_and_no_escapes():
    assert parse("bat: a club\nbat: a \x1bflier").meanings == {"BAT": "a club; a \ufffdflier"}


@pytest.mark.parametrize("between", ["\n", ", ", ",5\n"])
def test_cards_may_be_phrases(between):
    cards = ["ice cream", "yo-yo", "hot dog", "TV show", "fish and chips", "fire engine", ""]
    assert parse(between.join(cards), cards=True).words == [card.upper() for card in cards[:-1]]


def test_the_summary_is_one_safe_line():
    assert parse("cat\ndog").summary() == "Read 2 words"
    assert parse("cat,5\ndog,5").summary() == "Read 2 words (the first of each line)"
    summary = parse("cat\nx\x1bx\n" + "cat\nb4\n" * 9).summary()
    assert summary.startswith(
        "Read 1 word; skipped line 2 'x\ufffdx' (not only the letters A to Z)"
    )
    assert summary.endswith(" and 5 more")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n# nothing\n", "empty"),
        (b"123\n456\n", "no words: line 1"),
        (b"PK\x03\x04cat", "xlsx"),
        (b"%PDF-1.7\ncat", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (bytes(1000), "binary"),
    ],
)
def test_unusable_files_are_refused(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        read_list(saved(content))


def test_missing_files_and_folders_are_refused(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        read_list(tmp_path / "none.txt")
    with pytest.raises(InputError, match="is a folder"):
        read_list(tmp_path)


def test_the_limit_on_size(saved):
    path = saved("cat")
    with path.open("ab") as file:
        file.truncate(LARGEST + 1)
    with pytest.raises(InputError, match="limit is 64 MB"):
        read_list(path)


@pytest.mark.parametrize("between", ["\n", "\r", ",", " "])
def test_the_limit_on_words(monkeypatch, between):
    monkeypatch.setattr(reader, "MOST_WORDS", 4)
    assert parse(between.join([*PETS, ""])).words == PETS
    with pytest.raises(InputError, match="too long"):
        parse(between.join([*PETS, "HEN"]))


def test_the_limit_on_letters(monkeypatch):
    monkeypatch.setattr(reader, "MOST_LETTERS", 17)
    assert parse("\n".join(PETS)).words == PETS
    with pytest.raises(InputError, match="17 letters"):
        parse("\n".join([*PETS, "OX"]))


def test_words_after_a_topic_are_not_taken_for_its_meaning():
    topics = "Animals: cat, dog, hen\nColours: red, tan, blue"
    with pytest.raises(InputError, match="line 1 could be a topic"):
        parse(topics)
    assert len(parse(topics.replace(": ", ":\n")).words) == 6
    assert parse(f"Word: Meaning\n{topics}").words == ["ANIMALS", "COLOURS"]


def test_the_limit_on_a_line(monkeypatch):
    monkeypatch.setattr(list_text, "LONGEST_LINE", 7)
    assert parse("hamster\ncat").words == ["HAMSTER", "CAT"]
    with pytest.raises(InputError, match="limit is 7 characters"):
        parse("hamsters\ncat")


def test_too_many_lines_are_refused_before_any_is_read():
    shares = []
    with pytest.raises(InputError, match=f"{MOST_WORDS:,}"):
        parse("cat\n" * (MOST_WORDS + 1), progress=shares.append)
    assert not shares


PIECES = st.sampled_from(
    [
        *"\n\n\n,;\t|\"' :-#=1.(é\0",
        "cat",
        "DOG",
        "Word",
        "a",
        "[",
        "{",
        "]",
        "- word: ",
        "#separator:",
        "Q: ",
        "A: ",
        " - ",
        "Total",
    ]
)


@given(st.binary() | st.lists(PIECES, max_size=40).map(lambda pieces: "".join(pieces).encode()))
def test_any_bytes_give_words_or_a_one_line_error(tmp_path_factory, content):
    path = tmp_path_factory.mktemp("fuzz") / "list.txt"
    path.write_bytes(content)
    try:
        found = read_list(path)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert all(re.fullmatch("[A-Z]{2,64}", word) for word in found.words)
        assert "\n" not in found.summary()


@given(
    st.lists(st.text("BCDXYZ", min_size=2, max_size=9), min_size=3, max_size=30, unique=True),
    st.sampled_from(["{}", "{},", '"{}";7', "7. {}", "{} - a thing, or two", "{}\tsome note"]),
    st.sampled_from(["", "Our club list\n", "# saved today\n\n"]),
)
def test_any_words_come_back_from_any_layout(words, row, title):
    assert parse(title + "\n".join(map(row.format, words))).words == words
