import http.client
import json
import re
import socket
import time
from statistics import median
from urllib.parse import urlencode, urlsplit

from tests.support.club import PASSWORD


class Caller:
    """A thin client, so that little of what is timed is its own work."""

    def __init__(self, server, token=None):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=600)
        self.headers = {"Content-Type": "application/json"}
        self.headers["Authorization"] = (
            f"Bearer {token or self.json('players/guest/', {})['token']}"
        )

    def send(self, path, body=None, method=None):
        """Returns the content, and leaves the time that it took in `milliseconds`.

        `arrivals` holds the milliseconds after which each piece of the content came.
        """
        target = urlsplit(path)._replace(scheme="", netloc="").geturl()
        target = target if target.startswith("/") else f"/api/v1/{target}"
        content = None if body is None else json.dumps(body).encode()
        began = time.perf_counter()
        self.connection.request(
            method or ("POST" if content else "GET"), target, content, self.headers
        )
        response = self.connection.getresponse()
        pieces, self.arrivals = [], []
        while piece := response.read1(2**20):
            pieces.append(piece)
            self.arrivals.append(1000 * (time.perf_counter() - began))
        response.close()
        self.milliseconds = 1000 * (time.perf_counter() - began)
        answer = b"".join(pieces)
        assert response.status < 300, (path, response.status, answer[:300])
        return answer

    def json(self, path, body=None, method=None):
        return json.loads(self.send(path, body, method) or "null")

    def time(self, path, body=None, method=None):
        """The median of several tries, or of fewer if they are slow."""
        times = []
        while len(times) < 7 and sum(times) < 700:
            self.send(path, body, method)
            times.append(self.milliseconds)
        return median(times)

    def time_to_first_byte(self, path):
        """Hangs up once the content has begun."""
        began = time.perf_counter()
        self.connection.request("GET", f"/api/v1/{path}", headers=self.headers)
        with self.connection.getresponse() as response:
            assert response.status == 200, (path, response.status)
            response.read(1)
        self.connection.close()
        return 1000 * (time.perf_counter() - began)

    def play(self, match):
        move = {"version": match["version"], "move": match["legal_moves"][0]}
        return self.json(f"matches/{match['id']}/moves/", move)["match"]


def open_stream(server, caller, path):
    """A bare socket, with the start of the answer read."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=10)
    request = f"GET /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
    connection.sendall(
        f"{request}Authorization: {caller.headers['Authorization']}\r\n\r\n".encode()
    )
    assert connection.recv(65536).startswith(b"HTTP/1.1 200")
    return connection


def signed_in_as(server, username):
    script = (
        "from players.models import Player; from players import tokens;"
        f"print(tokens.issue(Player.objects.get(username='{username}')))"
    )
    return Caller(server, server.manage("shell", "-v0", "-c", script, check=True).stdout.strip())


def admin_of(server):
    environment = server.environment | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    server.manage("createsuperuser", "--noinput", "--username=bench-admin", env=environment)
    admin = signed_in_as(server, "bench-admin")
    form = urlencode(
        {"username": "bench-admin", "password": PASSWORD, "csrfmiddlewaretoken": "a" * 32}
    )
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": "csrftoken=" + "a" * 32,
    }
    admin.connection.request("POST", "/admin/login/", form, headers)
    response = admin.connection.getresponse()
    response.read()
    admin.headers["Cookie"] = re.search(r"sessionid=\w+", str(response.headers))[0]
    return admin
