from typing import Any

from players.api.bodies import PLAYER

NEW_MATCH = {
    "ruleset": "tennis",
    "options": {"sets_to_win": 1},
    "seats": ["me", "bot"],
    "sandbox": {"seed": "wimbledon"},  # Seat 0 wins the cut, so MOVE is always legal.
}
MOVE = {"version": 1, "move": {"type": "serve"}}

_TIME = "2027-01-31T18:00:00Z"
_SEATED = {"accepted": True, "left": None, "rating": None, "name": None, "member": None}
MATCH: dict[str, Any] = {
    "id": "3d1f6c52-7b0e-4c55-8a3e-5f2b9c0d7e44",
    "ruleset": "tennis",
    "options": {
        "ruleset": "tennis",
        "sets_to_win": 1,
        "games_per_set": 6,
        "tiebreak": True,
        "second_serve": False,
        "winning_shots": False,
        "challenges": False,
    },
    "status": "active",
    "version": 3,
    "sandbox": False,
    "rated": False,
    "rating": {"counts": False, "reason": "unrated", "changes": None},
    "quick": False,
    "competition": None,
    "circle": None,
    "visibility": "private",
    "invite_code": None,
    "creator": PLAYER["id"],
    "created_at": _TIME,
    "started_at": _TIME,
    "finished_at": None,
    "changed_at": _TIME,
    "rematch": None,
    "rematch_state": None,
    "voided": False,
    "seats": [
        {"seat": 0, "side": 0, "kind": "player", "player": PLAYER, **_SEATED},
        {"seat": 1, "side": 1, "kind": "bot", "player": None, **_SEATED},
    ],
    "my_seats": [0],
    "my_seat": 0,
    "my_outcome": None,
    "to_move": 0,
    "turn_seconds": None,
    "deadline": None,
    "paused_until": None,
    "proposal": None,
    "reactions": [],
    "legal_moves": [
        {"type": "call", "direction": "higher"},
        {"type": "call", "direction": "lower"},
    ],
    "actions": ["move", "hint", "resign"],
    "table": {
        "ruleset": "tennis",
        "phase": "rally",
        "server": 0,
        "ball": "JD",
        "face_up": [["6C"], ["JD"]],
        "pile_sizes": [25, 25],
        "points": [0, 0],
        "sets": [[0, 0]],
        "tiebreak": False,
        "challenges_left": [0, 0],
    },
    "result": None,
    "abandoned_because": None,
    "seed_hash": "50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c",
    "seed": None,
}
UPDATE = {
    "match": MATCH,
    "moves": [
        {
            "version": 2,
            "kind": "move",
            "seat": 0,
            "move": {"type": "serve"},
            "events": [
                {
                    "type": "card_turned",
                    "seat": 0,
                    "card": "6C",
                    "role": "serve",
                    "against": None,
                    "value": None,
                }
            ],
            "created_at": _TIME,
        },
        {
            "version": 3,
            "kind": "move",
            "seat": 1,
            "move": {"type": "call", "direction": "higher"},
            "events": [
                {
                    "type": "card_turned",
                    "seat": 1,
                    "card": "JD",
                    "role": "return",
                    "against": "6C",
                    "value": None,
                }
            ],
            "created_at": _TIME,
        },
    ],
}
