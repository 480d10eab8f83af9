"""Keeping statistics and ratings in step with matches, in the transaction that changes them."""

from collections.abc import Iterable
from uuid import UUID

from games.models import Performance, Rating, RatingChange
from games.stats import performances, ratings
from games.store import reading
from games.store.snapshot import Snapshot


def count(match: Snapshot) -> None:
    if not performances.counts(match):
        return
    log = reading.load_entries(match, after=0, up_to=match.version)
    Performance.objects.bulk_create(performances.performances_in(match, log))
    if match.rated:
        held = _lock_ratings(match)
        earlier = RatingChange.objects.filter(occasion=ratings.occasion_of(match))
        if earlier.values("match").distinct().count() < ratings.DAILY_CAP:
            RatingChange.objects.bulk_create(ratings.apply(match, held))
            _save(held.values())


def discount(match: Snapshot) -> None:
    Performance.objects.filter(match=match.id).delete()
    if match.rated:
        held, changes = _lock_ratings(match), RatingChange.objects.filter(match=match.id)
        for change in changes:
            ratings.take_back(change, held[change.player_id])
            change.save(force_update=True)
        _save(held.values())


def _lock_ratings(match: Snapshot) -> dict[UUID, Rating]:
    # In order of id, so that two matches with players in common cannot deadlock.
    players = sorted(ratings.players_in(match))
    newcomers = (ratings.unrated(player, match.ruleset) for player in players)
    Rating.objects.bulk_create(newcomers, ignore_conflicts=True)
    rows = Rating.objects.filter(player__in=players, ruleset=match.ruleset).order_by("player_id")
    return {rating.player_id: rating for rating in rows.select_for_update()}


def _save(changed: Iterable[Rating]) -> None:
    for rating in changed:
        rating.save(force_update=True)
