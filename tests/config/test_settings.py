import ast
import re
import runpy
import sqlite3
from pathlib import Path
from urllib.parse import quote

import pytest
import yaml
from django.core.exceptions import ImproperlyConfigured
from django.http.request import validate_host
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from config import environment
from server import cli
from tests.support.server import ROOT

NOT_PASSED_BY_COMPOSE = {
    "HOST": "The published port reaches only a server that listens on every address.",
    "PORT": "The published port and the health check lead to 8000.",
    "DATA_DIR": "The volume is mounted at the image's /data.",
    "DATABASE_URL": "It names the file's own PostgreSQL.",
}


def settings_in_the_code():
    """The names that are given to the functions of config.environment."""
    return {
        call.args[0].value
        for path in (ROOT / "config").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).removeprefix("environment.") in vars(environment)
        and call.args
        and re.fullmatch(r"'[A-Z][A-Z\d_]*'", ast.unparse(call.args[0]))
    }


def test_the_docs_list_the_settings_that_the_code_reads():
    section = (ROOT / "docs/running.md").read_text().split("## Settings\n")[1].split("\n## ")[0]
    first_cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", " ".join(first_cells))) == settings_in_the_code()


def test_the_compose_file_passes_on_every_setting():
    compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
    given = compose["services"]["cardclub"]["environment"]
    passed = {name for name, value in given.items() if value == f"${{{name}:-}}"}
    assert passed ^ set(NOT_PASSED_BY_COMPOSE) == settings_in_the_code()
    assert set(given) - passed == {"DATABASE_URL", "PGPASSWORD"}


@pytest.fixture
def settings_from(monkeypatch, tmp_path):
    """The rest are empty, as the compose file leaves them."""

    def load(**given):
        empty = dict.fromkeys(settings_in_the_code(), "")
        for name, value in (empty | {"DATA_DIR": str(tmp_path)} | given).items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(ROOT / "config/settings.py"))

    return load


def test_an_empty_setting_is_its_default(settings_from):
    loaded = settings_from()
    assert (loaded["RATE_LIMITS"], loaded["DEBUG"], loaded["PORT"]) == (True, False, 8000)
    assert len(loaded["SECRET_KEY"]) >= 50


@pytest.mark.parametrize(
    ("proxies", "inside", "outside"),
    [
        ("2001:db8::/32", "2001:db8:5::1", "2001:db9::"),
        ("2001:db8::1", "2001:db8::1", "2001:db8::2"),
        ("2001:db8::1/128", "2001:db8::1", "2001:db8::2"),
        ("192.0.2.1/32", "192.0.2.1", "192.0.2.2"),
        ("192.0.2.0/25", "::ffff:192.0.2.9", "::ffff:192.0.2.200"),
        ("::ffff:192.0.2.0/121", "192.0.2.9", "192.0.2.200"),
    ],
)
def test_a_trusted_network_is_trusted_whole(settings_from, proxies, inside, outside):
    networks = settings_from(TRUSTED_PROXIES=proxies)["TRUSTED_PROXIES"]
    trusted = ProxyHeadersMiddleware(None, networks).trusted_hosts
    assert inside in trusted
    assert outside not in trusted


@pytest.mark.parametrize(
    "setting",
    [
        {"HOST": "2001:db8::1"},
        {"ALLOWED_HOSTS": "cards.example,2001:DB8:0::1"},
        {"ALLOWED_HOSTS": "[2001:db8::1]"},
        {"PUBLIC_URL": "http://[2001:db8::1]:8000"},
    ],
)
def test_an_ipv6_address_is_allowed_as_a_browser_sends_it(settings_from, setting):
    assert validate_host("[2001:db8::1]", settings_from(**setting)["ALLOWED_HOSTS"])


def test_an_origin_is_read_as_a_browser_sends_it(settings_from):
    origins = "https://a.example:443/,http://b.example:80,http://c.example:443"
    allowed = settings_from(CORS_ORIGINS=origins)["CORS_ALLOWED_ORIGINS"]
    assert allowed == ["https://a.example", "http://b.example", "http://c.example:443"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ALLOWED_HOSTS", "https://cards.example"),
        ("ALLOWED_HOSTS", "cards.example:8000"),
        ("TRUSTED_PROXIES", "2001:db8::1/32"),
    ],
)
def test_a_value_that_could_never_match_is_refused(settings_from, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"{name} must"):
        settings_from(**{name: value})


@pytest.mark.parametrize(
    ("options", "once_connected", "at_the_start"),
    [
        ("", {}, None),
        (r"-c search_path=a,\ b -cjit=off", {"search_path": "a, b", "jit": "off"}, None),
        ("--Random-Page-Cost=2", {"random_page_cost": "2"}, None),
        ("-c TimeZone=Asia/Tokyo", {}, None),
        ("endpoint=club-c1 -c jit=off", {"jit": "off"}, "endpoint=club-c1"),
    ],
)
def test_settings_in_the_urls_options_join_ours(
    settings_from, options, once_connected, at_the_start
):
    loaded = settings_from(DATABASE_URL=f"postgres:///club?options={quote(options)}")
    database = loaded["DATABASES"]["default"]
    assert database["SESSION_SETTINGS"] == {"random_page_cost": "1.1"} | once_connected
    assert database["OPTIONS"].get("options") == at_the_start


@pytest.mark.parametrize(
    ("given", "hosts", "ports", "wanted"),
    [
        ("a:1/club", "a", 1, None),
        ("a:1,b:2/club", "a,b", "1,2", "read-write"),
        ("a,b:2,c/club", "a,b,c", "5432,2,5432", "read-write"),
        ("[::1]:1,[::1],%2Frun/club", "::1,::1,/run", "1,5432,5432", "read-write"),
        ("a,b/club?target_session_attrs=primary", "a,b", "5432,5432", "primary"),
        ("/club?host=a,b", "", "", "read-write"),
    ],
)
def test_of_several_hosts_the_one_that_takes_writes_is_wanted(
    settings_from, given, hosts, ports, wanted
):
    database = settings_from(DATABASE_URL=f"postgres://me:p,%40@{given}")["DATABASES"]["default"]
    assert (database["HOST"], database["PORT"]) == (hosts, ports)
    assert (database["USER"], database["PASSWORD"], database["NAME"]) == ("me", "p,@", "club")
    assert database["OPTIONS"].get("target_session_attrs") == wanted


@pytest.mark.parametrize("hosts", ["a,", "a,,b", "a:x,b", "a:0,b", "a,b:65536", "a, b", "::1,b"])
def test_a_bad_list_of_hosts_is_refused(settings_from, hosts):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must list its hosts"):
        settings_from(DATABASE_URL=f"postgres://me@{hosts}/club")


def test_an_old_sqlite_stops_the_start_by_name(settings_from, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    monkeypatch.setattr(cli, "import_module", lambda name: settings_from())
    with pytest.raises(SystemExit, match=r"cannot start: SQLite must be 3\.35 .* has 3\.34\.1"):
        cli.main()
    assert settings_from(DATABASE_URL="postgres:///club")["DATABASES"]["default"]["NAME"] == "club"
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    assert isinstance(settings_from()["DATABASES"]["default"]["NAME"], Path)


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("WEBHOOK_SECRET", {"WEBHOOK_URL": "https://app.example/"}),
        ("WEBHOOK_SECRET", {"WEBHOOK_URL": "https://app.example/", "WEBHOOK_SECRET": "A" * 32}),
        ("WEBHOOK_SECRET", {"WEBHOOK_URL": "https://app.example/", "WEBHOOK_SECRET": "whsec_AA"}),
        ("WEBHOOK_URL", {"WEBHOOK_URL": "app.example", "WEBHOOK_SECRET": "whsec_" + "A" * 32}),
        ("PUSH_SERVICES", {"PUSH_SERVICES": "https://push.example"}),
        ("PUSH_SERVICES", {"PUSH_SERVICES": "*"}),
        ("VAPID_KEY", {"VAPID_KEY": "A" * 43}),
        ("VAPID_KEY", {"VAPID_KEY": "short"}),
    ],
)
def test_a_channel_that_could_not_work_is_refused(settings_from, name, given):
    with pytest.raises(ImproperlyConfigured, match=f"{name} must"):
        settings_from(**given)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CLUB_NAME", "Aces\r\nBcc: all@example.com"),
        ("CLUB_NAME", "Aces\N{LINE SEPARATOR}high"),
        ("CLUB_NAME", "Aces\x85high"),
        ("CLUB_NAME", "Caf\udce9"),
        ("CLUB_NAME", "A" * 201),
        ("TERMS_URL", "javascript:alert(1)//https://cards.example"),
        ("TERMS_URL", "cards.example/terms"),
        ("TERMS_URL", "https://"),
        ("TERMS_URL", "https://ann:secret@cards.example/"),
        ("PRIVACY_URL", "data:text/html,hello"),
        ("PRIVACY_URL", "https://cards.example/a\nb"),
        ("PRIVACY_URL", "https://cards.example/caf\udce9"),
    ],
)
def test_a_name_or_link_that_a_page_or_header_cannot_hold_is_refused(settings_from, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"{name} must"):
        settings_from(**{name: value})


def test_a_mistyped_sign_up_does_not_leave_the_server_open(settings_from):
    assert settings_from()["SIGN_UP"] == "open"
    assert settings_from(SIGN_UP="Invite")["SIGN_UP"] == "invite"
    with pytest.raises(ImproperlyConfigured, match="SIGN_UP must be open or invite"):
        settings_from(SIGN_UP="invited")


def test_a_name_and_links_may_be_in_any_script(settings_from):
    given = {
        "CLUB_NAME": "باشگاه\N{ZERO WIDTH NON-JOINER}ها\N{NO-BREAK SPACE}桥牌 🃏",
        "TERMS_URL": "https://bücher.example:8443/règles?a=1&b=2#top",
        "PRIVACY_URL": "http://[2001:db8::1]",
    }
    assert given.items() <= settings_from(**given).items()


def test_the_vapid_key_is_generated_once_and_kept_private(settings_from, tmp_path):
    key = settings_from()["VAPID_KEY"]
    assert settings_from()["VAPID_KEY"] == key == (tmp_path / "vapid_key").read_text()
    assert (tmp_path / "vapid_key").stat().st_mode & 0o077 == 0
