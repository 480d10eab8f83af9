"""Refusals that concern a match."""

from core.problems import Problem


class NotSeated(Problem):
    status, code = 403, "not_seated"
    detail = "You hold no seat in this match, so you can only watch."


class StaleVersion(Problem):
    status, code = 409, "stale_version"
    detail = "The match is at another version. Choose again from the `match` in this answer."


class NotYourTurn(Problem):
    status, code = 409, "not_your_turn"
    detail = "Another seat is to move. Wait until `legal_moves` is not empty."


class MatchNotWaiting(Problem):
    status, code = 409, "match_not_waiting"
    detail = "This match is no longer waiting for players. Find or create another."


class MatchNotActive(Problem):
    status, code = 409, "match_not_active"
    detail = "This match is not in play. Read it for its `status`."


class MatchNotOver(Problem):
    status, code = 409, "match_not_over"
    detail = "Ask again once the match is over."


class MatchFull(Problem):
    status, code = 409, "match_full"
    detail = "That seat is taken. Read the match for one that is open."


class IllegalMove(Problem):
    status, code = 422, "illegal_move"
    detail = "That move is not allowed now. Choose from `legal_moves`."
