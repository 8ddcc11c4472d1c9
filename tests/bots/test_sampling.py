from truhla.bots.bot import Effort, finish
from truhla.bots.sampling import SamplingBot
from truhla.core.game import Game, View


class Guess(Game):
    """A hidden card is red three times in four. The state is the card and the guess."""

    seats = range(1, 2)

    def start(self):
        return ("?", "")

    def actor(self, state):
        return None if state[1] else 0

    def turn(self, state):
        return 0

    def legal(self, state):
        return ["black", "red", "rosy"]

    def play(self, state, action, tell):
        return (state[0], action)

    def refusal(self, state, action):
        return None

    def scores(self, state):
        return (int(state[0][0] == state[1][0]),)

    def winners(self, state):
        return (0,) * self.scores(state)[0]

    def imagine(self, view, random):
        return (random.choice(["red", "red", "red", "black"]), "")


def choice(usual, effort):
    class Guesser(SamplingBot):
        def rule_of_thumb(self, state, random):
            return usual

    game = Guess()
    return finish(Guesser(game).choose(View(0, game.start()), effort))


def test_a_habit_gives_way_to_a_clearly_better_action():
    assert choice("black", Effort("hard", nodes=1000, seed=1)) in ("red", "rosy")


def test_a_habit_is_kept_against_an_equal_action_because_both_meet_the_same_deals():
    assert {choice("rosy", Effort("hard", nodes=1000, seed=seed)) for seed in range(10)} == {"rosy"}


def test_with_no_time_to_search_the_habit_answers():
    effort = Effort("master", nodes=1, seed=1)
    assert choice("black", effort) == "black"
    assert effort.nodes == 1
