// Whether a match counts for ratings, in a player's words.
import { isOver, ownSeats } from "./status.js";
import { namesIn } from "./telling.js";

const REASONS = {
  unplayed: "someone left before everyone had moved",
  daily_cap: "these players had already had the day's limit of rated matches in this game",
  voided: "an admin voided it",
};

function signed(change) {
  const size = Math.abs(change) < 1 ? Math.abs(change).toFixed(1) : Math.round(Math.abs(change));
  return `${change < 0 ? "−" : "+"}${size}`;
}

/** The viewer's gain or loss, as "+12", if there was one. */
export function ownChange(match) {
  const [own] = ownSeats(match);
  return own && match.rating.changes ? signed(match.rating.changes[own.seat]) : null;
}

/** A sentence, or nothing where nobody would expect the match to count. */
export function ratingInWords(match) {
  const { counts, reason, changes } = match.rating;
  if (changes) {
    const own = ownSeats(match)[0]?.seat;
    const each = namesIn(match).map((name, seat) => `${name} ${signed(changes[seat])}`);
    if (own === undefined) return `Ratings: ${each.join(", ")}.`;
    const others = each.filter((_, seat) => seat !== own);
    return `Your rating: ${ownChange(match)}. ${others.join(", ")}.`;
  }
  if (counts && match.quick && match.status === "waiting")
    return "It will count for ratings, unless you meet a guest.";
  if (counts) return "This match counts for ratings, once everyone has made a move.";
  const people = new Set(match.seats.map((seat) => seat.player?.id).filter(Boolean));
  if (match.status === "abandoned" || (people.size < 2 && match.status !== "waiting")) return null;
  const why = reason === "unrated" && match.quick ? "a guest has no rating" : REASONS[reason];
  return `This match ${isOver(match) ? "did" : "does"} not count for ratings${why ? `: ${why}` : ""}.`;
}
