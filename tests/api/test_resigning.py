from tests.support.club import ONE_GAME, refused, singles, url


def test_resigning_forfeits_and_leaves_the_table_as_it_was(north, south):
    before = north.play(singles(north, south))
    match = north.resign(before)
    assert match["result"] == {"winners": [1], "places": [2, 1], "reason": "resigned"}
    assert (match["status"], match["my_seats"], match["legal_moves"]) == ("finished", [], [])
    assert match["to_move"] is match["deadline"] is None
    assert match["seats"][0]["left"] == "resigned"
    assert match["table"] == before["table"]
    assert north.all(url(match, "moves"))[-1]["kind"] == "resign"


def test_resigning_again_changes_nothing(north, south):
    match = north.resign(singles(north, south))
    assert north.resign(match) == match
    refused(south.act(match, "resign"), 409, "match_not_active")


def test_in_doubles_the_side_forfeits(north):
    match = north.resign(north.create(seats=["bot", "bot", "bot", "me"]))
    assert match["result"] == {"winners": [0, 2], "places": [1, 2, 1, 2], "reason": "resigned"}


def test_with_several_seats_the_one_to_move_resigns(north):
    match = north.play(north.create(seats=["me", "me"], sandbox={"seed": "wimbledon"}))
    resigned = north.resign(match)
    assert [seat["left"] for seat in resigned["seats"]] == [None, "resigned"]
    assert north.resign(match) == resigned


def test_only_a_player_of_an_active_match_can_resign(north, south, stranger):
    match = singles(north, south, visibility="public")
    refused(stranger.act(match, "resign"), 403, "not_seated")
    refused(north.act(match, "resign", {"seat": 1}), 403, "not_seated")
    refused(north.act(north.create(seats=["me", "open"]), "resign"), 409, "match_not_active")
    refused(
        north.act(north.play_out(north.create(options=ONE_GAME)), "resign"), 409, "match_not_active"
    )
