"""The bot for the Birds' Wedding. The only choice is to refuse a forfeit, and it never does."""

from truhla.bots.bot import Bot, Effort, Thinking, at_once
from truhla.core.game import View
from truhla.games.track.rules.bird_wedding import BirdWedding, Wedding


class BirdWeddingBot(Bot[BirdWedding, Wedding]):
    def think(self, view: View[Wedding], legal: list[str], effort: Effort) -> Thinking[str]:
        return at_once("done")
