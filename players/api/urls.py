from django.urls import path

from players.api import views

urlpatterns = [
    path("players/", views.Players.as_view()),
    path("players/guest/", views.Guests.as_view()),
    path("players/<id:player_id>/", views.Profile.as_view()),
    path("password-resets/", views.PasswordResets.as_view()),
    path("password-resets/confirm/", views.PasswordResetConfirmation.as_view()),
    path("tokens/", views.Tokens.as_view()),
    path("tokens/current/", views.CurrentToken.as_view()),
]
