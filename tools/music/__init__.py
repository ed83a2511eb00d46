"""The score of the game's music, the rules it keeps, and the instruments that play it."""
