import { rankName, smallCard } from "../../cards.js";
import { counted, h, words } from "../../dom.js";

export const PROMPTS = {
  flip: "Tap a card to turn it up.",
  align: "You may line up a pair: tap one of it, then where it should go.",
  draw: "Draw from the stock or the discards.",
  place: "Tap one of your cards to replace it.",
  reveal: "Turn up one of your cards.",
};
const place = (position) => `row ${Math.floor(position / 3) + 1}, column ${(position % 3) + 1}`;

export const scoreline = ({ totals }, seat) =>
  [totals[seat], ...totals.filter((_, other) => other !== seat)].join(" · ");

/** The bot plays for the lead, so a score alone would make some of its choices look wrong. */
export function oddsInWords({ expected_score, expected_lead }) {
  const gap = Math.round(Math.abs(expected_lead));
  const lead = gap ? `${gap} ${expected_lead > 0 ? "ahead" : "behind"}` : "level";
  return `Expect about ${Math.round(expected_score)} this round, ${lead}.`;
}

export function moveName({ type, source, position, target }) {
  if (source) return `Draw from the ${source === "stock" ? "stock" : "discards"}`;
  if (target !== undefined) return `Swap ${place(position)} with ${place(target)}`;
  return position === undefined ? words(type) : `${words(type)} ${place(position)}`;
}

// By the type of event. One that is not here goes untold.
const LINES = {
  round_dealt: ({ round }) => h("b", {}, `Round ${round} is dealt.`),
  card_flipped: ({ card }, who) => [`${who} turned up `, smallCard(card)],
  cards_aligned: (_, who) => `${who} lined up a pair.`,
  card_drawn: ({ card }, who) => card && [`${who} took the discard, `, smallCard(card)],
  card_replaced: ({ card, discarded }, who) => [
    `${who} replaced `,
    smallCard(discarded),
    " with ",
    smallCard(card),
  ],
  card_discarded: ({ card }, who) => [`${who} drew and discarded `, smallCard(card)],
  round_closed: (_, who) => h("b", {}, `${who} closed the round.`),
  knocked: (_, who) => h("b", {}, `${who} knocked.`),
  stock_refilled: () => "The discards became a new stock.",
  round_ended: ({ score }, _, names) => {
    const scores = names.map((name, seat) => `${name} ${score.scores[seat]}`);
    return h("b", {}, `Round ${score.round}: ${scores.join(", ")}.`);
  },
};

export const tell = (event, _entry, { names }) =>
  LINES[event.type]?.(event, names[event.seat], names);

const PRINTED_VALUES = { X: -2, K: 0, A: 1, J: 10, Q: 10 };

function valuesInWords({ values, jokers }) {
  const each = Object.entries({ ...PRINTED_VALUES, ...values })
    .filter(([rank]) => jokers || rank !== "X")
    .map(([rank, value]) => `${rankName(rank)} scores ${String(value).replace("-", "−")}`);
  return `${words(each.join(", "))}. Any other card scores its number.`;
}

function closingInWords({ closer_bonus: bonus, closer_doubles: doubles, closer_penalty: penalty }) {
  const costs = [
    doubles && "a score above 0 is doubled",
    penalty > 0 && `${penalty} is added`,
  ].filter(Boolean);
  const sentences = [
    bonus > 0 && `If you close the round and score less than everyone else, ${bonus} comes off.`,
    costs.length > 0 &&
      `If you close and anyone scores the same or less, ${costs.join(", and then ")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function rulesOf(options) {
  const nine = options.layout === "nine";
  const flips = options.opening_flips ?? (nine ? 3 : 0);
  return [
    `Your ${options.layout} cards start face down, and even you may not look.`,
    !nine && options.opening_flips === null && "The middle column is turned up for you.",
    flips > 0 &&
      `Turn up ${flips} of them${nine && flips > 1 ? ", and if two match you may swap one into line" : ""}.`,
    "On your turn, draw from the stock or the discards, and replace any card in your grid. A card from the stock may be discarded instead.",
    options.flip_turn && "In place of a draw, you may turn up one of your cards.",
    options.knock &&
      "In place of a draw, you may knock: turn up all your cards, and so close the round. Nobody may knock once it is closed.",
    options.flip_after_discard && "After a discard, you turn up one of your cards.",
    options.final_turn
      ? "When someone has every card face up, the others have one more turn."
      : "The round ends the moment that someone has every card face up.",
    options.reshuffle
      ? "The discards refill an empty stock, twice a round at most."
      : "The round also ends when the stock runs out.",
    valuesInWords(options),
    nine
      ? "Three of a rank in a row or a column cancel out."
      : "Cards of one rank that fill a column cancel out.",
    options.keep_negatives && "A card worth less than nothing keeps its value in such a line.",
    options.block_bonus > 0 &&
      `Four of a rank in ${nine ? "a square" : "two columns"} take ${options.block_bonus} off your score, once.`,
    closingInWords(options),
    options.play_to
      ? `The lowest total wins, once any reaches ${options.play_to} or after ${counted(options.rounds, "round")}.`
      : `The lowest total after ${counted(options.rounds, "round")} wins.`,
  ];
}
