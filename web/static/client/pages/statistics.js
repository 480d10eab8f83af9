import { get, rulesets, session, signedIn } from "../api.js";
import { button, h, redraw, table, words } from "../dom.js";
import { challengeLink, playerSearch, statisticsLink } from "./challenge.js";
import { blockOrReport } from "./conduct.js";
import { paged } from "./lists.js";
import { ratingChart } from "./rating-chart.js";

async function forEachGame(title, contents, lead) {
  const panel = async ({ name }) =>
    h("section", { class: "panel" }, h("h2", {}, words(name)), await contents(name));
  return [
    h("div", { class: "titled" }, h("h1", {}, title), lead),
    h("div", { class: "tiles" }, await Promise.all((await rulesets()).map(panel))),
  ];
}

const list = (figures, style = "figures") =>
  h(
    "dl",
    { class: style },
    Object.entries(figures).map(([name, value]) =>
      h("div", {}, h("dt", {}, words(name)), h("dd", {}, value ?? "–")),
    ),
  );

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
    const { matches, wins, losses, draws, rating, rank, ...rest } = figures;
    const isOwn = shown.id === viewer.id;
    return [
      // The API counts a shared first place as a win and as a draw.
      list(
        { matches, wins: wins - draws, rating: rating && Math.round(rating) },
        "figures leading",
      ),
      isOwn && rest.rated_matches > 0 && (await ratingChart(game, rating, signal)),
      list({ losses, draws, rank }),
      h("details", {}, h("summary", {}, "More figures"), list(rest)),
    ];
  };
  return forEachGame(title, figuresOf, [challengeLink(shown), blockOrReport(shown)]);
}

export async function leaderboardPage(_, signal) {
  return [await forEachGame("Leaderboard", (game) => leaderboard(game, signal)), playerSearch()];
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
