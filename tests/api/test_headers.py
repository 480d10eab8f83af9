"""ETag, Idempotency-Key, Last-Event-ID and CORS."""

from tests.support.club import faults, ok, singles, url

ORIGIN = {"Origin": "https://cards.example"}


def test_polling_an_unchanged_match_is_a_304(north, south):
    match = singles(north, south)
    etag = north.get(url(match)).headers["ETag"]
    for sent in (etag, f"W/{etag}", f'"other", {etag}'):
        unchanged = north.get(url(match), headers={"If-None-Match": sent})
        assert (unchanged.status_code, unchanged.headers["ETag"]) == (304, etag)
    ok(south.get(url(match), headers={"If-None-Match": etag}))
    ok(south.patch("players/me/", {"username": "west"}))
    ok(north.get(url(match), headers={"If-None-Match": etag}))


def test_an_idempotency_key_is_good_for_one_request_of_one_player(north, south):
    def create(player, key, **body):
        return player.post("matches/", {"ruleset": "golf"} | body, headers={"Idempotency-Key": key})

    match = north.play(ok(create(north, "a"), 201))
    assert ok(create(north, "a", rated=False), 201) == match
    assert "different request" in faults(create(north, "a", visibility="public"))["Idempotency-Key"]
    assert list(faults(create(north, "a" * 256))) == ["Idempotency-Key"]
    assert len({match["id"], create(north, "b").json()["id"], create(south, "a").json()["id"]}) == 3


def test_last_event_id_takes_the_place_of_after_and_must_make_sense(north):
    match = north.resign(north.create())
    stream, version = url(match, "stream"), match["version"]
    assert '"start"' in north.get(stream, after=0).text
    resumed = north.get(stream, after=0, headers={"Last-Event-ID": str(version)}).text
    assert resumed.startswith(f"id: {version}\ndata: ")
    assert resumed.endswith('"moves":[]}\n\n')
    for wrong in ("seven", "-1", str(version + 1)):
        assert list(faults(north.get(stream, headers={"Last-Event-ID": wrong}))) == [
            "Last-Event-ID"
        ]


def test_pages_on_other_origins_may_call_the_api(club, north):
    asked = {"Access-Control-Request-Method": "POST"} | ORIGIN
    allowed = club.nobody.request("OPTIONS", "matches/", headers=asked).raise_for_status().headers
    for name in ("authorization", "idempotency-key", "if-none-match", "last-event-id", "prefer"):
        assert name in allowed["Access-Control-Allow-Headers"]
    answers = [north.get("matches/", ORIGIN), north.get("nothing/", ORIGIN)]
    for answer in [*answers, north.post("matches/", "a" * 70_000, headers=ORIGIN)]:
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        exposed = answer.headers["Access-Control-Expose-Headers"]
        assert exposed == "ETag, Preference-Applied, Retry-After, X-Request-ID"
        assert "Access-Control-Allow-Credentials" not in answer.headers


def test_they_may_not_call_the_admin(client):
    assert "Access-Control-Allow-Origin" not in client.get("/admin/login/", headers=ORIGIN).headers


def test_no_cache_may_keep_a_private_answer(club, north):
    match = north.create()
    answers = [
        club.nobody.post("players/guest/"),
        club.nobody.get("matches/"),
        north.get("players/me/"),
        north.get("matches/"),
        north.get("nothing/"),
        north.move(match),
        north.get("exports/cards.csv"),
    ]
    assert {answer.headers["Cache-Control"] for answer in answers} == {"no-store"}
    assert north.get(url(match)).headers["Cache-Control"] == "private, no-cache"
    static = club.http.get("http://localhost/static/client/main.js")
    assert "public" in static.headers["Cache-Control"]
