"""What a match's adviser says about the position in hand."""

from truhla.bots.bot import Effort, finish


def reason(match, action):
    assert action in match.legal()
    return match.entry.adviser(match.game).reason(match.view(match.actor), action)


def hint(match, nodes=3000):
    adviser, effort = match.entry.adviser(match.game), Effort("master", nodes=nodes, seed=1)
    return finish(adviser.hint(match.view(match.actor), effort))


def weights(match, *actions, nodes=3000):
    adviser, effort = match.entry.adviser(match.game), Effort("master", nodes=nodes, seed=1)
    return finish(adviser.weigh(match.view(match.actor), actions, effort))
