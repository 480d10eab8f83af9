import { rulesets, session } from "../api.js";
import { button, h, redraw, table, words } from "../dom.js";
import { challengeLink, playerSearch, statisticsLink } from "./challenge.js";
import { paged } from "./lists.js";

export async function leaderboardPage(_, signal) {
  const panel = async ({ name }) =>
    h("section", { class: "panel" }, h("h2", {}, words(name)), await leaderboard(name, signal));
  return [
    h("h1", {}, "Leaderboard"),
    h("div", { class: "tiles" }, await Promise.all((await rulesets()).map(panel))),
    playerSearch(),
  ];
}

async function leaderboard(game, signal) {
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
        Math.round(row.rating),
        row.matches,
      ]),
    );
  const list = (query = "") =>
    paged(
      `leaderboard/?ruleset=${game}&limit=20${query}`,
      signal,
      draw,
      "Nobody has played a rated match yet.",
    );

  async function showTop() {
    const mayBeOnIt = viewer && !viewer.is_guest;
    redraw(element, mayBeOnIt && button("Find me", findMe, { "data-key": "place" }), await list());
  }

  async function findMe() {
    const found = await list(`&player=${viewer.id}`).catch((problem) => {
      if (problem.status !== 404) throw problem;
      return h("p", { role: "status" }, `Play a rated match of ${words(game)} to be listed here.`);
    });
    redraw(element, button("Back to the top", showTop, { "data-key": "place" }), found);
  }

  await showTop();
  return element;
}
