"""What the cards and suits are called, which depends on the pack."""

from truhla.scenes import words
from truhla.text import Texts

_ = Texts(__name__)


def suit_name(suit: str, german: bool) -> str:
    if german:
        return {"h": _("hearts"), "d": _("bells"), "s": _("leaves"), "c": _("acorns")}[suit]
    return {"h": _("hearts"), "d": _("diamonds"), "s": _("spades"), "c": _("clubs")}[suit]


def card_name(card: str, german: bool) -> str:
    """A card's name, such as "nine of hearts". In Czech the suit agrees with the rank."""
    rank, suit = card[:-1], card[-1]
    name = rank_name(rank, german)
    if rank == "A":
        names = _neuter(name, german)
    elif rank.isdigit() or (rank == "Q" and not german):
        names = _feminine(name, german)
    else:
        names = _masculine(name, german)
    return names["hdsc".index(suit)]


def any_of_rank(rank: str, german: bool) -> str:
    """A rank with its article, such as "a nine", as the object of "play"."""
    return {
        "7": _("a seven"),
        "8": _("an eight"),
        "9": _("a nine"),
        "10": _("a ten"),
        "J": _("an Unter") if german else _("a jack"),
        "Q": _("an Ober") if german else _("a queen"),
        "K": _("a king"),
        "A": _("an ace"),
    }[rank]


def corner_letters(rank: str, german: bool) -> str:
    if german and rank in ("J", "Q"):
        return _.within("corner", "U") if rank == "J" else _.within("corner", "O")
    return rank


def count_of_cards(count: int) -> str:
    return _.plural("{n} card", "{n} cards", count)


count_of_chips = words.count_of_chips


def rank_name(rank: str, german: bool) -> str:
    return {
        "7": _("seven"),
        "8": _("eight"),
        "9": _("nine"),
        "10": _("ten"),
        "J": _("Unter") if german else _("jack"),
        "Q": _("Ober") if german else _("queen"),
        "K": _("king"),
        "A": _("ace"),
    }[rank]


def _masculine(rank: str, german: bool) -> tuple[str, ...]:
    return (
        _.within("masculine", "{rank} of hearts", rank=rank),
        _.within("masculine", "{rank} of bells", rank=rank)
        if german
        else _.within("masculine", "{rank} of diamonds", rank=rank),
        _.within("masculine", "{rank} of leaves", rank=rank)
        if german
        else _.within("masculine", "{rank} of spades", rank=rank),
        _.within("masculine", "{rank} of acorns", rank=rank)
        if german
        else _.within("masculine", "{rank} of clubs", rank=rank),
    )


def _feminine(rank: str, german: bool) -> tuple[str, ...]:
    return (
        _.within("feminine", "{rank} of hearts", rank=rank),
        _.within("feminine", "{rank} of bells", rank=rank)
        if german
        else _.within("feminine", "{rank} of diamonds", rank=rank),
        _.within("feminine", "{rank} of leaves", rank=rank)
        if german
        else _.within("feminine", "{rank} of spades", rank=rank),
        _.within("feminine", "{rank} of acorns", rank=rank)
        if german
        else _.within("feminine", "{rank} of clubs", rank=rank),
    )


def _neuter(rank: str, german: bool) -> tuple[str, ...]:
    return (
        _.within("neuter", "{rank} of hearts", rank=rank),
        _.within("neuter", "{rank} of bells", rank=rank)
        if german
        else _.within("neuter", "{rank} of diamonds", rank=rank),
        _.within("neuter", "{rank} of leaves", rank=rank)
        if german
        else _.within("neuter", "{rank} of spades", rank=rank),
        _.within("neuter", "{rank} of acorns", rank=rank)
        if german
        else _.within("neuter", "{rank} of clubs", rank=rank),
    )
