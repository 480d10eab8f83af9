from django.apps import AppConfig
from django.urls import register_converter

from core.api.converters import AnyCaseUUID


class CoreConfig(AppConfig):
    name = "core"

    def ready(self) -> None:
        register_converter(AnyCaseUUID, "id")
