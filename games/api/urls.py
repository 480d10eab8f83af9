from django.urls import path

from games.api import account, advice, history, matches, moves, rulesets, seats, statistics, streams

# Paths are tried in order, so the busiest is first.
urlpatterns = [
    path("matches/<id:match_id>/moves/", moves.Moves.as_view()),
    path("matches/", matches.Matches.as_view()),
    path("matches/<id:match_id>/", matches.OneMatch.as_view()),
    path("matches/<id:match_id>/stream/", streams.Stream.as_view()),
    path("matches/quick/", seats.Quick.as_view()),
    path("matches/<id:match_id>/start/", seats.Start.as_view()),
    path("matches/<id:match_id>/leave/", seats.Leave.as_view()),
    path("matches/<id:match_id>/rematch/", seats.Rematch.as_view()),
    path("matches/<id:match_id>/join/", seats.Join.as_view()),
    path("matches/<id:match_id>/resign/", seats.Resign.as_view()),
    path("matches/<id:match_id>/games/", history.Games.as_view()),
    path("matches/<id:match_id>/cards/", history.Cards.as_view()),
    path("matches/<id:match_id>/record/", history.MatchRecord.as_view()),
    path("matches/<id:match_id>/hint/", advice.Hint.as_view()),
    path("matches/<id:match_id>/analysis/", advice.Analysis.as_view()),
    path("lobby/", matches.Lobby.as_view()),
    path("invites/<str:code>/", matches.Invite.as_view()),
    path("players/<id:player_id>/stats/", statistics.PlayerStatistics.as_view()),
    path("leaderboard/", statistics.Leaderboard.as_view()),
    path("exports/<str:dataset>.<str:extension>", statistics.Exports.as_view()),
    path("rulesets/", rulesets.Rulesets.as_view()),
    path("players/me/", account.Account.as_view()),
]
