"""The table that the games for stakes and for matches share: seats round a cloth."""
