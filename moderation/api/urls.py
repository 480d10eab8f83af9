from core.api.routes import route
from moderation.api import reports

urlpatterns = [route("reports/", post=reports.report_player)]
