// Shows each Web Push notice, and opens its match on a click. It caches nothing.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title = "Card Club", body, data } = noticeIn(event);
  // By its tag, a match's newest notice takes the place of the one before.
  const about = data?.match && { tag: data.match, renotify: true, data: { match: data.match } };
  event.waitUntil(self.registration.showNotification(title, { body, ...about }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const match = event.notification.data?.match;
  event.waitUntil(openPage(match ? `match/${match}` : ""));
});

/** Browsers end a subscription whose pushes show nothing, so an unreadable one is shown too. */
function noticeIn(event) {
  try {
    return event.data.json() ?? {};
  } catch {
    return {};
  }
}

async function openPage(path) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => new URL(url).pathname === "/");
  const tab = tabs.find(({ url }) => url.endsWith(`#/${path}`)) ?? tabs[0];
  if (!tab) return self.clients.openWindow(`/#/${path}`);
  tab.postMessage({ path });
  return tab.focus();
}
