"""Many practice matches at once, so that each sitting's lessons are of many kinds."""

from random import Random
from typing import Any, NamedTuple, get_args

from msgspec import structs
from tqdm import tqdm

from games.rulesets.bots import Level
from games.rulesets.cards import Shuffler
from games.rulesets.golf import GOLF
from games.rulesets.golf.bots.features import features_of
from games.rulesets.golf.bots.judgement import scores_by_move, worths_of
from games.rulesets.golf.bots.outlook import Net, outlook_of
from games.rulesets.golf.bots.position import RANK_NUMBER, GolfTurn, position_of
from games.rulesets.golf.bots.sequels import Sequels, sequels_for
from games.rulesets.golf.rules.moves import Draw, Flip
from games.rulesets.golf.rules.options import GolfOptions, Layout
from games.rulesets.protocol import Move, Step
from training.contests import mixture
from training.learner import Learner, Lesson, Round

TABLES = 600
LESSONS_IN_A_SITTING = 3000
CURIOSITY = 0.04  # The share of moves made at random, at first.
SEATS = {2: 74, 3: 4, 4: 10, 5: 1, 6: 1, 7: 1, 8: 9}  # How often each comes up.


class _Player(NamedTuple):
    level: Level
    is_known: bool  # Else the others take it for a person.
    # How much it cares for the others' scores. People often play for their own alone.
    rivalry: float = 1

    @property
    def learns(self) -> bool:
        return self.level == "bot" and self.rivalry == 1


class PracticeTable:
    """One match, played by the real rules."""

    def __init__(self, layout: Layout, chance: Random, lessons: list[Lesson]) -> None:
        self._chance, self._lessons = chance, lessons
        (seats,) = chance.choices(list(SEATS), list(SEATS.values()))
        decks = chance.choice([None] * 8 + [1, 2]) if seats <= 5 else None
        options = structs.replace(
            _options(chance), layout=layout, rounds=9, decks=decks, play_to=None
        )
        self._options = GOLF.set_up(options, seats, None)
        rival = _rival(chance)
        self._players = [_Player("bot", is_known=chance.random() < 0.6)]
        self._players += [
            rival if chance.random() < 0.9 else _rival(chance) for _ in range(seats - 1)
        ]
        chance.shuffle(self._players)
        self._levels = [each.level if each.is_known else None for each in self._players]
        self._memory = GOLF.bots.blank_memory(seats)
        self._round = Round(seats)
        step = GOLF.start(self._options, seats, Shuffler(str(chance.random())), None)
        GOLF.bots.remember(self._memory, step.events, self._options)
        self._state = step.state

    def advance(self) -> Sequels | None:
        """Play on until the net is needed. None once the match is over."""
        while self._state.to_move is not None:
            self._turn: GolfTurn = GOLF.turn(self._options, self._state)
            if not GOLF.bots.plays_plainly(self._turn, self._players[self._turn.seat].level):
                self.position = position_of(self._turn, self._memory, self._levels)
                return sequels_for(self._turn)
            self._play(GOLF.bots.plain(self._turn))
        return None

    def decide(self, sequels: Sequels, net: Net, curiosity: float) -> None:
        turn, player = self._turn, self._players[self._turn.seat]
        outlook = outlook_of(self.position, sequels, net)
        scores = scores_by_move(turn, outlook)
        worths = worths_of(
            turn, self._memory, [(own, player.rivalry * theirs) for own, theirs in scores]
        )
        move = turn.legal_moves[best := worths.index(max(worths))]
        if turn.table.phase != "place":
            self._round.begin_turn(scores[best])
        elif self._state.drawn_from == "stock":
            after_draw = max(scores, key=lambda pair: pair[1] - pair[0])
            self._round.note_luck(turn.seat, self._before_draw, after_draw)
        if player.learns and self._chance.random() < curiosity:
            move = self._any_move()
        if isinstance(move, Draw):
            self._before_draw: list[float] = scores[turn.legal_moves.index(move)]
        else:
            at = self._sequel_of(move, sequels)
            self._round.note_sequel(turn.seat, outlook, at, learns=player.learns)
        self._play(move)

    def _any_move(self) -> Move:
        """Each kind is as likely as another, or a knock would hardly be tried."""
        moves = self._turn.legal_moves
        kind = self._chance.choice(list(dict.fromkeys(map(type, moves))))
        return self._chance.choice([move for move in moves if type(move) is kind])

    def _sequel_of(self, move: Move, sequels: Sequels) -> int:
        if isinstance(move, Flip):
            card = self._state.grids[self._turn.seat][move.position]
            return sequels.first_of[move] + RANK_NUMBER[card]
        return sequels.first_of[move]

    def _play(self, move: Any) -> None:
        step = Step(self._state)
        GOLF.apply(step, move)
        GOLF.bots.remember(self._memory, step.events, self._options)
        if step.score:
            self._lessons += self._round.lessons(self._state.scores[-1])
            self._round = Round(self._state.seats)


def _rival(chance: Random) -> _Player:
    is_known = chance.random() < 0.7
    kinds = {
        _Player("bot", is_known): 35,
        _Player("easy_bot", is_known): 32,
        _Player("medium_bot", is_known): 8,
        _Player("bot", is_known=False, rivalry=chance.uniform(0, 0.6)): 25,
    }
    return chance.choices(list(kinds), list(kinds.values()))[0]


def _options(chance: Random) -> GolfOptions:
    wild = mixture(chance)
    few = {name: value for name, value in structs.asdict(wild).items() if chance.random() < 0.2}
    kinds = [GolfOptions(), chance.choice(GOLF.presets).options, GolfOptions(**few), wild]
    (options,) = chance.choices(kinds, [48, 8, 22, 22])
    assert isinstance(options, GolfOptions)
    return options


def train(layout: Layout, *, lessons: int, seed: int) -> Net:
    chance = Random(f"{layout}-{seed}")
    fresh: list[Lesson] = []
    tables = [PracticeTable(layout, chance, fresh) for _ in range(TABLES)]
    learner = Learner(_count_inputs(tables[0]), seed)
    line = get_args(Layout).index(layout)
    with tqdm(desc=layout, total=lessons, unit_scale=True, position=line, mininterval=10) as bar:
        while (progress := learner.lessons / lessons) < 1:
            net = Net(*(each.astype(float) for each in learner.net))
            curiosity = CURIOSITY * max(1 - progress * 1.3, 0.05)
            for number in range(TABLES):
                while not (sequels := tables[number].advance()):
                    tables[number] = PracticeTable(layout, chance, fresh)
                tables[number].decide(sequels, net, curiosity)
            if len(fresh) >= LESSONS_IN_A_SITTING:
                learner.study(fresh, progress)
                bar.update(len(fresh))
                fresh.clear()
    return learner.net


def _count_inputs(table: PracticeTable) -> int:
    sequels = table.advance()
    assert sequels
    features = features_of(table.position, sequels)
    return len(features.of_sequel) + len(features.of_position)
