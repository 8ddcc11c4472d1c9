import pytest

import truhla


@pytest.mark.parametrize(
    ("name", "value"),
    [("seconds", 10**400), ("seed", []), ("match", None), ("match", "ludo")],
    ids=["seconds", "seed", "none", "text"],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises(ValueError, match=f"'{name}'"):
        truhla.choose(**{"match": truhla.Match("draughts"), name: value})
