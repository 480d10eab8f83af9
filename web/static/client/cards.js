import { h } from "./dom.js";

export const SUITS = {
  C: ["♣", "clubs"],
  D: ["♦", "diamonds"],
  H: ["♥", "hearts"],
  S: ["♠", "spades"],
};
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** A rank, or a whole card where one is singled out. */
export function rankName(rank) {
  if (rank.length > 1) return cardName(rank);
  return rank === "X" ? "joker" : (RANKS[rank] ?? rank);
}

export function cardName(code) {
  if (!code) return "face-down card";
  return code === "XX" ? "joker" : `${RANKS[code[0]] ?? code[0]} of ${SUITS[code[1]][1]}`;
}

/** A card's picture. Null is face down. */
export function card(code, style = "") {
  const [rank, suit] =
    code === "XX" ? ["★", "joker"] : code ? [code[0].replace("T", "10"), SUITS[code[1]][0]] : [];
  const face = !code ? "back" : code === "XX" ? "joker" : "DH".includes(code[1]) ? "red" : "";
  return h(
    "span",
    { class: `card ${face} ${style}`, role: "img", "aria-label": cardName(code) },
    code && [h("b", {}, rank), h("i", {}, suit)],
  );
}

export const smallCard = (code) => card(code, "small");
export const noCard = (label) =>
  h("span", { class: "card none", role: "img", "aria-label": label });
