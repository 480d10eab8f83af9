import { get, rulesets, session } from "../api.js";
import { button, h, redraw, table, words } from "../dom.js";
import { challengeLink, playerSearch, statisticsLink } from "./challenge.js";
import { paged } from "./lists.js";

const BOARDS = { "": "Last 90 days", all: "Everyone" };

export async function leaderboardPage(wanted, signal) {
  const board = wanted === "all" ? wanted : "";
  const link = ([name, label]) =>
    h(
      "a",
      {
        class: name === board ? "button primary" : "button",
        href: `#/leaderboard/${name}`,
        "aria-current": name === board && "page",
      },
      label,
    );
  const panel = async ({ name }) =>
    h(
      "section",
      { class: "panel" },
      h("h2", {}, words(name)),
      await leaderboard(name, !board, signal),
    );
  return [
    h("h1", {}, "Leaderboard"),
    h(
      "nav",
      { class: "actions filters", "aria-label": "Players" },
      Object.entries(BOARDS).map(link),
    ),
    h("div", { class: "tiles" }, await Promise.all((await rulesets()).map(panel))),
    playerSearch(),
  ];
}

async function leaderboard(game, active, signal) {
  const viewer = session()?.player;
  const element = h("div", { tabindex: -1 });
  const draw = (rows) =>
    table(
      "Leaderboard",
      ["Player", "Rating", "Matches"],
      rows.map((row) => [
        h(
          "div",
          { class: "leader", "aria-current": row.player.id === viewer?.id && "true" },
          h("span", {}, `${row.rank}. `, statisticsLink(row.player)),
          challengeLink(row.player, game),
        ),
        [
          Math.round(row.rating),
          row.provisional && h("small", { class: "provisional" }, " provisional"),
        ],
        row.matches,
      ]),
    );
  const list = (query = "") =>
    paged(
      `leaderboard/?ruleset=${game}&active=${active}&limit=20${query}`,
      signal,
      draw,
      active
        ? "Nobody with a rating has played in the last 90 days."
        : "Nobody has played a rated match yet.",
    );

  async function showTop() {
    const mayBeOnIt = viewer && !viewer.is_guest;
    redraw(element, mayBeOnIt && button("Find me", findMe, { "data-key": "place" }), await list());
  }

  async function findMe() {
    const found = await list(`&player=${viewer.id}`).catch(async (problem) => {
      if (problem.status !== 404) throw problem;
      const why =
        (await get("players/me/", { signal })).open_to === "circles"
          ? "You keep strangers out, so you are not listed here."
          : `Play a rated match of ${words(game)} to be listed here.`;
      return h("p", { role: "status" }, why);
    });
    redraw(element, button("Back to the top", showTop, { "data-key": "place" }), found);
  }

  await showTop();
  return element;
}
