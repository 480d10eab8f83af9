"""A circle made straight in the database, for tests of what is played in one."""

from uuid import uuid4

from circles.models import Circle
from games.models import Member


class Family:
    """Each keyword is a member's name, with their device, or None if they have no account."""

    def __init__(self, **people):
        self.id = str(Circle.objects.create(name="The Larks", invite_code=uuid4().hex[:8]).id)
        self.members = {}
        for number, (name, device) in enumerate(people.items()):
            member = Member.objects.create(
                circle=self.id, name=name, player_id=device and device.id, is_keeper=number == 0
            )
            self.members[name] = str(member.id)

    def table(self, **seats):
        """The fields of a new match. Each keyword is a member, or else anyone, with their seat."""
        members = [self.members.get(name) for name in seats]
        return {"circle": self.id, "seats": list(seats.values()), "members": members}
