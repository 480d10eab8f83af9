// One player's figures and charts, for each game.
import { get, getAll, rulesets, signedIn } from "../api.js";
import { chartStyles, number } from "../chart.js";
import { h, words } from "../dom.js";
import * as GAMES from "../games/index.js";
import { ownSeats } from "../status.js";
import { challengeLink } from "./challenge.js";
import { dayOf, matchChart, ratingChart, spreadCharts, winsChart } from "./charts.js";
import { blockOrReport } from "./conduct.js";

const list = (figures, style = "") =>
  h(
    "dl",
    { class: `figures ${style}` },
    figures.map(([name, value]) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, number(value ?? "–"))),
    ),
  );

/** Someone who plays at the kitchen table would otherwise find "no matches", and no reason. */
async function playedElsewhere(signal) {
  const note = (...parts) => h("p", { class: "panel elsewhere" }, parts);
  const circles = await getAll("circles/", { signal });
  if (circles.length) {
    const link = ({ id, name }, at) => [
      at > 0 && (at === circles.length - 1 ? " and " : ", "),
      h("a", { href: `#/record/${id}` }, h("bdi", {}, name)),
    ];
    return note(
      "Matches on a shared phone are not counted here. They are in your circle's record: ",
      circles.map(link),
      ".",
    );
  }
  const { results } = await get("matches/?status=finished&order=finished&limit=10", { signal });
  return (
    results.some((match) => ownSeats(match).length > 1) &&
    note(
      "Matches on a shared phone are not counted here. To keep everyone's record, play them in ",
      h("a", { href: "#/circles" }, "a circle"),
      ".",
    )
  );
}

async function latestChart(game, signal) {
  const path = `matches/?ruleset=${game}&status=finished&order=finished&limit=1`;
  const [match] = (await get(path, { signal })).results;
  if (!match) return null;
  // One round would be only straight lines.
  return matchChart(match, signal, {
    title: `Latest match, ${dayOf(match.finished_at)}`,
    fewest: 2,
  });
}

async function gamePanel(game, player, isOwn, signal) {
  const panel = (...parts) => h("section", { class: "panel" }, h("h2", {}, words(game)), parts);
  const about = (what, more = "") =>
    get(`players/${player.id}/${what}/?ruleset=${game}${more}`, { signal });
  const figures = await about("stats");
  const { matches, wins, losses, draws, rating, rank, rated_matches } = figures;
  if (!matches) return panel(h("p", {}, "No match has counted yet."));
  // The API counts a shared first place as a win and as a draw. Here it is only a draw.
  const [trends, undrawn, ratings, latest] = await Promise.all([
    about("trends"),
    draws > 0 && about("trends", "&outcome=won&outcome=lost"),
    isOwn && rated_matches > 0 && ratingChart(game, rating, signal),
    isOwn && latestChart(game, signal),
  ]);
  const highlights = {
    "Longest winning run": figures.longest_streak,
    ...GAMES[game]?.highlights?.(figures),
  };
  const ratingLabel = figures.provisional ? "Rating (provisional)" : "Rating";
  return panel(
    list(
      Object.entries({ Matches: matches, Wins: wins - draws, [ratingLabel]: Math.round(rating) }),
      "leading",
    ),
    list(Object.entries({ Losses: losses, Draws: draws, Rank: rank })),
    list(
      Object.entries(highlights).filter(([, value]) => value != null),
      "highlights",
    ),
    winsChart(undrawn || trends),
    ratings,
    spreadCharts(trends),
    latest,
  );
}

/** The rest of the page stays, so that a player who keeps strangers out can still be reported. */
function unlessClosed(problem) {
  if (problem.status !== 404) throw problem;
  return h("p", { class: "panel" }, "These statistics are not open to you.");
}

export async function statisticsPage(playerId, signal) {
  const viewer = (await signedIn()).player;
  const shown = playerId ? await get(`players/${playerId}/`, { signal }) : viewer;
  const isOwn = shown.id === viewer.id;
  const [panels, elsewhere] = await Promise.all([
    Promise.all((await rulesets()).map(({ name }) => gamePanel(name, shown, isOwn, signal))).catch(
      unlessClosed,
    ),
    isOwn && playedElsewhere(signal),
    chartStyles,
  ]);
  return [
    h(
      "div",
      { class: "titled" },
      h("h1", {}, isOwn ? "Your statistics" : `Statistics of ${shown.username}`),
      challengeLink(shown),
      blockOrReport(shown),
    ),
    elsewhere,
    h("div", { class: "tiles" }, panels),
  ];
}
