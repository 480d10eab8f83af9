"""A person has to read each report, so few may be filed."""

from core.limits import HOUR, SharedLimit

REPORTS = SharedLimit("reports", 10, HOUR)
# Guests cost nothing to make.
REPORTS_BY_ADDRESS = SharedLimit("reports from this address", 100, HOUR)
