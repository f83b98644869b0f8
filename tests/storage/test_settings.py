import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.errors import InputError
from swipe_tui.settings import OPTIONS, Settings
from swipe_tui.storage.household import load_household, save_rulings
from swipe_tui.storage.settings import load_settings, save_settings


def write(home, name, data):
    home.mkdir(exist_ok=True)
    (home / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return home / name


def test_the_first_save_writes_every_setting_with_its_explanation(home):
    save_settings({"bell": True})
    text = (home / "settings.toml").read_text()
    assert all(option.about in text for option in OPTIONS.values())
    assert load_settings() == Settings(bell=True)


def test_a_save_keeps_peoples_own_comments(home):
    path = write(
        home, "settings.toml", '# for Gran\r\ntheme = "light" # bright\r\n'.encode("utf-16")
    )
    save_settings({"tie_ms": 80})
    assert "# for Gran" in path.read_text() and "# bright" in path.read_text()
    assert load_settings() == Settings(theme="light", tie_ms=80)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('theme = "pink"', 'theme cannot be "pink"; use "dark", "light", "high-contrast" or'),
        ("tie_ms = 9000", "from 0 to 500"),
        ("tie_ms = true", "from 0 to 500"),
        ("bell = 1", "true or false"),
        ("wordlist = 3", "text in quotes"),
        ("colour = 1", "no setting is called colour"),
        ("theme = light", "not valid TOML.*line 1"),
    ],
)
def test_a_wrong_value_is_named_with_those_allowed(home, text, cause):
    write(home, "settings.toml", text)
    with pytest.raises(InputError, match=cause):
        load_settings()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('""', "standard"),
        (r'"C:\Users\Ann\words.txt"', r"C:\Users\Ann\words.txt"),
        (r'"D:\texts\new.txt"  # ours', r"D:\texts\new.txt"),
        (r'"\\nas\lists\ours.txt"', r"\\nas\lists\ours.txt"),
        (r'"C:\\texts\\caf\u00e9.txt"', r"C:\texts\café.txt"),
        (r"'C:\texts\new.txt'", r"C:\texts\new.txt"),
        (r'"a \"b\".txt"', 'a "b".txt'),
        ("“generous”", "generous"),
    ],
)
def test_a_word_list_is_named_as_people_type_it(home, typed, meant):
    write(home, "settings.toml", f"wordlist = {typed}\n")
    assert load_settings().wordlist == meant
    save_settings({"bell": True})
    assert load_settings() == Settings(wordlist=meant, bell=True)


@given(
    st.sampled_from(list(OPTIONS)), st.text('"[]{}=0159truefalsdk.\n\\', max_size=8) | st.binary()
)
def test_any_settings_file_is_refused_or_holds_allowed_values(home, name, value):
    write(home, "settings.toml", value if isinstance(value, bytes) else f"{name} = {value}")
    try:
        assert OPTIONS[name].accepts(getattr(load_settings(), name))
    except InputError as error:
        assert "settings.toml" in str(error)


def test_the_households_list_keeps_comments_and_names_a_bad_line(home):
    path = write(
        home, "household.txt", "# ours\r\nyeet\r\nRefuse moth, Mother # no\r\nallow café\r\n"
    )
    save_rulings({("MOTHER", "MOTH"): True})
    assert path.read_text().startswith("# ours\nyeet")
    assert load_household().rulings == {("YEET",): True, ("CAFE",): True, ("MOTHER", "MOTH"): True}
    write(home, "household.txt", "yeet\nallow b4\n")
    with pytest.raises(InputError, match="line 2"):
        load_household()


@pytest.mark.parametrize(
    ("line", "entries", "allowed"),
    [
        ("refuse CAT, DOG", ["CAT", "DOG"], False),
        ("refuse: cat; dog; hen,", ["CAT", "DOG", "HEN"], False),
        ("refuse CAT, CATS", ["CAT", "CATS"], False),
        ("ban HEN", ["HEN"], False),
        ("Ban bank", ["BANK"], False),
        ("zorble, zorbles", ["ZORBLE", "ZORBLES"], True),
        ("allow ban", ["BAN"], True),
        ("refuse,cat", ["CAT"], False),
        ("refuse CAT DOG", ["CAT DOG"], False),
        ("farm farmer", ["FARM FARMER"], True),
        ("allow farm -> farmer, bake → baker", ["FARM FARMER", "BAKE BAKER"], True),
    ],
)
def test_a_plain_ruling_is_read(home, line, entries, allowed):
    write(home, "household.txt", line)
    assert load_household().rulings == {tuple(entry.split()): allowed for entry in entries}


@pytest.mark.parametrize(
    "line",
    [
        "refuze HEN",
        "no hen",
        "refuse",
        "refuse:",
        "allow a big cat",
        "ban",
        "Banned:",
        "Banned",
        "Ours:",
        "Banned: xyzzq, qat",
        "not ton",
        "refuse cat dog",
        "allow cat -> dog",
    ],
)
def test_a_ruling_that_is_not_plain_is_named(home, line):
    write(home, "household.txt", f"yeet\n{line}\n")
    with pytest.raises(InputError, match="line 2"):
        load_household()


def test_dropping_a_ruling_keeps_the_others_on_its_line(home):
    path = write(home, "household.txt", "refuse moth, cat, mother # Gran's\n")
    save_rulings({("CAT",): None})
    assert load_household().rulings == {("MOTH",): False, ("MOTHER",): False}
    assert "# Gran's" in path.read_text()


def test_a_household_list_of_one_short_word_is_read(home):
    write(home, "household.txt", "zax")
    save_rulings({("QI",): True})
    assert (home / "household.txt").read_text() == "zax\nallow QI\n"
