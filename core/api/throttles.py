from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from core import limits
from players.authentication import caller


class Anonymous(BaseThrottle):
    """For endpoints that need no token. Requests with one are counted as it is checked."""

    def allow_request(self, request: Request, view: APIView) -> bool:
        limits.ANONYMOUS_REQUESTS.spend(limits.address_of(request))
        return True


class Slow(BaseThrottle):
    def allow_request(self, request: Request, view: APIView) -> bool:
        limits.SLOW_REQUESTS.spend(caller(request).id)
        return True
