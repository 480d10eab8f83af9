from typing import Literal

from django.db import connection
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.views import APIView

from core.api.contract import Contract
from core.api.rendering import Answer


class HealthView(Struct):
    status: Literal["ok"]


class Health(APIView):
    authentication_classes = ()

    @Contract("check_health", "Service", answer=HealthView)
    def get(self, request: Request) -> Answer:
        """Check that the database answers."""
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM games_match LIMIT 1")
        return Answer(HealthView("ok"))
