from core.limits import HOUR, SharedLimit

FEWEST_ENTRANTS, MOST_ENTRANTS = 2, 64
# Open or running, for one organiser.
UNDER_WAY = 10
NEW_COMPETITIONS = SharedLimit("new competitions", 30, HOUR)
