"""`move_to_postgresql`, on the PostgreSQL in DATABASE_URL or else on a throw-away one."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from uuid import UUID

import pytest

from games.records.verify import verify
from tests.support.club import Club, Device, url
from tests.support.server import ROOT, Server

FILE = "cardclub.sqlite3"
FIRST_RELEASE = json.loads(
    gzip.decompress((ROOT / "tests/stored/0.1.0/sqlite.json.gz").read_bytes())
)
# Ids that a new database would not give, awkward text, and a log whose latest entries have gone.
ADMINS_WORK = """
    UPDATE auth_permission SET id = 1000 - id;
    UPDATE auth_group_permissions SET permission_id = 1000 - permission_id;
    INSERT INTO django_content_type VALUES (77, 'games', 'retired');
    INSERT INTO auth_group VALUES (5, 'Referees');
    INSERT INTO auth_group_permissions (group_id, permission_id)
        SELECT 5, id FROM auth_permission WHERE codename = 'ban_player';
    INSERT INTO players_player_groups (player_id, group_id) SELECT id, 5 FROM players_player;
    INSERT INTO django_admin_log
        (id, action_time, object_repr, action_flag, change_message, content_type_id, user_id)
        SELECT 3, '2027-01-01 10:00:00.123456', '\\N', 2, char(9, 10, 13, 92, 127183), 77, id
        FROM players_player LIMIT 1;
    INSERT INTO sharing_share (match_id, code, created_at)
        SELECT id, lower(hex(randomblob(16))), finished_at
        FROM games_match WHERE status = 'finished';
    DELETE FROM sqlite_sequence WHERE name = 'django_admin_log';
    INSERT INTO sqlite_sequence VALUES ('django_admin_log', 40);
"""


def change(folder, script):
    with closing(sqlite3.connect(folder / FILE)) as database:
        database.executescript(script)


@pytest.fixture(scope="module")
def current(tmp_path_factory):
    source = Server(tmp_path_factory.mktemp("current"), cluster="")
    change(source.log.parent, FIRST_RELEASE["sql"])
    source.manage("migrate", check=True)
    change(source.log.parent, ADMINS_WORK)
    return source


@pytest.fixture
def target(tmp_path, cluster):
    server = Server(tmp_path, cluster=cluster, WORKERS="1", PGTZ="Asia/Tokyo")
    server.on_cluster(f"CREATE DATABASE {server.database}")
    yield server
    server.on_cluster(f"DROP DATABASE IF EXISTS {server.database} WITH (FORCE)")


def refusal(server, *arguments):
    outcome = server.manage("move_to_postgresql", *arguments)
    assert outcome.returncode == 1
    assert "Traceback" not in outcome.stderr
    return outcome.stderr


def as_sqlite_stores(value):
    if isinstance(value, datetime):
        return str(value.astimezone(UTC).replace(tzinfo=None))
    return value.hex if isinstance(value, UUID) else value


def test_every_value_arrives_and_a_second_move_is_refused(current, target):
    constraints = "SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint ORDER BY 1, 2"
    target.manage("migrate", check=True)
    before = target.sql(constraints)
    moving = target.manage("move_to_postgresql", current.log.parent / FILE, check=True)
    assert "100%" in moving.stderr
    assert "already has data" in refusal(target, current.log.parent / FILE)

    tables = {name for (name,) in current.sql("SELECT name FROM sqlite_master WHERE type='table'")}
    for table in tables - {"django_migrations", "sqlite_sequence"}:
        columns = current.sql("SELECT name FROM pragma_table_info(%s)", table)
        query = "SELECT {} FROM {}".format(", ".join(f'"{name}"' for (name,) in columns), table)
        arrived = {tuple(map(as_sqlite_stores, row)) for row in target.sql(query)}
        assert arrived == set(current.sql(query)), table
    assert target.sql(
        "SELECT codename FROM auth_group_permissions JOIN auth_permission p ON p.id = permission_id"
        " WHERE group_id = 5"
    ) == [("ban_player",)]
    assert target.sql("SELECT nextval('django_admin_log_id_seq')") == [(41,)]
    assert target.sql("INSERT INTO auth_group (name) VALUES ('Hosts') RETURNING id") == [(6,)]
    assert target.sql(constraints) == before


def test_the_first_releases_file_is_moved_unchanged_and_plays_on(tmp_path, target):
    change(tmp_path, FIRST_RELEASE["sql"])
    before = (tmp_path / FILE).read_bytes()
    target.manage("move_to_postgresql", check=True)
    assert (tmp_path / FILE).read_bytes() == before
    assert not list(tmp_path.glob("moving-*"))
    with target, Club(target.url) as club:
        north = Device(club.http, **FIRST_RELEASE["session"])
        matches = north.all("matches/")
        assert [each["id"] for each in matches] == [each["id"] for each in FIRST_RELEASE["matches"]]
        match = north.play_out(next(each for each in matches if each["status"] == "active"))
        assert verify(north.get(url(match, "record")).content).result


def test_a_failed_move_leaves_nothing_and_can_be_run_again(tmp_path, current, target):
    for damage, complaint in [
        ("UPDATE games_match SET ruleset = hex(zeroblob(50))", "Cannot copy games_match"),
        ("DELETE FROM auth_group", "violates foreign key"),
        ("INSERT INTO django_migrations VALUES (999, 'games', '9999_x', 0)", "later release"),
    ]:
        shutil.copy(current.log.parent / FILE, tmp_path)
        change(tmp_path, damage)
        assert complaint in refusal(target)
        assert target.sql("SELECT count(*) FROM players_player") == [(0,)]

    shutil.copy(current.log.parent / FILE, tmp_path)
    target.sql(
        "CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';"
        "CREATE TRIGGER lose BEFORE INSERT ON games_card FOR EACH ROW EXECUTE FUNCTION lose()"
    )
    assert "but 0 arrived" in refusal(target)
    target.sql("DROP TRIGGER lose ON games_card")
    assert target.manage("move_to_postgresql").returncode == 0


def test_a_file_that_is_missing_foreign_or_in_use_is_refused(tmp_path, current, target):
    assert "Set DATABASE_URL" in refusal(current)
    assert "no SQLite file" in refusal(target)
    assert "as a Card Club database" in refusal(target, ROOT / "README.md")
    with Server(tmp_path, cluster="", WORKERS="1"):
        assert "Stop the server" in refusal(target)
