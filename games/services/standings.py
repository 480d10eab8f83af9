"""Keeping statistics and ratings in step with matches, in the transaction that changes them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db.models import Count

from core.rows import inserting, rows_of, updating
from core.sql import run
from games.models import Performance, Rating, RatingChange
from games.stats import performances, ratings
from games.store import reading
from games.store.snapshot import Snapshot

# By game, and then by player.
Ratings = dict[str, dict[UUID, Rating]]


def count(ended: Sequence[Snapshot]) -> None:
    matches = list(filter(performances.counts, ended))
    for statement in inserting(Performance, rows_of(performances_of(matches))):
        run(*statement)
    if rated := [match for match in matches if match.rated]:
        held = _lock_ratings(rated)
        earlier = RatingChange.objects.filter(occasion__in=set(map(ratings.occasion_of, rated)))
        met = Counter(dict(earlier.values_list("occasion").annotate(Count("match", distinct=True))))
        changes = [each for match in rated for each in apply_within_cap(match, held, met)]
        for statement in inserting(RatingChange, rows_of(changes)):
            run(*statement)
        _save(held)


def discount(voided: Sequence[Snapshot]) -> None:
    Performance.objects.filter(match__in=[match.id for match in voided]).delete()
    if rated := [match for match in voided if match.rated]:
        held = _lock_ratings(rated)
        for match in rated:
            for change in RatingChange.objects.filter(match=match.id):
                ratings.take_back(change, held[match.ruleset][change.player_id])
                change.save(force_update=True)
        _save(held)


def performances_of(matches: Sequence[Snapshot]) -> list[Performance]:
    logs = reading.load_logs(matches)
    return [
        each for match in matches for each in performances.performances_in(match, logs[match.id])
    ]


def apply_within_cap(match: Snapshot, held: Ratings, met: Counter[str]) -> list[RatingChange]:
    """`met` counts the matches of each occasion that have moved ratings."""
    occasion, of_game = ratings.occasion_of(match), held[match.ruleset]
    if met[occasion] >= ratings.DAILY_CAP:
        return []
    met[occasion] += 1
    for player in set(ratings.players_in(match)) - of_game.keys():
        of_game[player] = ratings.unrated(player, match.ruleset)
    return ratings.apply(match, of_game)


def _lock_ratings(matches: Iterable[Snapshot]) -> Ratings:
    wanted = {(player, match.ruleset) for match in matches for player in ratings.players_in(match)}
    newcomers = [ratings.unrated(*key) for key in sorted(wanted)]
    for sql, values in inserting(Rating, rows_of(newcomers)):
        run(f"{sql} ON CONFLICT DO NOTHING", values)
    players, games = zip(*wanted, strict=True)
    rows = Rating.objects.filter(player__in=set(players), ruleset__in=set(games))
    held: Ratings = defaultdict(dict)
    for rating in rows.order_by("player_id", "ruleset").select_for_update():
        held[rating.ruleset][rating.player_id] = rating
    return held


def _save(held: Ratings) -> None:
    rows = rows_of([rating for of_game in held.values() for rating in of_game.values()])
    for statement in updating(Rating, rows, by=("player_id", "ruleset")):
        run(*statement)
