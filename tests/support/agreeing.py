"""Matches that can be finished or paused by agreement."""

from tests.support.club import ok

FINISH, WEEK = {"kind": "finish"}, {"kind": "pause", "days": 7}
SIX = {"layout": "six"}


def play_a_game(players, match):
    """To the end of the game or round that is being played."""
    while True:
        mover = players[match["to_move"]]
        seen = match if match["legal_moves"] else mover.read(match)
        hidden = [each for each in seen["legal_moves"] if each["type"] == "replace"]
        grid = seen["table"].get("grids", [[]] * 8)[seen["to_move"]]
        move = next((each for each in hidden if grid[each["position"]] is None), None)
        update = ok(mover.move(seen, move, checked=False))
        match = update["match"]
        told = {event["type"] for entry in update["moves"] for event in entry["events"]}
        if told & {"round_ended", "game_won"}:
            return match


def golf(*players, **fields):
    host, *others = players
    match = host.create("golf", options=SIX, seats=["me", *["open"] * len(others)], **fields)
    for other in others:
        other.join(match)
    return host.read(match)


def propose(player, match, body):
    return ok(player.act(match, "proposal", body))


def agree(players, match, body):
    """The first proposes, and the rest accept."""
    return [propose(player, match, body) for player in players][-1]


def reach_the_move_limit(monkeypatch):
    """With any match's next move."""
    for module in ("games.services.play.progress", "games.records.verify"):
        monkeypatch.setattr(f"{module}.MOVE_LIMIT", 0)
