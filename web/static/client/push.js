// Web Push for this device.
import { post, request, requestAs, session } from "./api.js";
import { go } from "./dom.js";
import { ownMatch } from "./live/own-matches.js";
import { can, needsOf } from "./status.js";

export const NOTICES = "players/me/notices/";
const SUBSCRIPTIONS = "players/me/push-subscriptions/";
// What each type of notice asks of the player.
const NEEDS = { turn: "move", deadline: "move", invitation: "answer", proposal: "proposal" };

export const canPush = () => "serviceWorker" in navigator && "PushManager" in window;
export const isBlocked = () => Notification.permission === "denied";

// A subscription ends with its token, so it is the token that is remembered.
export const isSubscribed = () =>
  canPush() &&
  Notification.permission === "granted" &&
  localStorage.getItem("subscribed") === session()?.token;

/** Call it straight from a click, as browsers ask for permission at no other time. */
export async function turnPushOn(key) {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(
      "Notifications were not allowed. You can allow them in the browser's settings.",
    );
  await subscribe(key);
  await request("PATCH", NOTICES, { body: { push: true } });
}

export async function turnPushOff() {
  const subscriber = session();
  localStorage.removeItem("subscribed");
  try {
    await requestAs(subscriber, "DELETE", SUBSCRIPTIONS);
  } finally {
    await (await (await registration())?.pushManager.getSubscription())?.unsubscribe();
  }
}

/** Subscribe whoever is signed in now, on a device where notifications were on. */
export function inheritPush() {
  localStorage.setItem("subscribed", session().token);
  return resumePush();
}

const registration = () => (canPush() ? navigator.serviceWorker.getRegistration() : null);

export async function closeNotifications(isStale) {
  const shown = (await (await registration())?.getNotifications()) ?? [];
  for (const notification of shown.filter(isStale)) notification.close();
}

/** Close those that ask for what has been done, and those for someone who has signed out. */
export function closeStaleNotifications({ match: changed, before, connected, gone }) {
  if (changed && (!before || needsOf(before).every((need) => can(changed, need)))) return;
  closeNotifications(({ tag, data }) => {
    if (data?.player && data.player !== session()?.player.id) return true;
    const [need, match] = [NEEDS[data?.type], ownMatch(tag)];
    if (!need) return false;
    // A push may be ahead of the stream, so only a new connection proves that a match is over.
    if (!match) return Boolean(connected) || gone === tag;
    return (Boolean(connected) || match.version >= data.version) && !can(match, need);
  });
}

/** Open the page of a notification that is clicked, and renew a subscription that has changed. */
export async function resumePush() {
  if (!canPush()) return;
  navigator.serviceWorker.onmessage = ({ data }) => go(data.path);
  if (!isSubscribed()) return;
  const { available, push_key } = await request("GET", NOTICES);
  if (available.push) await subscribe(push_key);
}

async function subscribe(key) {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(key);
  const old = await pushManager.getSubscription();
  const oldKey = old && new Uint8Array(old.options.applicationServerKey);
  if (old && oldKey.join() !== applicationServerKey.join()) await old.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => {
      throw new Error("This browser could not reach its notification service.");
    });
  await post(SUBSCRIPTIONS, subscription.toJSON());
  localStorage.setItem("subscribed", session().token);
}

const bytesOf = (base64url) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
    character.charCodeAt(0),
  );
