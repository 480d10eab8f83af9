"""Where a match has got to, for those who follow it by its events."""

from games.rulesets.protocol import Event
from games.rulesets.tennis.rules.events import GameWon, SetWon


class Scorecard:
    def __init__(self) -> None:
        self.set = 1
        self.games = [0, 0]  # By side, in this set.

    @property
    def game(self) -> int:
        """The number of the game in play, from 1 in each set."""
        return sum(self.games) + 1

    def mark(self, event: Event) -> None:
        match event:
            case GameWon(games=games):
                self.games = games
            case SetWon():
                self.set, self.games = self.set + 1, [0, 0]
