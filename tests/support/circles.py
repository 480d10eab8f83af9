"""Circles for tests."""

from uuid import uuid4

from circles.models import Circle
from games.models import Member
from tests.support.club import ok
from tests.support.competing import Cup


class Family:
    """Made in the database. Each keyword is a member, with their device, or None for no account."""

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


class Larks:
    """A circle made through the API, with matches and competitions at every stage.

    `removed` is a member until `remove` is called. They sit in the matches of `own`, the first over
    and the second in play, and in none of `others`, of which the last is a fixture.
    """

    def __init__(self, club):
        self.keeper, self.gran, self.uncle, self.removed = (
            club.sign_up(f"lark{uuid4().hex[:8]}") for _ in range(4)
        )
        self.names = ["Larkhollow", "Quillon", "Zephyrine", "Pipistrelle"]
        body = {"name": self.names[0], "member_name": self.names[1]}
        circle = ok(self.keeper.post("circles/", body), 201)
        self.id, self.path = circle["id"], f"circles/{circle['id']}/"
        self.members = {"keeper": circle["my_member"]}
        self._gather(circle["invite_code"])
        self._play()
        self.secrets = [self.code, self.claim_code, *self.names]
        self.secrets += [self.members[each] for each in ("keeper", "gran", "child")]
        self.secrets += [each[field] for each in self.others for field in ("id", "seed_hash")]

    def remove(self):
        """That renews the codes, so the new ones become secrets too."""
        ok(self.keeper.delete(f"{self.path}members/{self.members['removed']}/"), 204)
        self.old_codes += [self.code, self.claim_code]
        self.secrets += [ok(self.keeper.get(self.path))["invite_code"], self._link("child")]

    def secrets_in(self, text):
        return [each for each in self.secrets if each in text]

    def _gather(self, first_code):
        def add(name):
            return ok(self.keeper.post(f"{self.path}members/", {"name": name}), 201)["id"]

        self.members |= {"gran": add(self.names[2]), "child": add(self.names[3])}
        self.old_codes = [first_code, self._link("gran"), self._link("child")]
        ok(self.gran.post("circles/join/", {"code": self.old_codes[1]}))
        ok(self.uncle.post("circles/join/", {"code": first_code}))
        joined = ok(self.removed.post("circles/join/", {"code": first_code}))
        self.members["removed"] = joined["my_member"]
        self.code = ok(self.keeper.post(f"{self.path}code/"))["invite_code"]
        self.claim_code = self._link("child")

    def _link(self, name):
        return ok(self.keeper.post(f"{self.path}members/{self.members[name]}/link/"))["code"]

    def _play(self):
        def table(**seats):
            members = [self.members.get(name) for name in seats]
            fields = {"circle": self.id, "seats": list(seats.values()), "members": members}
            return self.keeper.create("golf", options={"rounds": 1}, **fields)

        def at_home():
            return table(keeper="me", child="me")

        self.shared = self.keeper.resign(at_home())
        self.share_code = ok(self.keeper.act(self.shared, "share"))["code"]
        self.own = [self.removed.join(table(child="me", removed="open")) for _ in range(2)]
        self.keeper.resign(self.own[0])
        self.others = [
            self.keeper.play_out(at_home()),
            at_home(),
            table(keeper="me", anyone="open"),
            table(keeper="me", removed="open", gran="open"),  # Removal takes their seat away.
        ]
        everyone = [self.keeper, self.gran, self.uncle, self.removed]
        self.cups = [Cup(self.keeper, everyone, circle=self.id) for _ in range(2)]
        fixtures = self.cups[1].start().unsettled()
        (theirs,) = (each for each in fixtures if self.removed.id not in each["players"])
        self.others.append(self.cups[1].accept(theirs))
