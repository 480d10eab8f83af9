"""A circle made straight in the database, for tests of what is played in one."""

from uuid import uuid4

from circles.models import Circle
from games.models import Member
from tests.support.club import ok


class Family:
    """Each keyword is a member's name, with their device, or None if they have no account."""

    def __init__(self, **people):
        self.code = uuid4().hex[:8].upper()
        self.id = str(Circle.objects.create(name="The Larks", invite_code=self.code).id)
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


class Kept:
    """The same through the API. Its keeper is called Mum."""

    def __init__(self, keeper, **people):
        made = ok(keeper.post("circles/", {"name": "The Larks", "member_name": "Mum"}), 201)
        self.keeper, self.id, self.code = keeper, made["id"], made["invite_code"]
        self.members = {"Mum": made["my_member"]}
        for name, device in people.items():
            if device:
                self.members[name] = ok(self.join(device, name=name))["my_member"]
            else:
                self.members[name] = ok(keeper.post(self.url("members"), {"name": name}), 201)["id"]

    def url(self, part=None):
        return f"circles/{self.id}/" + (f"{part}/" if part else "")

    def member(self, name):
        return self.url(f"members/{self.members[name]}")

    def seats(self, *names):
        """The `members` of a match in which these sit after its creator."""
        return [None, *(self.members[name] for name in names)]

    def join(self, device, code=None, **body):
        return device.post("circles/join/", {"code": code or self.code} | body)

    def link(self, name):
        return ok(self.keeper.post(self.member(name) + "link/"))["code"]

    def read(self, device=None):
        return ok((device or self.keeper).get(self.url()))

    def names(self, device=None):
        return [member["name"] for member in self.read(device)["members"]]

    def keepers(self, device=None):
        return [member["name"] for member in self.read(device)["members"] if member["is_keeper"]]
