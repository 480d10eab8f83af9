"""One match of a tournament: one side against all the others."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from games.rulesets.bots import Level
from games.rulesets.contests import Contest
from games.rulesets.protocol import AnyRuleset, Options, Step
from games.rulesets.registry import RULESETS
from games.rulesets.shuffle import Shuffler
from games.tournament.calibration import Calibration
from games.tournament.contestants import Bot, Contestant, Entrant, HintFollower
from games.tournament.strength import Strength


@dataclass(frozen=True, kw_only=True)
class Fixture:
    ruleset: str  # By name, as a `Ruleset` cannot be sent to another process.
    options: Options
    seats: int
    seed: str
    side: int  # The one that is measured.
    opponent: Entrant

    @property
    def rules(self) -> AnyRuleset:
        return RULESETS[self.ruleset]

    def strength(self, level: Level) -> Strength:
        bot = Bot(level, self.rules, self.options, self.seats)
        lead = self.play(bot)
        return Strength(1, wins=lead > 0, ties=lead == 0, microseconds=bot.microseconds)

    def calibration(self) -> Calibration:
        follower = HintFollower(self.rules, self.options, self.seats)
        self.play(follower)
        return follower.calibration

    def play(self, player: Contestant) -> int:
        """Return the player's lead over the best of the other sides."""
        rules, options = self.rules, self.options
        opponent = self.opponent(rules, options, self.seats)
        sides = [rules.side_of(seat) for seat in range(self.seats)]
        seated = [player if side == self.side else opponent for side in sides]
        levels = [contestant.level for contestant in seated]
        step = rules.start(options, self.seats, Shuffler(self.seed), None)
        state = step.state
        while True:
            player.observe(step.events)
            opponent.observe(step.events)
            if state.to_move is None:
                break
            move = seated[state.to_move].choose(rules.turn(options, state), levels)
            step = Step(state)  # Nothing looks back, so the state needs no copy.
            rules.apply(step, move)
        others = list(rules.standings(state))
        own = others.pop(self.side)
        return min(others) - own


def fixtures_of(
    rules: AnyRuleset, contest: Contest, opponent: Entrant, *, matches: int, seed: str
) -> Iterator[Fixture]:
    """The player takes each side in turn."""
    for number in range(matches):
        match_seed = f"{seed}-{number}"
        options = contest.draw_options(Random(match_seed))
        yield Fixture(
            ruleset=rules.name,
            options=rules.set_up(options, contest.seats, None),
            seats=contest.seats,
            seed=match_seed,
            side=rules.side_of(number % contest.seats),
            opponent=opponent,
        )
