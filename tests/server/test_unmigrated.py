from tests.support.club import PASSWORD
from tests.support.server import Server


def test_a_command_on_a_new_database_works_or_says_what_to_run(tmp_path):
    server = Server(tmp_path, cluster="", DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    refusal = server.manage("export", "matches")
    assert refusal.returncode == 1
    assert "Run `manage.py migrate` first" in refusal.stderr
    assert "Traceback" not in refusal.stderr
    server.manage("createsuperuser", "--noinput", "--username=first", check=True)
    assert server.sql("SELECT username FROM players_player") == [("first",)]
