// Web Push for this device.
import { post, request, session } from "./api.js";
import { go } from "./dom.js";

export const NOTICES = "players/me/notices/";
const SUBSCRIPTIONS = "players/me/push-subscriptions/";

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
  await request("DELETE", SUBSCRIPTIONS);
  localStorage.removeItem("subscribed");
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** Open the match of a notification that is clicked, and renew a subscription that has changed. */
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
