import { get, session } from "../api.js";
import { button, h, words } from "../dom.js";
import * as GAMES from "../games/index.js";
import { ownChange } from "../rating.js";
import { isOver } from "../status.js";
import { namesIn, outcomeOf } from "../telling.js";

const LOBBY_REFRESH_MS = 5000;

/** `remark(match)` may add a line under its status. */
export function matchList(matches, remark) {
  const row = (match) =>
    h(
      "li",
      {},
      h(
        "a",
        {
          href: `#/${isOver(match) && match.table ? "replay" : "match"}/${match.id}`,
          "data-key": match.id,
        },
        h(
          "span",
          {},
          h("b", {}, words(match.ruleset)),
          " ",
          namesIn(match).join(", "),
          h(
            "small",
            {},
            new Date(match.created_at).toLocaleString([], {
              dateStyle: "medium",
              timeStyle: "short",
            }),
            match.rated && !match.voided && ", rated",
            ownChange(match) && ` (${ownChange(match)})`,
            match.sandbox && ", sandbox",
          ),
        ),
        h(
          "span",
          {},
          outcomeOf(match, session()?.player.id),
          h("small", { class: "remark" }, remark?.(match)),
          h("small", {}, match.table && GAMES[match.ruleset].scoreline(match.table)),
        ),
      ),
    );
  return h("ul", { class: "matches" }, matches.filter((match) => GAMES[match.ruleset]).map(row));
}

/** The first page of a list, with a button that fetches the next. */
export async function paged(path, signal, draw, ifEmpty) {
  const { results, next } = await get(path, { signal });
  const more =
    next && button("Show more", async () => more.replaceWith(await paged(next, signal, draw)));
  return h("div", {}, results.length ? draw(results) : h("p", { class: "panel" }, ifEmpty), more);
}

export async function historyPage(_, signal) {
  return [
    h("h1", {}, "Your matches"),
    await paged("matches/?limit=25", signal, matchList, "You have not played yet."),
  ];
}

export async function lobbyPage(_, signal) {
  const list = (status, ifEmpty) =>
    paged(`lobby/?status=${status}&limit=25`, signal, matchList, ifEmpty);
  const waitingList = () =>
    list("waiting", "Nobody is waiting. Open a public match under More options on the front page.");
  let [waiting, playing] = await Promise.all([
    waitingList(),
    list("active", "No public match is in play."),
  ]);
  const refreshing = setInterval(async () => {
    const fresh = await waitingList().catch(() => waiting);
    const untouched =
      !waiting.contains(document.activeElement) && waiting.querySelectorAll("ul").length < 2;
    if (!untouched || fresh.isEqualNode(waiting)) return;
    waiting.replaceWith(fresh);
    waiting = fresh;
  }, LOBBY_REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(refreshing));
  return [
    h("h1", {}, "Lobby"),
    h("h2", {}, "Waiting for players"),
    waiting,
    h("h2", {}, "Watch a match"),
    playing,
  ];
}
