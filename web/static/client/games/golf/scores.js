// How each round's scores came about, and what they add up to.
import { smallCard } from "../../cards.js";
import { button, fill, h, share, table as sheet, words } from "../../dom.js";

const RULES = {
  block_bonus: "Four alike",
  closer_bonus: "Closer's bonus",
  closer_doubles: "Closer doubled",
  closer_penalty: "Closer's penalty",
};

const adjustment = ({ rule, points }) =>
  h(
    "div",
    { class: "adjustment" },
    `${RULES[rule] ?? words(rule)} ${points < 0 ? "−" : "+"}${Math.abs(points)}`,
  );

/** Every grid of a finished round, with what each card counted. */
export function roundScores(score, { names, openEnded }, action) {
  const hand = (cards, seat) => {
    const cancelled = score.cancelled[seat].flat();
    const adjustments = score.adjustments?.filter((each) => each.seat === seat) ?? [];
    const block = adjustments.flatMap(({ positions }) => positions);
    const cell = (code, position) =>
      h(
        "span",
        {
          class: cancelled.includes(position) ? "counted cancelled" : "counted",
          "data-block": block.includes(position),
        },
        smallCard(code),
        score.points[seat][position],
      );
    return h(
      "figure",
      {},
      h(
        "figcaption",
        { "data-seat": seat },
        h("span", { class: "short" }, names[seat]),
        h("b", {}, score.scores[seat]),
      ),
      h("div", { class: "grid" }, cards.map(cell)),
      adjustments.map(adjustment),
      openEnded && h("div", { class: "total" }, "Total ", h("b", {}, score.totals[seat])),
    );
  };
  const endings = { closed: `${names[score.closer]} closed`, empty_stock: "the stock ran out" };
  const title = [`Round ${score.round}`, endings[score.ending]].filter(Boolean).join(": ");
  const kept = score.cancelled.some((lines, seat) =>
    lines.flat().some((position) => score.points[seat][position] < 0),
  );
  const legend =
    score.cancelled.flat().length > 0 &&
    h("small", {}, `Yellow lines cancel out${kept ? ", except minus cards" : ""}.`);
  return h(
    "section",
    { class: names.length > 3 ? "explained many" : "explained" },
    h("div", { class: "titled" }, h("h2", {}, title, legend), action),
    score.grids.map(hand),
  );
}

/** Totals come first, so that they stay in view however many rounds follow. */
export function scoreSheet(table, scores, company) {
  const opened = h("div", {}, h("p", {}, scores.length ? "Tap a round to see its cards." : ""));
  const opener = (score) =>
    button(score.round, () => fill(opened, roundScores(score, company)), {
      "aria-label": `Round ${score.round}`,
    });
  const rows = company.names.map((name, seat) => [
    [h("span", { class: "short" }, name), h("b", {}, table.totals[seat])],
    ...scores.map((score) => score.scores[seat]),
  ]);
  const rounds = sheet("Scores by round", ["Total", ...scores.map(opener)], rows);
  // The latest rounds are the ones wanted. It has no width until it is on the page.
  requestAnimationFrame(() => (rounds.scrollLeft = rounds.scrollWidth));
  return [h("div", { class: "sheet" }, rounds), opened];
}

export const scoreIn = ({ type, score }) => type === "round_ended" && score;

export const runningTotals = (scores, { names, seats }) => ({
  across: "Round",
  note: "Points after each round. The lowest wins.",
  series: seats.map(({ seat, member }) => ({
    name: names[seat],
    member,
    values: scores.map(({ totals }) => totals[seat]),
  })),
});

export const highlights = (figures) => ({
  "Average, nine cards": figures.average_round_nine?.toFixed(1),
  "Best, nine cards": figures.best_round_nine,
  "Average, six cards": figures.average_round_six?.toFixed(1),
  "Best, six cards": figures.best_round_six,
  "Rounds closed": share(figures.rounds_closed, figures.rounds),
  Triples: figures.triples || null,
  Pairs: figures.pairs || null,
  Knocks: figures.knocks || null,
});
