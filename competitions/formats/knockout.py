"""Losers go out, until one is left."""

from collections.abc import Sequence

from competitions.formats.ties import Format, Tie


def count_rounds(entrants: int) -> int:
    return (entrants - 1).bit_length()


def first_round(entrants: int) -> list[Tie]:
    """Best meets worst, and the better two seeds are, the later they can meet."""
    bracket = [1]
    for _ in range(count_rounds(entrants)):
        bracket = [each for seed in bracket for each in (seed, 2 * len(bracket) + 1 - seed)]
    return [
        Tie(1, slot, better, worse)
        if worse <= entrants
        else Tie(1, slot, better, None, "bye", better)
        for slot, (better, worse) in enumerate(_in_pairs(bracket))
    ]


def replays(ties: Sequence[Tie]) -> list[Tie]:
    """The two change seats."""
    return [
        Tie(tie.round, tie.slot, tie.second, tie.first)
        for tie in _latest(ties)
        if tie.is_draw and tie.second
    ]


def following(ties: Sequence[Tie]) -> list[Tie]:
    through = [seed for tie in _latest(ties) if (seed := goes_on(tie))]
    return [
        Tie(ties[0].round + 1, slot, min(pair), max(pair))
        for slot, pair in enumerate(_in_pairs(through))
    ]


def goes_on(tie: Tie) -> int | None:
    return min(tie.seeds) if tie.outcome == "unplayed" else tie.winner


def merits(entrants: int, ties: Sequence[Tie]) -> dict[int, tuple[int, ...]]:
    """The round in which each went out. Those who are still in are level, above all others."""
    reached = dict.fromkeys(range(1, entrants + 1), count_rounds(entrants) + 1)
    for tie in ties:
        if winner := goes_on(tie):
            reached |= {seed: tie.round for seed in tie.seeds if seed != winner}
    return {seed: (round,) for seed, round in reached.items()}


def _latest(ties: Sequence[Tie]) -> list[Tie]:
    return sorted({tie.slot: tie for tie in ties}.values())


def _in_pairs(seeds: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(seeds[::2], seeds[1::2], strict=False))


KNOCKOUT = Format(
    count_rounds=count_rounds,
    known_at_start=first_round,
    replays=replays,
    following=following,
    merits=merits,
    builds_on_results=True,
)
