from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import SimpleRateThrottle
from rest_framework.views import APIView


class AccountThrottle(SimpleRateThrottle):
    """Sign-ups and sign-ins from one address."""

    rate = "120/min"

    def get_cache_key(self, request: Request, view: APIView) -> str | None:
        return f"accounts:{self.get_ident(request)}" if settings.RATE_LIMITS else None
