from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ModerationConfig(AppConfig):
    name = "moderation"

    def ready(self) -> None:
        from moderation import groups, listeners  # They need the models loaded.

        listeners.connect()
        post_migrate.connect(groups.create_missing, sender=self)
