from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "moderation"

    def ready(self) -> None:
        from moderation import listeners  # It needs the models loaded.

        listeners.connect()
