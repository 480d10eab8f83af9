from tests.playthroughs import PLAYTHROUGHS


def play_through(player, name):
    """Play a playthrough over the API on one device, and return the match."""
    script = PLAYTHROUGHS[name]
    match = player.create(
        script["ruleset"],
        options=script["options"],
        seats=["me"] * script["seats"],
        sandbox={"seed": script["seed"], "deal": script["deal"]},
    )
    for step in script["steps"]:
        match = player.play(match, step["move"], checked=False)
        if "table" in step:
            assert match["table"] == {"ruleset": script["ruleset"]} | step["table"]
    assert (match["result"] and match["result"]["winners"]) == script["winners"]
    return match
