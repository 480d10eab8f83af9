// The viewer's rating over their latest rated matches.
import { get } from "../api.js";
import { h } from "../dom.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 90, 6];

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export async function ratingChart(game, present, signal) {
  const path = `matches/?ruleset=${game}&rated=true&order=finished&limit=100`;
  const matches = (await get(path, { signal })).results.filter(({ rating }) => rating.changes);
  if (!matches.length) return null;
  // The API gives changes, latest first, so the line is worked back from today.
  const ratings = [present];
  for (const { rating, my_seat } of matches) ratings.unshift(ratings[0] - rating.changes[my_seat]);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => [
    MARGIN + (index / matches.length) * (WIDTH - 2 * MARGIN),
    MARGIN + ((high - rating) / (high - low || 1)) * (HEIGHT - 2 * MARGIN),
  ]);
  const since = new Date(matches.at(-1).finished_at).toLocaleDateString([], {
    dateStyle: "medium",
  });
  const [cx, cy] = points.at(-1);
  const label = `Rating, from ${Math.round(ratings[0])} to ${Math.round(present)}`;
  return h(
    "figure",
    { class: "chart" },
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      svg("polyline", { points: points.join(" ") }),
      svg("circle", { cx, cy, r: 4 }),
    ),
    h("figcaption", {}, `Since ${since}: lowest ${Math.round(low)}, highest ${Math.round(high)}.`),
  );
}
