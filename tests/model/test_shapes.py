import pytest

from life import Rule, parse_rule
from life.model.shapes import SYMMETRIES, orientations


@pytest.mark.parametrize(
    ("rule", "wanted"),
    [
        (parse_rule("B2-a/S12"), SYMMETRIES["D8"]),
        (parse_rule("B2/S34H"), [(0, False), (1, True), (2, False), (3, True)]),
        (Rule.from_function(lambda block: block[0][1]), SYMMETRIES["D2"]),
    ],
)
def test_orientations_lists_the_symmetries_of_a_rule(rule, wanted):
    assert orientations(rule) == wanted
