"""What the pictures and the sets are called."""

from truhla.text import Texts

_ = Texts(__name__)


def picture_name(picture: str) -> str:
    return {
        "aeroplane": _("aeroplane"),
        "apple": _("apple"),
        "ball": _("ball"),
        "balloon": _("balloon"),
        "banana": _("banana"),
        "bear": _("bear"),
        "bee": _("bee"),
        "birthday-cake": _("birthday cake"),
        "boat": _("boat"),
        "butterfly": _("butterfly"),
        "car": _("car"),
        "cat": _("cat"),
        "cow": _("cow"),
        "crab": _("crab"),
        "dog": _("dog"),
        "drum": _("drum"),
        "duck": _("duck"),
        "elephant": _("elephant"),
        "fish": _("fish"),
        "flower": _("flower"),
        "fox": _("fox"),
        "frog": _("frog"),
        "giraffe": _("giraffe"),
        "guitar": _("guitar"),
        "hedgehog": _("hedgehog"),
        "hen": _("hen"),
        "horse": _("horse"),
        "ice-cream": _("ice cream"),
        "lion": _("lion"),
        "monkey": _("monkey"),
        "owl": _("owl"),
        "penguin": _("penguin"),
        "piano": _("piano"),
        "pig": _("pig"),
        "rabbit": _("rabbit"),
        "robot": _("robot"),
        "rocket": _("rocket"),
        "scooter": _("scooter"),
        "sheep": _("sheep"),
        "snail": _("snail"),
        "snowman": _("snowman"),
        "sun": _("sun"),
        "tortoise": _("tortoise"),
        "train": _("train"),
        "trumpet": _("trumpet"),
        "umbrella": _("umbrella"),
        "peter": _("Black Peter"),
    }[picture]


def set_name(quartet: str) -> str:
    return (
        *(_("Farm"), _("Zoo"), _("Forest"), _("Water")),
        *(_("Journeys"), _("Music"), _("Treats"), _("Toys")),
    )[int(quartet) - 1]


def count_of_cards(count: int) -> str:
    return _.plural("{n} card", "{n} cards", count)
