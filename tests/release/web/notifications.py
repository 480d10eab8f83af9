"""Turning channels on and off, and what the service worker does with a push."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from tests.browser.test_being_told import invite
from tests.browser.test_client import PHONE, fits, press, sit_down_at
from tests.support.club import PASSWORD, ok, singles
from tests.support.competing import Cup
from tests.support.server import eventually

NOTICES = "players/me/notices/"
STAND_IN = """subscription => {
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        window.serverKey = [...applicationServerKey];
        return {toJSON: () => subscription};
    };
}"""
SHOWN = (
    """async () => (await registration.getNotifications()).map(each => [each.title, each.body])"""
)
# Chromium can lose a notification if it is asked for the list while that one is on its way.
NOTE_LAST_SHOWN = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (title, options) =>
        show(title, options).then(() => self.lastShown = title);
}"""
CLICK = """async () => {
    const [notification] = await registration.getNotifications();
    const click = new NotificationEvent("notificationclick", {notification});
    // Only a person's click may keep the worker alive, or focus a tab.
    click.waitUntil = (work) => work.catch(() => null);
    dispatchEvent(click);
}"""


def stand_in_for_subscribing(page, endpoint):
    key = ec.generate_private_key(ec.SECP256R1()).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {"p256dh": point, "auth": bytes(16)}
    keys = {name: urlsafe_b64encode(value).decode().rstrip("=") for name, value in keys.items()}
    page.evaluate(STAND_IN, {"endpoint": endpoint, "expirationTime": None, "keys": keys})


def deliver_push(page, origin, payload):
    devtools, registered = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registered.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.wait_for_timeout(10) or registered)
    push = {"origin": origin, "registrationId": registered[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(payload)})


def letters_to(mailbox, address):
    return [letter for letter in mailbox.letters if letter["To"] == address]


def subscribed(visit, player, match, push_service):
    """The page of a match in which the player waits, and the device's endpoint."""
    endpoint = f"https://{push_service}/{player.id}"
    page = sit_down_at(visit, player, match, permissions=["notifications"], **PHONE)
    stand_in_for_subscribing(page, endpoint)
    press(page, "Turn on notifications")
    expect(page.locator(".push-offer")).to_contain_text("Notifications are on")
    return page, endpoint


def test_push_is_offered_to_one_who_waits_and_leads_to_the_match(
    visit, server, live_club, push_service
):
    player, rival = live_club.guest(), live_club.guest()
    stored = "SELECT 1 FROM notices_pushsubscription WHERE endpoint = %s"
    match = singles(rival, player)
    page, endpoint = subscribed(visit, player, match, push_service)
    assert server.sql(stored, endpoint)
    key = ok(player.get(NOTICES))["push_key"]
    assert bytes(page.evaluate("serverKey")) == urlsafe_b64decode(key + "==")

    page.get_by_role("link", name="Sign in").click()
    expect(page.get_by_label("On this device")).to_be_checked()
    notice = {"title": "Your turn", "body": "In Tennis.", "data": {"match": match["id"]}}
    (worker,) = page.context.service_workers
    worker.evaluate(NOTE_LAST_SHOWN)
    deliver_push(page, server.url, notice)
    eventually(lambda: worker.evaluate("self.lastShown"))
    assert worker.evaluate(SHOWN) == [["Your turn", "In Tennis."]]
    worker.evaluate(CLICK)
    expect(page).to_have_url(re.compile(f"#/match/{match['id']}"))

    page.get_by_role("link", name="Sign in").click()
    with page.expect_response("**/push-subscriptions/"):
        page.get_by_label("On this device").uncheck()
    assert not server.sql(stored, endpoint)


def test_a_notification_closes_once_its_need_is_over(visit, server, live_club, push_service):
    player, rival = live_club.guest(), live_club.sign_up("notifier")
    page, _ = subscribed(visit, player, singles(rival, player), push_service)
    (worker,) = page.context.service_workers
    worker.evaluate(NOTE_LAST_SHOWN)
    turn, offer, ended = singles(player, rival), invite(rival, player), singles(player, rival)
    cup = Cup(rival, [player])

    def shows(*titles):
        eventually(lambda: {title for title, _ in worker.evaluate(SHOWN)} == set(titles))

    def push(type, **data):
        notice = {"title": type, "type": type, "data": {"player": player.id} | data}
        deliver_push(page, server.url, notice)
        eventually(lambda: worker.evaluate("self.lastShown") == type)
        assert [type, ""] in worker.evaluate(SHOWN)

    push("competition", competition=cup.id, what="started")
    worker.evaluate(CLICK)
    expect(page.get_by_role("heading", name="Winter cup")).to_be_visible()
    shows()
    for type, match in (("turn", turn), ("invitation", offer), ("finished", rival.resign(ended))):
        push(type, match=match["id"], version=match["version"])
    ok(rival.act(offer, "leave"))
    shows("turn", "finished")
    while (turn := player.read(turn))["legal_moves"]:
        player.play(turn)
    shows("finished")
    page.goto(f"/#/match/{ended['id']}")
    shows()

    # The need ends while no page is open.
    late = singles(player, rival)
    push("deadline", match=late["id"], version=late["version"])
    page.goto("about:blank")
    player.resign(late)
    page.goto("/")
    shows()


def test_a_guest_on_an_iphone_signs_up_before_installing(visit, live_club, mailbox):
    page = sit_down_at(visit, live_club.guest(), None, **PHONE)
    page.add_init_script("delete window.PushManager")
    page.goto("/#/account")
    page.reload()
    expect(page.locator(".notices")).to_contain_text("sign up first")
    expect(page.locator("main")).not_to_contain_text("Home Screen")
    page.get_by_label("Username").first.fill("installer")
    page.get_by_label("Password").first.fill(PASSWORD)
    page.get_by_label("Email").fill("installer@example.com")
    press(page, "Sign up")
    expect(page.locator("#note")).to_contain_text("A link is on its way to installer@example.com")
    page.get_by_role("link", name="installer").click()
    expect(page.locator(".notices")).to_contain_text("Home Screen, and sign in there")
    expect(page.locator("#note")).to_be_empty()
    assert len(eventually(lambda: letters_to(mailbox, "installer@example.com"))) == 1


def test_an_address_is_added_confirmed_and_switched_off(visit, live_club, mailbox):
    player = live_club.sign_up("correspondent")
    page = sit_down_at(visit, player, None, **PHONE)
    page.get_by_role("link", name="correspondent").click()
    page.get_by_text("Add an email address").click()
    page.get_by_label("Email").fill("post@example.com")
    page.get_by_label("Your password").fill(PASSWORD)
    press(page, "Save the address")
    expect(page.locator(".notices")).to_contain_text("A link is on its way to post@example.com")
    assert fits(page)
    (letter,) = eventually(lambda: letters_to(mailbox, "post@example.com"))
    elsewhere = visit(re.search(r"/#/confirm/\S+", letter.get_content())[0])
    elsewhere.get_by_role("button", name="Confirm my address").wait_for()
    assert not ok(player.get(NOTICES))["email_confirmed"]
    press(elsewhere, "Confirm my address")
    expect(elsewhere.get_by_role("heading", name="Address confirmed")).to_be_visible()
    assert elsewhere.evaluate("localStorage.length") == 0
    with page.expect_response("**/notices/"):
        page.get_by_label("By email").uncheck()
    expect(page.get_by_role("button", name="Send a confirmation link")).to_have_count(0)
    notices = ok(player.get(NOTICES))
    assert (notices["email_confirmed"], notices["email"]) == (True, False)
