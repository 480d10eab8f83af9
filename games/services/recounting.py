"""Rebuilding statistics and ratings from the log."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from uuid import UUID

from django.db import connection, transaction

from games.models import Match, Move, Performance, Rating, RatingChange
from games.selectors.history import entries_after
from games.selectors.matches import in_batches
from games.stats import performances, ratings
from games.store import reading
from games.store.snapshot import Snapshot


def recount_performances() -> Iterator[int]:
    """Yield the number of matches in each batch. Batches are brief, so play can go on."""
    for match_ids in in_batches(Match.objects.all(), size=50):
        with transaction.atomic():
            held = Match.objects.filter(id__in=match_ids).order_by("id").select_for_update()
            matches = reading.load_many(list(held.values_list("id", flat=True)))
            Performance.objects.filter(match__in=match_ids).delete()
            Performance.objects.bulk_create(
                performance
                for match in filter(performances.counts, matches.values())
                for performance in performances.performances_in(
                    match, entries_after(match=match, version=0)
                )
            )
        yield len(match_ids)


@transaction.atomic
def recount_ratings() -> None:
    """Go through results and voidings in the order in which they happened."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("LOCK TABLE games_rating IN EXCLUSIVE MODE")
    table: dict[str, dict[UUID, Rating]] = defaultdict(dict)
    applied: dict[UUID, list[RatingChange]] = {}
    met: Counter[str] = Counter()
    for match, is_voiding in _history():
        held, occasion = table[match.ruleset], ratings.occasion_of(match)
        if is_voiding:
            for change in applied.get(match.id, []):
                ratings.take_back(change, held[change.player_id])
        elif met[occasion] < ratings.DAILY_CAP:
            met[occasion] += 1
            for player in set(ratings.players_in(match)) - held.keys():
                held[player] = ratings.unrated(player, match.ruleset)
            applied[match.id] = ratings.apply(match, held)
    Rating.objects.all().delete()
    RatingChange.objects.all().delete()
    Rating.objects.bulk_create((r for held in table.values() for r in held.values()), 1000)
    RatingChange.objects.bulk_create((c for changes in applied.values() for c in changes), 1000)


def _history() -> Iterator[tuple[Snapshot, bool]]:
    voidings: list[tuple[float, UUID]] = []

    def voided_before(moment: float) -> Iterator[tuple[Snapshot, bool]]:
        while voidings and voidings[0][0] < moment:
            yield reading.reload(heappop(voidings)[1]), True

    rated = Match.objects.filter(rated=True, status="finished")
    for match_ids in in_batches(rated, size=200, order="finished_at"):
        for match in reading.load_in_order(match_ids):
            assert match.finished_at is not None
            yield from voided_before(match.finished_at.timestamp())
            yield match, False
            if match.voided:
                voiding = Move.objects.get(match=match.id, kind="void")
                heappush(voidings, (voiding.created_at.timestamp(), match.id))
    yield from voided_before(float("inf"))
