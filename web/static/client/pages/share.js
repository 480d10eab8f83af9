// Making, copying and withdrawing the link to a match that is over.
import { get, post, request } from "../api.js";
import { button, dialog, fill, h, redraw } from "../dom.js";
import { copyButton, linkField } from "../links.js";
import { can } from "../status.js";

const WHAT_A_LINK_SHOWS =
  "Anyone with the link can replay this match, with no account. They see it as a watcher would, " +
  "with the players' names. Any of its players can withdraw the link.";
const IN_A_CIRCLE = " It shows usernames, and never the names that people have in the circle.";
const WITHDRAWN = "The link is withdrawn, and will never work again.";

export const shareButton = (match) =>
  can(match, "share") && button("Share", () => openDialog(match), { "data-key": "share" });

async function openDialog(match) {
  const path = `matches/${match.id}/share/`;
  const controls = h("div", { tabindex: -1 });
  const news = h("p", { role: "status" });

  // The page's own line for problems is behind the dialog.
  const telling = (action) => async () => {
    fill(news);
    await action().catch((problem) => fill(news, problem.message));
  };
  const make = telling(async () => show(await post(path)));
  const withdraw = telling(async () => {
    await request("DELETE", path);
    show({ url: null });
    fill(news, WITHDRAWN);
  });

  function show({ url }) {
    if (!url) return redraw(controls, button("Make a link", make, { class: "primary" }));
    // As with an invitation, the address at which this player reaches the club is known to work.
    const link = location.origin + new URL(url).pathname;
    redraw(
      controls,
      linkField(link, "Link to the replay"),
      h("div", { class: "actions" }, copyButton(link), button("Withdraw the link", withdraw)),
    );
  }

  show(await get(path));
  dialog(
    "Share this match",
    h("p", {}, WHAT_A_LINK_SHOWS, match.circle && IN_A_CIRCLE),
    controls,
    news,
  );
}
