"""Golf matches that are far on, played within `manage.py shell` as the API would take too long."""

from random import Random


def golf_at(server, tables):
    """A match of 99 rounds for each table, which holds the arguments of `_play`."""
    script = f"from {__name__} import _play; print(*(_play(**each) for each in {tables!r}))"
    outcome = server.manage("shell", "-v0", "-c", script)
    assert outcome.returncode == 0, outcome.stderr
    return [{"id": each} for each in outcome.stdout.split()]


def _play(player, seats, round=99, moves=10**6, seed="late", **options):
    """The player has each seat that is `me`, and plays at random up to that round or move."""
    from django.db import transaction

    from games.rulesets.registry import RULESETS
    from games.services.play import progress
    from games.services.seating.creating import plan_match, seats_for
    from games.store import writing
    from players.models import Player
    from players.profiles import profile_of

    rules, chance = RULESETS["golf"], Random(0)
    person = profile_of(Player.objects.get(pk=player))
    change = plan_match(
        creator_id=person.id,
        ruleset="golf",
        options=rules.set_up(rules.options_type(rounds=99, **options), len(seats), None),
        seats=seats_for(person, seats),
        rated=False,
        turn_seconds=None,
        seed=seed,
    )
    match = change.match
    while match.state.game < round and match.move_count < moves:
        progress.play(change, chance.choice(rules.legal_moves(match.state)), actor=person.id)
        progress.advance(change)
    with transaction.atomic():
        writing.insert([change], with_notices=False)
    return match.id
