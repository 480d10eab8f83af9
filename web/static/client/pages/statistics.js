import { get, rulesets, signedIn } from "../api.js";
import { h, table, words } from "../dom.js";
import { paged } from "./lists.js";

async function forEachGame(title, contents) {
  const panel = async ({ name }) =>
    h("section", { class: "panel" }, h("h2", {}, words(name)), await contents(name));
  return [
    h("h1", {}, title),
    h("div", { class: "tiles" }, await Promise.all((await rulesets()).map(panel))),
  ];
}

export async function statisticsPage(_, signal) {
  const { id } = (await signedIn()).player;
  return forEachGame("Your statistics", async (game) => {
    const { player, ruleset, ...figures } = await get(`players/${id}/stats/?ruleset=${game}`, {
      signal,
    });
    figures.rating = Math.round(figures.rating);
    return h(
      "dl",
      { class: "figures" },
      Object.entries(figures).map(([name, value]) =>
        h("div", {}, h("dt", {}, words(name)), h("dd", {}, value ?? "–")),
      ),
    );
  });
}

export function leaderboardPage(_, signal) {
  const draw = (rows) =>
    table(
      "Leaderboard",
      ["Player", "Rating", "Matches"],
      rows.map((row) => [
        `${row.rank}. ${row.player.username}`,
        Math.round(row.rating),
        row.matches,
      ]),
    );
  return forEachGame("Leaderboard", (game) =>
    paged(
      `leaderboard/?ruleset=${game}&limit=20`,
      signal,
      draw,
      "Nobody has played a rated match yet.",
    ),
  );
}
