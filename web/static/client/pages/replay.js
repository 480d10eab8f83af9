import { get, getAll } from "../api.js";
import { Board } from "../board.js";
import { button, fill, h, table, words } from "../dom.js";
import { linesOf, namesIn, outcomeOf } from "../telling.js";
import { seedCheck } from "./seed.js";

export async function replayPage(id, signal) {
  const path = `matches/${id}/`;
  const [match, log, analysis] = await Promise.all([
    get(path, { signal }),
    getAll(`${path}moves/?tables=true&limit=500`, { signal }),
    get(`${path}analysis/`, { signal }),
  ]);
  const entries = log.filter((entry) => entry.table);
  if (!entries.length) throw new Error("This match never began, so there is nothing to replay.");
  const [board, names] = [new Board(match), namesIn(match)];
  const { moveName, oddsInWords } = board.game;
  const story = h("div", { class: "panel", role: "status" });
  const slider = h("input", {
    type: "range",
    max: entries.length - 1,
    "aria-label": "Step",
    oninput: () => show(slider.value),
  });

  function show(index) {
    slider.value = index;
    const entry = entries[slider.value];
    const decision = analysis.decisions.find((each) => each.version === entry.version);
    board.match = { ...match, table: entry.table, to_move: null };
    board.show();
    fill(board.explanation);
    for (const { score } of entry.events) board.explain(score);
    fill(
      story,
      h("h2", {}, `Step ${Number(slider.value) + 1} of ${entries.length}`),
      entry.move &&
        h(
          "p",
          {},
          `${names[entry.seat]}: ${moveName(entry.move)}. `,
          decision && oddsInWords(decision.played.odds),
        ),
      h("ol", { class: "lines" }, linesOf(entry, match)),
      decision &&
        h(
          "p",
          { class: "advice" },
          decision.agreed
            ? "The bot agrees."
            : `The bot prefers: ${moveName(decision.best.move)}. ${oddsInWords(decision.best.odds)}`,
        ),
    );
  }

  const step = (by) => show(Number(slider.value) + by);
  const slip = ({ version, cost }) => {
    const index = entries.findIndex((entry) => entry.version === version);
    return button(`−${cost.toFixed(2)}`, () => show(index), {
      "aria-label": `Step ${index + 1}, which cost ${cost.toFixed(2)} points`,
    });
  };
  show(0);
  return [
    h(
      "div",
      { class: "heading" },
      h("h1", {}, `${words(match.ruleset)} replay`),
      h("p", { class: "status" }, outcomeOf(match)),
    ),
    h(
      "div",
      { class: "stepper" },
      button("Back", () => step(-1)),
      slider,
      button("Next", () => step(1), { class: "primary" }),
    ),
    h(
      "div",
      { class: "match" },
      board.element,
      h(
        "aside",
        {},
        story,
        board.explanation,
        h(
          "section",
          { class: "panel" },
          h("h2", {}, "Analysis"),
          table(
            "Analysis",
            ["Player", "Like the bot", "Costliest, in points"],
            analysis.seats.map((seat) => [
              names[seat.seat],
              `${seat.agreed} of ${seat.decisions}`,
              seat.costliest.map(slip),
            ]),
          ),
        ),
        h(
          "div",
          { class: "actions" },
          button("Check the seed", () => seedCheck(match.seed, match.seed_hash)),
        ),
      ),
    ),
  ];
}
