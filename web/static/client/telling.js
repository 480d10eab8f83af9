// A match in words, whatever its game.
import { h, words } from "./dom.js";
import * as GAMES from "./games/index.js";
import { needOf, ownSeats } from "./status.js";

const KINDS = { bot: "Bot", easy_bot: "Easy bot", open: "Open seat" };
const ABANDONMENTS = {
  cancelled: "Cancelled",
  declined: "Declined",
  lapsed: "Lapsed",
  paired_elsewhere: "Paired elsewhere",
};
const ENTRIES = { resign: "resigned", timeout: "ran out of time", rematch: "asked for a rematch" };

/** By seat. Where two would be the same, each gets its number. */
export function namesIn(match) {
  const names = match.seats.map((seat) => seat.player?.username ?? KINDS[seat.kind] ?? seat.kind);
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${seat + 1})`,
  );
}

/** What the drawing and telling of a game need to know of its seats. */
export function companyOf(match) {
  const names = namesIn(match);
  const side = (number) => names.filter((_, seat) => match.seats[seat].side === number).join(" & ");
  return { names, side, seats: match.seats, mine: match.my_seats };
}

export function linesOf(entry, match) {
  const company = companyOf(match);
  const lines = entry.events.map((event) => GAMES[match.ruleset].tell(event, entry.move, company));
  if (ENTRIES[entry.kind]) lines.push(`${company.names[entry.seat]} ${ENTRIES[entry.kind]}.`);
  return lines.filter(Boolean).map((line) => h("li", {}, line));
}

export function outcomeOf(match, playerId) {
  if (needOf(match) === "answer") return "You are invited";
  if (match.status === "waiting")
    return match.quick ? "Looking for a player" : "Waiting for players";
  const [left] = match.my_seats.length ? [] : ownSeats(match);
  if (match.status === "active" && left)
    return `You ${left.left === "timeout" ? "ran out of time" : "resigned"}, and the others play on`;
  if (match.status === "active")
    return match.legal_moves.length ? "Your turn" : `${namesIn(match)[match.to_move]} to play`;
  if (!match.result) return ABANDONMENTS[match.abandoned_because] ?? words(match.status);
  const { winners, reason } = match.result;
  const own = match.seats.filter((seat) => seat.player?.id === playerId);
  const won = own.length === 1 && winners.includes(own[0].seat);
  const who = winners
    .map((seat) => (won && seat === own[0].seat ? "You" : namesIn(match)[seat]))
    .join(" & ");
  return `${who} won${{ resigned: " by resignation", timeout: " on time" }[reason] ?? ""}${match.voided ? " (voided)" : ""}`;
}
