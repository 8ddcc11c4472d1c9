"""What a game's adviser says about a match as it stands."""

from truhla.bots.bot import Effort, finish


def _adviser(match):
    return match.entry.adviser(match.game)


def _view(match):
    return match.view(match.actor if match.actor >= 0 else match.turn)


def _effort(nodes):
    return Effort("master", nodes=nodes, seed=1)


def reason(match, action):
    assert action in match.legal()
    return _adviser(match).reason(_view(match), action)


def hint(match, nodes=3000):
    return finish(_adviser(match).hint(_view(match), _effort(nodes)))


def odds(match):
    return {it.what: it.chance for it in _adviser(match).odds(_view(match))}


def outlook(match, nodes=2000):
    return list(finish(_adviser(match).prospects(match.state, _effort(nodes))))


def weights(match, *actions, nodes=3000):
    """The chance of winning after each of the actions."""
    return finish(_adviser(match).weigh(_view(match), actions, _effort(nodes)))


def weighed(match, nodes=2000):
    """The chance of winning after each legal action, by action."""
    return dict(zip(match.legal(), weights(match, *match.legal(), nodes=nodes), strict=True))
