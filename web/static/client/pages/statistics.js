import { get, rulesets, signedIn } from "../api.js";
import { h, table, words } from "../dom.js";
import { challengeLink, playerSearch, statisticsLink } from "./challenge.js";
import { paged } from "./lists.js";

async function forEachGame(title, contents, lead) {
  const panel = async ({ name }) =>
    h("section", { class: "panel" }, h("h2", {}, words(name)), await contents(name));
  return [
    h("div", { class: "titled" }, h("h1", {}, title), lead),
    h("div", { class: "tiles" }, await Promise.all((await rulesets()).map(panel))),
  ];
}

export async function statisticsPage(playerId, signal) {
  const viewer = (await signedIn()).player;
  const shown = playerId ? await get(`players/${playerId}/`, { signal }) : viewer;
  const title = shown.id === viewer.id ? "Your statistics" : `Statistics of ${shown.username}`;
  const figuresOf = async (game) => {
    const { player, ruleset, ...figures } = await get(
      `players/${shown.id}/stats/?ruleset=${game}`,
      {
        signal,
      },
    );
    figures.rating = Math.round(figures.rating);
    return h(
      "dl",
      { class: "figures" },
      Object.entries(figures).map(([name, value]) =>
        h("div", {}, h("dt", {}, words(name)), h("dd", {}, value ?? "–")),
      ),
    );
  };
  return forEachGame(title, figuresOf, challengeLink(shown));
}

export async function leaderboardPage(_, signal) {
  const draw = (game) => (rows) =>
    table(
      "Leaderboard",
      ["Player", "Rating", "Matches"],
      rows.map((row) => [
        h(
          "div",
          { class: "leader" },
          h("span", {}, `${row.rank}. `, statisticsLink(row.player)),
          challengeLink(row.player, game),
        ),
        Math.round(row.rating),
        row.matches,
      ]),
    );
  const boards = await forEachGame("Leaderboard", (game) =>
    paged(
      `leaderboard/?ruleset=${game}&limit=20`,
      signal,
      draw(game),
      "Nobody has played a rated match yet.",
    ),
  );
  return [boards, playerSearch()];
}
