import pytest

import truhla


def test_six_get_four_cards_each_and_leave_a_stock_of_seven():
    match = truhla.Match("prsi", 6, seed=1)
    match.throw()
    assert ([len(it) for it in match.state.hands], len(match.state.stock)) == ([4] * 6, 7)


def test_mau_mau_with_its_hands_of_five_still_seats_five():
    with pytest.raises(ValueError, match="2 to 5 players"):
        truhla.Match("mau-mau", 6)
