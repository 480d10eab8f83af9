// A match's table and commentary, one entry at a time.
import { Board } from "./board.js";
import { button, fill, h, words } from "./dom.js";
import { companyOf, lineOf, noticeOf } from "./telling.js";

/** Follows a match's path, for the log that `stepper` takes. */
export const WITH_TABLES = "moves/?tables=true&limit=500";

/** `remarkOn` is given an entry, and may give something to show above its commentary. */
export function stepper(match, log, remarkOn = () => null) {
  const entries = log.filter((entry) => entry.table);
  if (!entries.length) throw new Error("This match never began, so there is nothing to replay.");
  const [board, company] = [new Board(match), companyOf(match)];
  const { decides, animate } = board.game;
  const step = h("h2");
  const story = h("div", { class: "commentary", role: "status", tabindex: 0 });
  const slider = h("input", {
    type: "range",
    max: entries.length - 1,
    "aria-label": "Step",
    oninput: () => show(slider.value),
  });

  /** An entry's own table has been cleared of the cards that decided a point or a round. */
  function tableAt(index) {
    const { events, table } = entries[index];
    const last = events.findIndex((event) => decides?.(event));
    if (last < 0 || index === 0) return table;
    const before = structuredClone(entries[index - 1].table);
    for (const event of events.slice(0, last + 1)) animate(before, event, company);
    return before;
  }

  function show(wanted) {
    slider.value = wanted;
    const index = Number(slider.value);
    const entry = entries[index];
    board.match = { ...match, table: tableAt(index), to_move: null, legal_moves: [] };
    board.recent = entry.events.map((event) => ({ event, entry }));
    board.show();
    fill(step, `Step ${index + 1} of ${entries.length}`);
    const lines = entry.events.map((event) => lineOf(event, entry, match));
    fill(story, remarkOn(entry), h("ol", {}, lines.reverse(), noticeOf(entry, match)));
  }

  const move = (by) => show(Number(slider.value) + by);
  show(0);
  const element = h(
    "div",
    { class: "match" },
    h("div", { class: "heading" }, h("h1", {}, `${words(match.ruleset)} replay`), step),
    board.element,
    h(
      "div",
      { class: "beside" },
      story,
      h(
        "div",
        { class: "stepper" },
        button("Back", () => move(-1)),
        slider,
        button("Next", () => move(1), { class: "primary" }),
      ),
    ),
  );
  return { element, entries, show, refresh: () => move(0) };
}
