// The table of a match in play: it acts out each update, and then offers the legal moves.
import { h, redraw, sleep } from "./dom.js";
import * as GAMES from "./games/index.js";
import { companyOf, linesOf } from "./telling.js";

const COMMENTARY_LINES = 40;
const MOST_ENTRIES_ACTED_OUT = 40;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const keyOf = (move) => Object.values(move).join("-");

export class Board {
  element = h("section", { class: "board", tabindex: -1, "aria-label": "The table" });
  commentary = h("ol", {
    class: "commentary",
    role: "log",
    "aria-label": "Commentary",
    tabindex: 0,
  });
  explanation = h("div");
  #picked = null;
  #hinted = null;

  constructor(match, onMove) {
    this.match = match;
    this.game = GAMES[match.ruleset];
    this.onMove = onMove;
  }

  async advance({ match, moves }) {
    const actOut =
      this.match.table &&
      !stillness.matches &&
      !document.hidden &&
      moves.length <= MOST_ENTRIES_ACTED_OUT;
    const table = structuredClone(this.match.table);
    this.#picked = this.#hinted = null;
    for (const entry of moves) {
      for (const event of entry.events) {
        this.tell({ ...entry, events: [event] }, match);
        const pause = actOut && this.game.animate(table, event, companyOf(match));
        if (pause) {
          this.#draw(table, entry.seat, []);
          await sleep(pause);
        }
      }
      if (!entry.events.length) this.tell(entry, match);
    }
    this.match = match;
  }

  tell(entry, match = this.match) {
    this.commentary.append(...linesOf(entry, match));
    while (this.commentary.children.length > COMMENTARY_LINES) this.commentary.firstChild.remove();
    this.commentary.scrollTop = this.commentary.scrollHeight;
    for (const { score } of entry.events) this.explain(score);
  }

  explain(score) {
    if (score && this.game.explain)
      this.explanation.replaceChildren(this.game.explain(score, companyOf(this.match)));
  }

  suggest(move) {
    this.#hinted = keyOf(move);
    this.#picked = this.game.pickFor?.(move) ?? null;
    this.show();
  }

  show({ locked = false } = {}) {
    const { table, to_move, legal_moves } = this.match;
    if (table) this.#draw(table, to_move, legal_moves, locked);
  }

  #draw(table, toMove, moves, locked) {
    const moveButton = (move, label, attributes) =>
      h(
        "button",
        {
          type: "button",
          disabled: locked,
          "aria-label": this.game.moveName(move),
          "data-move": JSON.stringify(move),
          "data-key": keyOf(move),
          "data-hinted": keyOf(move) === this.#hinted,
          onclick: () => this.onMove(move),
          ...attributes,
        },
        label,
      );
    const pick = (choice) => {
      this.#picked = choice;
      this.show();
    };
    const controls = { moves, moveButton, picked: this.#picked, pick };
    redraw(this.element, this.game.draw(table, { ...companyOf(this.match), toMove }, controls));
  }
}
