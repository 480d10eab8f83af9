// How Golf looks and sounds. What is legal, and what a grid scores, only the server knows.
import { card, cardName, noCard, smallCard } from "../cards.js";
import { button, h, table as sheet, words } from "../dom.js";

export const EMBLEM = ["4C", "4D", "4S"];

const PROMPTS = {
  flip: "Tap a card to turn it up.",
  align: "You may line up a pair: tap one of it, then where it should go.",
  draw: "Draw from the stock or the discards.",
  place: "Tap one of your cards to replace it.",
  reveal: "Turn up one of your cards.",
};
const place = (position) => `row ${Math.floor(position / 3) + 1}, column ${(position % 3) + 1}`;

export const scoreline = (table) => table.totals.join(" · ");
export const oddsInWords = (odds) => `Expect about ${odds.expected_score.toFixed(1)} this round.`;

/** Lining up a pair takes two taps, so a hint has to make the first. */
export const pickFor = (move) => (move.type === "align" ? move.position : null);

export function moveName({ type, source, position, target }) {
  if (source) return `Draw from the ${source === "stock" ? "stock" : "discards"}`;
  if (target !== undefined) return `Swap ${place(position)} with ${place(target)}`;
  return position === undefined ? words(type) : `${words(type)} ${place(position)}`;
}

export function tell(event, _move, { names }) {
  const who = names[event.seat];
  switch (event.type) {
    case "round_dealt":
      return h("b", {}, `Round ${event.round} is dealt.`);
    case "card_flipped":
      return [smallCard(event.card), ` ${who} turns up a card`];
    case "cards_aligned":
      return `${who} lines up a pair.`;
    case "card_drawn":
      return event.card && [smallCard(event.card), ` ${who} takes the discard`];
    case "card_replaced":
      return [smallCard(event.card), ` ${who} replaces `, smallCard(event.discarded)];
    case "card_discarded":
      return [smallCard(event.card), ` ${who} draws and discards`];
    case "round_closed":
      return h("b", {}, `${who} closes the round.`);
    case "stock_refilled":
      return "The discards become a new stock.";
    case "round_ended":
      return h(
        "b",
        {},
        `Round ${event.score.round}: ${names.map((name, seat) => `${name} ${event.score.scores[seat]}`).join(", ")}.`,
      );
  }
}

/** Show an event on a copy of the table, and say how long to dwell on it. */
export function animate(table, event, { mine }) {
  const grid = table.grids[event.seat];
  const pause = mine.includes(event.seat) ? 250 : 1400 / table.grids.length;
  table.latest = [event.seat, event.position];
  switch (event.type) {
    case "card_flipped":
      grid[event.position] = event.card;
      return pause;
    case "cards_aligned":
      [grid[event.position], grid[event.target]] = [grid[event.target], grid[event.position]];
      return pause;
    case "card_drawn":
      Object.assign(table, { phase: "place", drawn: event.card }, event.card && { discard: null });
      return mine.includes(event.seat) ? 0 : pause;
    case "card_replaced":
    case "card_discarded":
      if (event.type === "card_replaced") grid[event.position] = event.card;
      Object.assign(table, { phase: "draw", drawn: null, discard: event.discarded ?? event.card });
      return pause;
    case "round_ended":
      table.grids = structuredClone(event.score.grids);
      return 2000;
    case "round_dealt":
      Object.assign(table, {
        grids: structuredClone(event.grids),
        discard: event.discard,
        round: event.round,
        closer: null,
      });
      return pause;
  }
}

/** How a finished round was scored, card by card. */
export function explain(score, { names }) {
  const hand = (cards, seat) => {
    const cancelled = score.cancelled[seat].flat();
    return h(
      "figure",
      {},
      h(
        "div",
        { class: "grid" },
        cards.map((code, position) =>
          h(
            "span",
            { class: cancelled.includes(position) ? "counted cancelled" : "counted" },
            smallCard(code),
            score.points[seat][position],
          ),
        ),
      ),
      h(
        "figcaption",
        {},
        `${names[seat]}: `,
        h("b", {}, score.scores[seat]),
        cancelled.length > 0 && h("small", {}, "A line counts 0"),
      ),
    );
  };
  const ending = score.ending === "closed" ? `${names[score.closer]} closed` : "the stock ran out";
  return h(
    "section",
    { class: "panel explained" },
    h("h2", {}, `Round ${score.round}: ${ending}`),
    score.grids.map(hand),
  );
}

function hand(table, seat, company, { moves, moveButton, picked, pick }) {
  const own = seat === company.toMove ? moves : [];
  const cell = (code, position) => {
    const picture = card(
      code,
      table.latest?.[0] === seat && table.latest[1] === position ? "new" : "",
    );
    const move = own.find((each) =>
      each.type === "align"
        ? each.position === picked && each.target === position
        : each.position === position,
    );
    if (move)
      return moveButton(move, picture, {
        class: "tap",
        "aria-label": `${moveName(move)}: ${cardName(code)}`,
      });
    if (!own.some((each) => each.position === position)) return picture;
    const chosen = picked === position;
    const label = `Move the ${cardName(code)}`;
    return button(picture, () => pick(chosen ? null : position), {
      class: "tap",
      "aria-pressed": `${chosen}`,
      "aria-label": label,
      "data-key": `pick${position}`,
    });
  };
  return h(
    "div",
    {
      class: company.mine.includes(seat) ? "hand mine" : "hand",
      role: "group",
      "aria-label": company.names[seat],
    },
    h(
      "p",
      { class: seat === company.toMove ? "name to-move" : "name" },
      company.labels[seat],
      h(
        "small",
        {},
        `total ${table.totals[seat]}`,
        seat === table.closer && ", closed",
        company.seats[seat].left && ", left",
      ),
    ),
    h("div", { class: "grid" }, table.grids[seat].map(cell)),
  );
}

export function draw(table, company, controls) {
  const { moves, moveButton } = controls;
  const pile = (label, picture, move) =>
    h(
      "div",
      { class: "pile" },
      move
        ? moveButton(move, picture, {
            class: "tap",
            "aria-label": `${moveName(move)}: ${picture.ariaLabel}`,
          })
        : picture,
      h("small", {}, label),
    );
  const find = (type, source) => moves.find((move) => move.type === type && move.source === source);
  const near = company.mine.includes(company.toMove) ? company.toMove : (company.mine[0] ?? 0);
  const others = company.seats.map((each) => each.seat).filter((seat) => seat !== near);
  const rounds = table.scores.map((_, round) => round + 1);
  return [
    h(
      "div",
      { class: "felt" },
      h(
        "div",
        { class: "hands" },
        others.map((seat) => hand(table, seat, company, controls)),
      ),
      h(
        "div",
        { class: "piles" },
        pile(
          `Stock, ${table.stock_size}`,
          table.stock_size ? card(null, "pile") : noCard("empty stock"),
          find("draw", "stock"),
        ),
        pile(
          "Discards",
          table.discard ? card(table.discard) : noCard("no discards"),
          find("draw", "discard"),
        ),
        pile(
          "In hand",
          table.phase === "place" ? card(table.drawn, "ball") : noCard("no card in hand"),
        ),
      ),
      h("div", { class: "near" }, hand(table, near, company, controls)),
    ),
    h(
      "div",
      { class: "moves" },
      h("span", {}, h("b", {}, `Round ${table.round}. `), moves.length > 0 && PROMPTS[table.phase]),
      [find("discard"), find("pass")].map(
        (move) => move && moveButton(move, moveName(move), { class: "primary" }),
      ),
    ),
    rounds.length > 0 &&
      sheet(
        "Scores by round",
        ["Round", ...rounds, "Total"],
        company.names.map((name, seat) => [
          name,
          ...table.scores.map((scores) => scores[seat]),
          h("b", {}, table.totals[seat]),
        ]),
      ),
  ];
}
