"""The API as its clients use it."""

import ssl

import httpx

from tests.support import schema

# Or httpx loads every certificate authority for each client, though the server has no TLS.
NO_AUTHORITIES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
PASSWORD = "higher than an ace"
ONE_GAME = {"sets_to_win": 1, "games_per_set": 1}


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response, status, code):
    assert (response.status_code, response.json().get("code")) == (status, code), response.text
    return response.json()


def faults(response):
    """The fields that a 400 points at, with what it says of each."""
    return {each["field"]: each["detail"] for each in refused(response, 400, "invalid")["errors"]}


class Club:
    def __init__(self, url, **options):
        self.http = httpx.Client(
            base_url=f"{url}/api/v1/", timeout=40, verify=NO_AUTHORITIES, **options
        )
        self.nobody = Device(self.http)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.http.close()

    def guest(self):
        return self.device(self.nobody.post("players/guest/"))

    def sign_up(self, username, **fields):
        body = {"username": username, "password": PASSWORD} | fields
        return self.device(self.nobody.post("players/", body))

    def sign_in(self, username, password=PASSWORD):
        return self.device(
            self.nobody.post("tokens/", {"username": username, "password": password})
        )

    def device(self, response):
        return Device(self.http, **ok(response, 201))


class Device:
    def __init__(self, http, player=None, token=None):
        self.http, self.player, self.token = http, player, token
        self.id = player and player["id"]
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def request(self, method, path, *, headers=None, checked=True, **options):
        response = self.http.request(
            method, path, headers=self.headers | (headers or {}), **options
        )
        if checked:
            schema.check(response)
        return response

    def get(self, path, headers=None, **params):
        return self.request("GET", path, params=params or None, headers=headers)

    def post(self, path, body=None, **options):
        return self.request("POST", path, json=body, **options)

    def patch(self, path, body):
        return self.request("PATCH", path, json=body)

    def delete(self, path, body=None):
        return self.request("DELETE", path, json=body)

    def all(self, path, **params):
        """Every result of a list, through all its pages."""
        page = ok(self.get(path, **params))
        results = page["results"]
        while page["next"]:
            page = ok(self.get(page["next"]))
            results += page["results"]
        return results

    def create(self, ruleset="tennis", **fields):
        return ok(self.post("matches/", {"ruleset": ruleset} | fields), 201)

    def read(self, match):
        return ok(self.get(url(match)))

    def act(self, match, action, body=None):
        return self.post(url(match, action), body)

    def join(self, match, **body):
        return ok(self.act(match, "join", body))

    def resign(self, match, **body):
        return ok(self.act(match, "resign", body))

    def move(self, match, move=None, **options):
        """Post a move, by default the first legal one, at the version of `match`."""
        body = {"version": match["version"], "move": move or match["legal_moves"][0]}
        return self.post(url(match, "moves"), body, **options)

    def play(self, match, move=None, **options):
        return ok(self.move(match, move, **options))["match"]

    def play_out(self, match):
        while match["status"] == "active":
            match = self.play(match, checked=False)
        return self.read(match)


def url(match, part=None):
    return f"matches/{match['id']}/" + (f"{part}/" if part else "")


def singles(north, south, **fields):
    """A started match in which north, in seat 0, is to serve. Returns north's view."""
    fields = {"seats": ["me", "open"], "sandbox": {"seed": "wimbledon"}} | fields
    match = south.join(north.create(**fields))
    assert match["to_move"] == 0
    return north.read(match)
