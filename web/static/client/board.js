// The table of a match in play: it acts out each update, and then offers the legal moves.
import { h, redraw, sleep } from "./dom.js";
import * as GAMES from "./games/index.js";
import { mayPropose } from "./status.js";
import { companyOf, lineOf, noticeOf } from "./telling.js";

const COMMENTARY_LINES = 60;
const MOST_ENTRIES_ACTED_OUT = 40;
const BUBBLE_MS = 5000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const keyOf = (move) => Object.values(move).join("-");

export class Board {
  element = h("section", { class: "board", tabindex: -1, "aria-label": "The table" });
  #lines = h("ol");
  commentary = h(
    "div",
    { class: "commentary", role: "log", "aria-label": "Commentary", tabindex: 0 },
    this.#lines,
  );
  /** Each {event, entry} from the player's last move on. */
  recent = [];
  /** Whether the result is on show, so that no room is needed for play. */
  over = false;
  /** Proposes to finish, given the number of games that the player has seen end. */
  onFinish = null;
  #bubbles = new Map();
  #picked = null;
  #hinted = null;
  #drawn = null;

  constructor(match, onMove) {
    this.match = match;
    this.game = GAMES[match.ruleset];
    this.onMove = onMove;
  }

  /** `onActor` is told the seat whose move is on show. */
  async advance({ match, moves }, onActor) {
    const actOut =
      this.match.table &&
      !stillness.matches &&
      !document.hidden &&
      moves.length <= MOST_ENTRIES_ACTED_OUT;
    const table = structuredClone(this.match.table);
    this.#picked = this.#hinted = null;
    for (const entry of moves) {
      this.#begin(entry, match);
      for (const event of entry.events) {
        this.#tell(event, entry, match);
        const pause = actOut && this.game.animate(table, event, companyOf(match));
        if (pause) {
          onActor(entry.seat);
          this.#draw(table, entry.seat, []);
          await sleep(pause);
        }
      }
    }
    this.match = match;
  }

  /** Take in an entry without acting it out. */
  recall(entry) {
    this.#begin(entry, this.match);
    for (const event of entry.events) this.#tell(event, entry, this.match);
  }

  #begin(entry, match) {
    // A watcher makes no move, so the first seat's stands in.
    const own = match.my_seats.length ? match.my_seats : [0];
    if (entry.kind === "move" && own.includes(entry.seat)) {
      this.recent = [];
      for (const line of this.#lines.children) line.className = "earlier";
    }
    this.#say(noticeOf(entry, match));
  }

  #tell(event, entry, match) {
    this.recent.push({ event, entry });
    this.#say(lineOf(event, entry, match));
  }

  #say(line) {
    if (!line) return;
    this.#lines.prepend(line);
    this.#lines.children[COMMENTARY_LINES]?.remove();
    this.commentary.scrollTop = 0;
  }

  /** The table is not redrawn for it, as a finger may be on a card. The commentary reads it out. */
  react(seat, text) {
    const bubble = h("span", { class: "bubble", "aria-hidden": "true" }, text);
    this.#bubbles.get(seat)?.remove();
    this.#bubbles.set(seat, bubble);
    this.#placeBubbles();
    this.#say(h("li", {}, `${companyOf(this.match).names[seat]} said “${text}”.`));
    setTimeout(() => {
      bubble.remove();
      if (this.#bubbles.get(seat) === bubble) this.#bubbles.delete(seat);
    }, BUBBLE_MS);
  }

  #placeBubbles() {
    for (const [seat, bubble] of this.#bubbles)
      this.element.querySelector(`[data-seat="${seat}"]`)?.append(bubble);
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
    // A tap that is no move redraws this, and not a table that is out of date or unlocked.
    this.#drawn = [table, toMove, moves, locked];
    const placed = new Set();
    const moveButton = (move, label, attributes) => {
      placed.add(move);
      return h(
        "button",
        {
          type: "button",
          disabled: locked,
          "aria-label": this.game.moveName(move),
          "data-move": JSON.stringify(move),
          "data-key": keyOf(move),
          "data-hinted": keyOf(move) === this.#hinted,
          onclick: (event) => this.onMove(move, event),
          ...attributes,
        },
        label,
      );
    };
    const controls = {
      moves,
      moveButton,
      unplaced: () => moves.filter((move) => !placed.has(move)),
      finish: mayPropose(this.match, "finish") && this.onFinish,
      picked: this.#picked,
      pick: (choice) => {
        this.#picked = choice;
        this.#draw(...this.#drawn);
      },
      moveOn: () => {
        this.recent = [];
        this.#draw(...this.#drawn);
      },
    };
    const company = { ...companyOf(this.match), toMove, recent: this.recent, over: this.over };
    redraw(this.element, this.game.draw(table, company, controls));
    this.#placeBubbles();
  }
}
