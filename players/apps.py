from django.apps import AppConfig
from django.urls import register_converter

from core.api.converters import AnyCaseUUID


class PlayersConfig(AppConfig):
    name = "players"

    def ready(self) -> None:
        register_converter(AnyCaseUUID, "id")
