import { get, getAll } from "../api.js";
import { Board } from "../board.js";
import { button, fill, h, table, words } from "../dom.js";
import { choiceInWords, companyOf, lineOf, noticeOf, outcomeOf } from "../telling.js";
import { seedCheck } from "./seed.js";

function costInWords(cost) {
  if (cost >= 1.5) return `about ${Math.round(cost)} points`;
  if (cost >= 0.75) return "about a point";
  if (cost >= 0.4) return "about half a point";
  return cost >= 0.15 ? "about a quarter of a point" : "very little";
}

export async function replayPage(id, signal) {
  const path = `matches/${id}/`;
  const [match, log, analysis] = await Promise.all([
    get(path, { signal }),
    getAll(`${path}moves/?tables=true&limit=500`, { signal }),
    get(`${path}analysis/`, { signal }),
  ]);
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

  function adviceOn({ agreed, played, best, cost, seat }) {
    const paragraph = (...parts) => h("p", { class: "advice" }, parts);
    const who = `${company.names[seat]} chose `;
    if (agreed) return paragraph(who, choiceInWords(played, match), " The bot agrees.");
    return [
      paragraph("The bot prefers ", choiceInWords(best, match)),
      paragraph(who, choiceInWords(played, match), ` That cost ${costInWords(cost)}.`),
    ];
  }

  function show(wanted) {
    slider.value = wanted;
    const index = Number(slider.value);
    const entry = entries[index];
    const decision = analysis.decisions.find((each) => each.version === entry.version);
    board.match = { ...match, table: tableAt(index), to_move: null, legal_moves: [] };
    board.recent = entry.events.map((event) => ({ event, entry }));
    board.show();
    fill(step, `Step ${index + 1} of ${entries.length}`);
    const lines = entry.events.map((event) => lineOf(event, entry, match));
    fill(
      story,
      decision && adviceOn(decision),
      h("ol", {}, lines.reverse(), noticeOf(entry, match)),
    );
  }

  function slip({ version, cost }) {
    const index = entries.findIndex((entry) => entry.version === version);
    return button(`Step ${index + 1} cost ${costInWords(cost)}`, () => {
      show(index);
      scrollTo(0, 0);
    });
  }

  const move = (by) => show(Number(slider.value) + by);
  show(0);
  return [
    h(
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
    ),
    h(
      "section",
      { class: "panel analysis" },
      h("h2", {}, outcomeOf(match)),
      table(
        "Analysis",
        ["Player", "Like the bot", "Costliest moves"],
        analysis.seats.map((seat) => [
          company.names[seat.seat],
          `${seat.agreed} of ${seat.decisions}`,
          seat.costliest.map(slip),
        ]),
      ),
      button("Check the seed", () => seedCheck(match)),
    ),
  ];
}
