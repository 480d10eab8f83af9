import { get } from "../api.js";
import { dateAndTime, unlessPaused } from "../clock.js";
import { button, h, words } from "../dom.js";
import { fixtureLabel } from "../fixtures.js";
import * as GAMES from "../games/index.js";
import { ownChange, whyUncounted } from "../rating.js";
import { isOver } from "../status.js";
import { labelsIn, namesIn, outcomeOf, proposalInWords } from "../telling.js";
import { guestWarning } from "./signing-in.js";

const LOBBY_REFRESH_MS = 5000;
const HISTORIES = { "": "All", won: "Won", lost: "Lost", drawn: "Drawn" };

const scoreline = ({ ruleset, table, seats, my_seat }) =>
  GAMES[ruleset].scoreline(table, seats[my_seat ?? 0].side);

/** `remark(match)` may add a line under its status, and `note(match)` one under its date. */
export function matchList(matches, { remark, note, names = namesIn, dated = "created_at" } = {}) {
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
          h("span", { class: "short company" }, names(match).join(", ")),
          fixtureLabel(match),
          h(
            "small",
            {},
            dateAndTime(match[dated]),
            match.rated && !match.voided && ", rated",
            ownChange(match) && ` (${ownChange(match)})`,
            match.sandbox && ", sandbox",
          ),
          note?.(match) && h("small", { class: "uncounted" }, note(match)),
          match.proposal && h("small", { class: "remark" }, proposalInWords(match)),
        ),
        h(
          "span",
          {},
          outcomeOf(match),
          h("small", { class: "remark" }, unlessPaused(match, remark?.(match))),
          h("small", {}, match.table && scoreline(match)),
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

/** All matches are listed by when they were created, and those of one outcome by their finish. */
export async function historyPage(wanted, signal) {
  const outcome = Object.hasOwn(HISTORIES, wanted) ? wanted : "";
  const link = ([name, label]) =>
    h(
      "a",
      {
        class: name === outcome ? "button primary" : "button",
        href: `#/history/${name}`,
        "aria-current": name === outcome && "page",
      },
      label,
    );
  let newest = null;
  const draw = (matches) => {
    newest ??= matches[0];
    return matchList(matches, { note: whyUncounted });
  };
  const list = outcome
    ? paged(
        `matches/?outcome=${outcome}&order=finished&limit=25`,
        signal,
        (matches) => matchList(matches, { dated: "finished_at", note: whyUncounted }),
        `You have not ${outcome} a match.`,
      )
    : paged("matches/?limit=25", signal, draw, "You have not played yet.");
  return [
    h("h1", {}, "Your matches"),
    h(
      "nav",
      { class: "actions filters", "aria-label": "Outcome" },
      Object.entries(HISTORIES).map(link),
    ),
    await list,
    guestWarning(newest),
  ];
}

export async function lobbyPage(_, signal) {
  const draw = (matches) => matchList(matches, { names: labelsIn });
  const list = (status, ifEmpty) =>
    paged(`lobby/?status=${status}&limit=25`, signal, draw, ifEmpty);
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
