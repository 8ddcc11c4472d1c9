"""What a table of solved endings says about a position, for the seat to move.

A lost position's entry is `LOST` plus the turns that the winner needs for its next gain: a move
that wins the game, or changes something for good and keeps the win. To play for the least entry
therefore always makes headway, and beats a limit on quiet turns wherever that can be done.
"""

DRAWN, WON, LOST = 0, 1, 2
