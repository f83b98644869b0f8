import subprocess
import sys
from collections import defaultdict
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.words.ancestry import FORMS, INFLECTIONS, ancestors
from swipe_tui.words.lexicon import standard
from swipe_tui.words.links import LinkKind, known_links
from swipe_tui.words.meaning import compare, same_word, share_root
from swipe_tui.words.verdict import Relation


def pairs(text):
    return [tuple(pair.split("/")) for pair in text.split()]


SURE = {
    Relation.INFLECTION: """
        RAIN/RAINS EAT/ATE HID/HIDE BLOWN/BLOWING BITE/BITTEN MAR/MARRED GOOD/BETTER BIG/BIGGEST
        MOUSE/MICE CACTUS/CACTI WIFE/WIVES DIE/DYING PANIC/PANICKED LIGHT/LIT COLOUR/COLORS
        MISHEAR/MISHEARD WEDDING/WEDDINGS WALK/WALKING RUN/RUNNING CARD/CARDS BAKE/BAKED
    """,
    Relation.SPELLING: """
        COLOR/COLOUR FIBER/FIBRE REALISE/REALIZE COLORS/COLOURS REALISING/REALIZING GRAY/GREY
        ANEMIA/ANAEMIA TRAVELED/TRAVELLED PLOW/PLOUGH
    """,
    Relation.DERIVATION: """
        FARM/FARMER HAPPY/UNHAPPY SALT/UNSALTED FRIGHT/FRIGHTEN ASSASSIN/ASSASSINATING BOYS/BOYISH
        DECIDE/DECISION LEGAL/ILLEGAL STRONG/STRENGTH COLOUR/COLORFUL GYM/GYMNASIUM
        UMP/UMPIRE CARBS/CARBOHYDRATE QUICK/QUICKLY TEACH/TEACHER
        KIND/KINDNESS HEALTH/HEALTHY YOU/YOUR SEE/SIGHT
    """,
    Relation.COMPOUND: """
        RAIN/RAINCOAT COATS/RAINCOAT BOOK/BOOKSHELVES DOWN/DOWNHILL HILL/DOWNHILL EAR/EARRING
        DOUGH/DOUGHNUTS BERRY/CRANBERRY FISH/FISHERMAN LIFTER/SHOPLIFTER UP/SETUP
    """,
    Relation.LOOKALIKE: """
        MOTH/MOTHER DANG/DANGER CORN/CORNER PROM/PROMISE PIN/PINED CAR/CARPET TAIL/DETAIL
        RIDE/DERIDE RIDE/DERIDERS RIDER/DERIDER DRAG/DRAGON AGE/MANAGE LESS/HOPELESS TONE/GOLDSTONE
    """,
    Relation.UNRELATED: "READ/DARE DEAR/DREAM FOR/FOUR RAINY/RAINCOAT RAINBOW/RAINCOAT",
}
CASES = [(*pair, relation) for relation, text in SURE.items() for pair in pairs(text)]
WORDS = sorted({word for old, new, _ in CASES for word in (old, new)})


@pytest.mark.parametrize(("old", "new", "relation"), CASES)
def test_relation_either_way_round(old, new, relation):
    for verdict in (compare(old, new), compare(new, old)):
        assert (verdict.relation, verdict.sure) == (relation, True)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("RAIN", "RAINS", "RAINS is only the plural of RAIN"),
        ("BITTEN", "BITE", "BITTEN is a form of BITE"),
        ("BLOWN", "BLOWING", "BLOWING and BLOWN are both forms of BLOW"),
        ("COLOR", "COLOUR", "COLOUR is another spelling of COLOR"),
        ("FARM", "FARMER", "FARMER comes from FARM"),
        ("BOYS", "BOYISH", "BOYS and BOYISH both come from BOY"),
        ("KING", "KINGDOM", "KINGDOM comes from KING, but the meaning is new"),
        ("WED", "WEDDING", "WEDDING is a form of WED, but may have its own meaning"),
        ("RAIN", "RAINCOAT", "RAINCOAT is a compound made with RAIN"),
        ("UMPIRE", "UMP", "UMP is short for UMPIRE"),
        ("MOTH", "MOTHER", "MOTHER only looks like MOTH"),
        ("READ", "DARE", "DARE is a different word from READ"),
        ("READ", "READ", "READ is the same word"),
    ],
)
def test_reason(old, new, why):
    assert compare(old, new).why == why


@pytest.mark.parametrize(
    ("old", "new"),
    pairs("NEW/NEWS NEWER/NEWS BET/BETTER GRIND/GROUNDLESS FIND/FOUNDED BETS/BEST RECALL/CALLER")
    + pairs("SEND/RESENT SUB/MARINE GASSY/GASOLINE"),
)
def test_families_that_only_touch_stay_apart(old, new):
    assert not compare(old, new).refuses()


@pytest.mark.parametrize(
    ("old", "new", "refused"),
    [
        ("DEPART", "DEPARTMENT", False),
        ("NUMB", "NUMBER", False),
        ("SENT", "RESENT", False),
        ("ARM", "ARMIES", False),
        ("OVER", "OVERCOOK", False),
        ("COOK", "OVERCOOK", True),
        ("CHILD", "CHILDLIKE", True),
        ("SUB", "SUBMARINE", True),
        ("EVEN", "EVENING", True),
        ("READER", "REREAD", True),
        ("HELP", "UNHELPFULNESS", True),
    ],
)
def test_doubtful_pairs_are_open_to_a_vote(old, new, refused):
    verdict = compare(old, new)
    assert (verdict.refuses(), verdict.open_to_vote) == (refused, True)


@pytest.mark.parametrize(
    ("old", "new"),
    pairs("""
        KING/KINGDOM SIX/SIXTY HEAL/HEALTH EVER/NEVER GUARD/GUARDIAN BAKE/BAKERY COMPUTE/COMPUTER
        KINGS/KINGDOMS HEAL/UNHEALTHY KINGLY/KINGDOM FAVOUR/FAVOURITE CAPITAL/CAPITALIST
    """),
)
def test_a_word_that_names_something_new_stands_open_to_a_vote(old, new):
    for verdict in (compare(old, new), compare(new, old)):
        assert verdict.relation is Relation.NEW_MEANING
        assert (verdict.refuses(), verdict.close_call, verdict.open_to_vote) == (False, False, True)


@pytest.mark.parametrize(
    ("old", "new"),
    pairs("""
        WED/WEDDING WED/WEDDINGS WEDS/WEDDINGS BUILD/BUILDING SHORT/SHORTS GLASS/GLASSES TIRE/TIRED
        BIT/BITE STRANGE/STRANGER FARM/FARMER UMP/UMPIRE GLORP/GLORPS
    """),
)
def test_a_refusal_that_people_dispute_is_a_close_call(old, new):
    verdict = compare(old, new)
    assert verdict.refuses()
    assert verdict.close_call


@pytest.mark.parametrize(("old", "new", "relation"), CASES)
def test_of_sure_rulings_only_a_derivation_is_a_close_call(old, new, relation):
    assert compare(old, new).close_call == (relation is Relation.DERIVATION)


@pytest.mark.parametrize(
    ("old", "new", "relation"),
    [
        ("GLORP", "GLORPS", Relation.INFLECTION),
        ("GLORPED", "GLORPING", Relation.INFLECTION),
        ("SNIV", "SNIVVED", Relation.INFLECTION),
        ("GLORPISE", "GLORPIZE", Relation.SPELLING),
        ("GLORP", "UNGLORPED", Relation.DERIVATION),
        ("SPOON", "SPOONLESSNESS", Relation.DERIVATION),
        ("SPOON", "SPOONGOBLINS", Relation.COMPOUND),
    ],
)
def test_words_of_a_users_list_are_judged_by_shape(old, new, relation):
    verdict = compare(old, new)
    assert (verdict.relation, verdict.sure) == (relation, False)


@pytest.mark.parametrize(("old", "new"), pairs("GLORP/PROLGS SNIV/SNIVED TELL/TELLZ RAI/RAINS"))
def test_shape_refuses_only_what_is_spelt_as_a_form(old, new):
    assert not compare(old, new).refuses()


def test_a_users_word_can_be_the_stem_of_a_built_in_one():
    assert compare("JEEPER", "JEEPERS").refuses()


any_word = st.sampled_from(WORDS) | st.from_regex(
    r"(UN|RE)?[A-Z]{1,6}(S|ED|ING|ER|NESS)?", fullmatch=True
)


@given(any_word, any_word)
def test_order_changes_only_the_wording(a, b):
    one, other = compare(a, b), compare(b, a)
    assert (one.relation, one.sure) == (other.relation, other.sure)


def regular_forms():
    """Each everyday word's forms, less those with a second stem or a meaning of their own."""
    forms = defaultdict(list)
    for word in sorted(word for word, level in standard().levels().items() if level <= 50):
        stems = [link for link in known_links(word) if link.kind in FORMS | INFLECTIONS]
        if (
            len(stems) != 1
            or stems[0].kind not in (LinkKind.PLURAL, LinkKind.FORM)
            or not stems[0].sure
        ):
            continue
        # SAWS is nothing to SEE, though SAW is.
        if all(link.kind is not LinkKind.HOMONYM for link in known_links(stems[0].stem)):
            forms[stems[0].stem].append(word)
    return forms


def ruling(old, new):
    verdict = compare(old, new)
    return verdict.refuses(), verdict.refuses(allow_derived=True), verdict.open_to_vote


def test_every_form_of_a_word_gets_the_same_ruling():
    forms = regular_forms()
    for word in Random(0).sample(sorted(forms), 3000):
        own = [word, *forms[word]]
        for other in {root for form in own for root in ancestors(form)}.difference(own):
            others = [other, *forms.get(other, [])]
            assert len({ruling(a, b) for a in others for b in own}) == 1, (other, word)


def test_a_pile_of_affixes_is_answered():
    assert compare("KIND", "UN" * 40 + "KIND" + "NESS" * 40).relation is Relation.LOOKALIKE


def test_share_root_counts_any_kinship():
    for a, b in pairs("FARM/FARMERS RAINBOW/RAINCOAT DEPART/DEPARTMENT ATE/EATING SUN/SUN"):
        assert share_root(a, b), (a, b)
    for a, b in pairs("MOTH/MOTHER CAR/CARPET SUN/MOON"):
        assert not share_root(a, b), (a, b)


def test_same_word_forgives_only_plurals_and_spellings():
    for a, b in pairs("CAT/CAT CAT/CATS MOUSE/MICE COLOURS/COLOR THEATRE/THEATERS"):
        assert same_word(a, b), (a, b)
    for a, b in pairs("PAINT/PAINTING FARM/FARMER NEW/NEWS BASE/BASIS CAT/DOG"):
        assert not same_word(a, b), (a, b)


def test_a_verdict_loads_no_language_library():
    code = (
        "import sys; from swipe_tui.words.meaning import compare; compare('EAT', 'ATE');"
        "print(*{'lemminflect', 'nltk', 'numpy', 'wordfreq'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == ""
