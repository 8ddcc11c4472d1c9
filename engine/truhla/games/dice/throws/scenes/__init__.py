"""The tables of the pure throws: each game acts out its arithmetic on a stage of its own."""
