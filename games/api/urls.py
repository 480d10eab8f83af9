from core.api.routes import route
from games.api import advice, history, inbox, matches, moves, rulesets, seats, statistics, streams

# Paths are tried in order, so the busiest is first.
urlpatterns = [
    route("matches/<id:match_id>/moves/", get=moves.list_moves, post=moves.play_move),
    route("matches/", get=matches.list_matches, post=matches.create_match),
    route("matches/<id:match_id>/", get=matches.get_match),
    route("matches/<id:match_id>/stream/", get=streams.stream_match),
    route("matches/quick/", post=seats.find_quick_match),
    route("matches/<id:match_id>/start/", post=seats.start),
    route("matches/<id:match_id>/leave/", post=seats.leave),
    route("matches/<id:match_id>/rematch/", post=seats.ask_for_rematch),
    route("matches/<id:match_id>/join/", post=seats.join),
    route("matches/<id:match_id>/resign/", post=seats.resign),
    route("matches/<id:match_id>/games/", get=history.list_games),
    route("matches/<id:match_id>/cards/", get=history.list_cards),
    route("matches/<id:match_id>/record/", get=history.get_record),
    route("matches/<id:match_id>/hint/", get=advice.get_hint),
    route("matches/<id:match_id>/analysis/", get=advice.get_analysis),
    route("inbox/", get=inbox.get_inbox),
    route("players/me/stream/", get=inbox.stream_own_matches),
    route("lobby/", get=matches.list_lobby),
    route("invites/<str:code>/", get=matches.get_invite),
    route("players/me/stats/", get=statistics.get_own_statistics),
    route("players/<id:player_id>/stats/", get=statistics.get_statistics),
    route("leaderboard/", get=statistics.get_leaderboard),
    route("exports/<str:dataset>.<str:extension>", get=statistics.export_history),
    route("rulesets/", get=rulesets.list_rulesets),
]
