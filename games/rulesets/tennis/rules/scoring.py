"""Points make games, games make sets, and sets make the match."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from games.rulesets.protocol import Score
from games.rulesets.tennis.rules.events import GameWon, MatchWon, PointEnding, PointWon, SetWon
from games.rulesets.tennis.rules.options import TennisOptions
from games.rulesets.tennis.rules.piles import change_ends, gather_rows, shuffle_piles
from games.rulesets.tennis.rules.state import TennisState, TennisStep, side_of

POINTS_PER_GAME = 4
POINTS_PER_TIEBREAK = 7
CHALLENGES_PER_SET = 3
# Piles keep their order within a game, so fixed strategies could repeat a deuce for ever.
POINTS_BETWEEN_SHUFFLES = 30


class TennisScore(Score, tag="tennis", frozen=True):
    set: Annotated[int, Meta(description="From 1.")]
    server: Annotated[int, Meta(description="The seat that served, or opened the tie-break.")]
    tiebreak: bool
    points: Annotated[list[int], Meta(description="By side.")]
    winner: Annotated[int, Meta(description="A side.")]


def lose_point(step: TennisStep, seat: int, how: PointEnding) -> None:
    win_point(step, step.state.seat_after(seat), how)


def win_point(step: TennisStep, seat: int, how: PointEnding) -> None:
    state, side = step.state, side_of(seat)
    state.points[side] += 1
    step.events.append(PointWon(side, how, list(state.points)))
    gather_rows(state)
    if has_won_game(state.points, side, state.tiebreak):
        _win_game(step, side)
    elif is_shuffle_due(state.points):
        shuffle_piles(step, "long_game")
    if state.phase != "over":
        state.phase, state.to_move = "serve", state.server


def has_won_game(points: Sequence[int], side: int, tiebreak: bool) -> bool:
    return _has_won(points, side, POINTS_PER_TIEBREAK if tiebreak else POINTS_PER_GAME)


def has_won_set(games: Sequence[int], side: int, tiebreak: bool, options: TennisOptions) -> bool:
    """Given that the side has just won a game or a tie-break, which `games` counts."""
    return tiebreak or options.games_per_set == 1 or _has_won(games, side, options.games_per_set)


def is_shuffle_due(points: Sequence[int]) -> bool:
    return sum(points) % POINTS_BETWEEN_SHUFFLES == 0


def start_set(state: TennisState) -> None:
    state.sets.append([0, 0])
    state.challenges_left = [CHALLENGES_PER_SET if state.options.challenges else 0] * state.seats


def standings(state: TennisState) -> list[int]:
    """By sets, and then by the games of the set that is being played."""
    finished = state.sets if state.phase == "over" else state.sets[:-1]
    games = [0, 0] if state.phase == "over" else state.sets[-1]
    scores = [(_sets_won(finished, side), games[side]) for side in (0, 1)]
    return [int(score < max(scores)) for score in scores]


def _win_game(step: TennisStep, side: int) -> None:
    state, options = step.state, step.state.options
    step.score = TennisScore(
        len(state.sets), state.first_server, state.tiebreak, state.points, winner=side
    )
    games = state.sets[-1]
    games[side] += 1
    step.events.append(GameWon(side, list(games)))
    wins_set = has_won_set(games, side, state.tiebreak, options)
    state.points = [0, 0]
    state.tiebreak = options.tiebreak and games[0] == games[1] == options.games_per_set
    if wins_set:
        step.events.append(SetWon(side))
        if _sets_won(state.sets, side) == options.sets_to_win:
            step.events.append(MatchWon(side))
            state.phase, state.to_move = "over", None
            return
        start_set(state)
    _start_next_game(step)


def _start_next_game(step: TennisStep) -> None:
    state = step.state
    if state.game % 2 == 1:
        change_ends(step)
    shuffle_piles(step, "new_game")
    state.game += 1
    state.first_server = state.seat_after(state.first_server)


def _has_won(score: Sequence[int], side: int, target: int) -> bool:
    return score[side] >= target and score[side] - score[1 - side] >= 2


def _sets_won(sets: list[list[int]], side: int) -> int:
    return sum(games[side] > games[1 - side] for games in sets)
