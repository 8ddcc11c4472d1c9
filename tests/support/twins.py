"""Games that differ only in what one seat cannot see."""

import truhla

TRIES = 30


def replayed(setup, actions):
    match = truhla.Match(*setup, seed=11)
    for action in actions:
        match.play(action)
    return match


def exchanged(match, index, random):
    """Another hidden action: two cards swapped, other dice, another word or another choice."""
    if match.step(index).actor != truhla.CHANCE:
        return random.choice(sorted(match.game.legal(match.state_after(index))))
    verb, *things = match.history[index].split(" ")
    if verb != "shuffle":
        return match.game.chance(match.state_after(index)).draw(random.randrange)
    one, other = random.choices(range(len(things)), k=2)
    things[one], things[other] = things[other], things[one]
    return " ".join([verb, *things])


def plays_alike(twin, match, seat, actions):
    """Whether the twin takes the actions, with the seat seeing what it saw in the match."""
    view = match.game.view
    for action in actions:
        try:
            twin.play(action)
        except truhla.IllegalAction:
            return False
        if view(twin.state, seat) != view(match.state_after(twin.length), seat):
            return False
    return True


def twin_of(setup, match, seat, random):
    """A game with other secrets, in which the seat has seen the same table all along."""
    game, history = match.game, match.history
    hidden = [
        index
        for index in range(match.length)
        if match.step(index).actor == truhla.CHANCE and game.chance(match.state_after(index)).secret
    ] or [
        index
        for index in range(match.length)
        if any(game.witness(it, seat) != it for it in match.step(index).events)
    ]
    if not hidden:
        return None
    index = hidden[-1]
    twin = replayed(setup, history[:index])
    for _ in range(TRIES):
        actions = (exchanged(match, index, random), *history[index + 1 :])
        if plays_alike(twin, match, seat, actions) and twin.state != match.state:
            return twin
        while twin.length > index:
            twin.undo()
    return None
