"""Refusals that concern a circle."""

from circles.models import MOST_MEMBERS
from core.problems import Problem


class CircleFull(Problem):
    status, code = 409, "circle_full"
    detail = f"This circle has all the {MOST_MEMBERS} members that it can take."


class AlreadyMember(Problem):
    status, code = 409, "already_member"
    detail = "This link is for another member, and you are in this circle already."


class LastKeeper(Problem):
    status, code = 409, "last_keeper"
    detail = "A circle needs a keeper. Make another first, or delete the circle."
