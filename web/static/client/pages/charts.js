// What the pages chart, from the API's answers. Each gives nothing where there is nothing to draw.
import { get, getAll } from "../api.js";
import { countedSteps, DAY_MS, datedSteps, lineChart, spreadChart, sum } from "../chart.js";
import { folded, h } from "../dom.js";
import * as GAMES from "../games/index.js";
import { companyOf } from "../telling.js";

export const dayOf = (time) => new Date(time).toLocaleDateString([], { dateStyle: "medium" });

const fromNothing = (series) => ({ ...series, values: [0, ...series.values] });

/** From `trends/`. */
export function winsChart({ dates, wins }, { usual, note } = {}) {
  if (!wins.some(({ values }) => values.at(-1))) return null;
  // The lines rise from nothing on the day before, so that one day's play is a line too.
  const eve = new Date(Date.parse(dates[0]) - DAY_MS).toISOString().slice(0, 10);
  return lineChart({
    title: "Wins over time",
    note,
    across: "Date",
    steps: datedSteps([eve, ...dates]),
    series: wins.map(fromNothing).sort((a, b) => b.values.at(-1) - a.values.at(-1)),
    usual,
  });
}

/** Each kind of scoring has a spread of its own, so all but the two most played are folded away. */
export function spreadCharts({ spreads }, usual) {
  const size = ({ counts }) => sum(counts.flatMap(({ values }) => values));
  const [first, second, ...rest] = [...spreads]
    .sort((a, b) => size(b) - size(a))
    .map(({ title, bins, counts }) => {
      const series = counts.filter(({ values }) => values.some(Boolean));
      return spreadChart({ title, bins, series, usual });
    });
  return first && [first, second, rest.length > 0 && folded("Under other rules", rest)];
}

function totalsChart(match, scores, { title = "Running totals", usual, fewest = 1 } = {}) {
  const totals =
    scores.length >= fewest && GAMES[match.ruleset].runningTotals?.(scores, companyOf(match));
  if (!totals) return null;
  return lineChart({
    ...totals,
    title,
    steps: countedSteps(totals.across, scores.length),
    series: totals.series.map(fromNothing),
    usual,
  });
}

/** For a replay, which has the log already. */
export function totalsPanel(match, log) {
  const scores = log.flatMap(({ events }) =>
    events.map((event) => GAMES[match.ruleset].scoreIn?.(event)),
  );
  const chart = totalsChart(match, scores.filter(Boolean));
  return chart && h("section", { class: "panel totals" }, chart);
}

export async function matchChart(match, signal, options) {
  const games = await getAll(`matches/${match.id}/games/?limit=500`, { signal });
  return totalsChart(match, games.map(({ score }) => score).filter(Boolean), options);
}

/** The viewer's rating over their latest rated matches. */
export async function ratingChart(game, present, signal) {
  const path = `matches/?ruleset=${game}&rated=true&order=finished&limit=100`;
  const matches = (await get(path, { signal })).results.filter(({ rating }) => rating.changes);
  if (!matches.length) return null;
  // The API gives changes, latest first, so the line is worked back from today.
  const ratings = [present];
  for (const { rating, my_seat } of matches) ratings.unshift(ratings[0] - rating.changes[my_seat]);
  const values = ratings.map(Math.round);
  const since = dayOf(matches.at(-1).finished_at);
  return lineChart({
    title: "Rating",
    note: `Since ${since}: lowest ${Math.min(...values)}, highest ${Math.max(...values)}.`,
    across: "Rated match",
    steps: countedSteps("Rated match", matches.length),
    series: [{ name: "You", values }],
    fromZero: false,
  });
}
