"""Rules that act alike are equal, and print in their plainest spelling."""

import pickle

import pytest
from hypothesis import given

import life
from life import CONWAY, LifeError, Rule, parse_rule
from life.plumbing.neighbourhoods import groups_by_letter
from tests.support import any_rule


@given(any_rule)
def test_a_rule_round_trips_through_str_repr_and_pickle(rule):
    again = {parse_rule(str(rule)), eval(repr(rule), vars(life)), pickle.loads(pickle.dumps(rule))}
    assert again == {rule}


def test_conways_rule_is_the_same_however_it_is_made():
    def lives(block):
        total = sum(map(sum, block))
        return total == 3 or (total == 4 and block[1][1])

    made = {Rule.from_function(lives), parse_rule("B3aceijknqry/S2aceikn3"), parse_rule("Life")}
    assert made == {CONWAY}
    assert [repr(rule) for rule in made] == ["Rule(birth={3}, survival={2, 3})"]


@pytest.mark.parametrize(
    ("text", "plainest"),
    [
        ("b2cekin/s21", "B2-a/S12"),
        ("B3/S2-acek", "B3/S2in"),
        ("34/2h", "B2/S34H"),
        ("B2/S013v", "B2/S013V"),
        ("B/S01234V", "B/S012345678"),
        ("Day & Night", "B3678/S34678"),
        ("seeds", "B2/S"),
    ],
)
def test_a_rule_prints_in_its_simplest_notation(text, plainest):
    assert str(parse_rule(text)) == plainest


def test_only_a_rule_that_is_not_isotropic_prints_in_map_notation():
    assert str(Rule.from_function(lambda block: block[0][1])).startswith("MAP")
    cross = Rule.from_function(lambda b: b[0][1] + b[1][0] + b[1][2] + b[2][1] == 1)
    assert str(cross) == "B1/S1V"


def test_hensels_letters_partition_the_256_neighbourhoods():
    groups = [group for count in range(9) for group in groups_by_letter(count).values()]
    assert len(groups) == 51
    assert sorted(n for group in groups for n in group) == list(range(256))


def test_a_function_that_fills_empty_space_is_refused():
    with pytest.raises(LifeError, match="B0"):
        Rule.from_function(lambda block: not block[1][1])
