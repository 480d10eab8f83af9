import pytest

from tests.rulesets.golf_mixtures import check_mixture


@pytest.mark.parametrize("seed", range(21))
def test_any_mixture_of_house_rules_is_played_to_its_end(seed):
    check_mixture(seed)
