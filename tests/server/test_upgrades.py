import socket

import pytest

from tests.support.club import ok

OFFER = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}


@pytest.mark.parametrize("chunks", [b'{"ruleset": "golf"}', [b'{"ruleset":', b'"golf"}']])
def test_a_request_that_offers_http2_keeps_its_body(live_club, chunks):
    north, headers = live_club.guest(), OFFER | {"Content-Type": "application/json"}
    for _ in range(2):
        answer = north.request("POST", "matches/", content=chunks, headers=headers, checked=False)
        assert ok(answer, 201)["ruleset"] == "golf"


def test_offers_that_arrive_together_are_each_answered_once(server):
    offer = b"GET /healthz/ HTTP/1.1\r\nHost: a\r\nConnection: upgrade%s\r\nUpgrade: h2c\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as client:
        client.sendall(offer % b"" * 2 + offer % b", close")
        assert client.makefile("rb").read().count(b"200 OK") == 3
