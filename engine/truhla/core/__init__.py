"""What every game shares: the protocol, options, chance, history and the save format."""
