import { get, rulesets, signedIn } from "../api.js";
import { h, words } from "../dom.js";
import { challengeLink } from "./challenge.js";
import { blockOrReport } from "./conduct.js";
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
