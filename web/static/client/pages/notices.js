// The choice of how to be told that a match needs you, and confirming an address for it.
import { get, post, request } from "../api.js";
import { button, field, h, redraw } from "../dom.js";
import { canPush, isBlocked, isSubscribed, NOTICES, turnPushOff, turnPushOn } from "../push.js";
import { declinePush } from "./push-offer.js";

export async function noticesPanel(signal) {
  const panel = h("section", { class: "panel notices", tabindex: -1 });
  const sent = h("p", { role: "status" });
  let notices, account;

  async function refresh() {
    [notices, account] = await Promise.all(
      [NOTICES, "players/me/"].map((path) => get(path, { signal })),
    );
    const { push, email, webhook } = notices.available;
    redraw(
      panel,
      h("h2", {}, "Notifications"),
      h("p", {}, "When a match with another person needs you, and you are not there."),
      push && pushChoice(),
      webhook && choice("In the club's app", "On devices where you use it.", "webhook"),
      email && emailChoice(),
    );
  }

  function toggle(label, help, checked, change, disabled = false) {
    const onchange = ({ target }) => change(target.checked).finally(refresh);
    const box = h("input", { type: "checkbox", checked, disabled, onchange, "data-key": label });
    return field(label, box, help);
  }

  const choice = (label, help, channel) =>
    toggle(label, help, notices[channel], (on) =>
      request("PATCH", NOTICES, { body: { [channel]: on } }),
    );

  function pushChoice() {
    const obstacle = canPush()
      ? isBlocked() && "Blocked in this browser's settings."
      : "Not in this browser. On an iPhone, add Card Club to the Home Screen first.";
    const change = (on) => (on ? turnPushOn(notices.push_key) : turnPushOff().then(declinePush));
    const help = obstacle || "Even when Card Club is closed.";
    return toggle("On this device", help, notices.push && isSubscribed(), change, !!obstacle);
  }

  async function sendLink() {
    await post("players/me/email-confirmations/");
    sent.textContent = `A link is on its way to ${account.email}. Open it to confirm the address.`;
  }

  async function addressChanged() {
    await refresh();
    if (notices.available.email && account.email && !notices.email_confirmed) await sendLink();
  }

  function emailChoice() {
    if (account.is_guest) return h("p", {}, h("small", {}, "Sign up to be told by email too."));
    const confirmed = notices.email_confirmed;
    return [
      account.email && [
        choice(
          "By email",
          `For slow matches, to ${account.email}${confirmed ? "" : " once you have confirmed it"}.`,
          "email",
        ),
        !confirmed && button("Send a confirmation link", sendLink),
      ],
      sent,
      !account.email && h("p", {}, h("small", {}, "Give an address to be told by email too.")),
    ];
  }

  await refresh();
  return { element: panel, addressChanged };
}

export async function confirmPage(code) {
  await post("email-confirmations/", { code }, { open: true });
  return [
    h("h1", {}, "Address confirmed"),
    h(
      "p",
      { class: "panel narrow" },
      "Choose whether to get email on ",
      h("a", { href: "#/account" }, "your account page"),
      ".",
    ),
  ];
}
