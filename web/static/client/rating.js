// Whether a match counts for ratings and statistics, in a player's words.
import { isOver } from "./status.js";
import { namesIn } from "./telling.js";

const REASONS = {
  unplayed: "someone left before everyone had moved",
  daily_cap: "these players had already had the day's limit of rated matches in this game",
  restored: "the club went back to a backup, so moves may have been undone and cards seen",
  voided: "an admin voided it",
};

const UNCOUNTED = {
  voided: REASONS.voided,
  sandbox: "the cards were chosen",
  unplayed: REASONS.unplayed,
  shared_device: "players shared a device",
  lent: "someone else played on your device",
  never_moved: "you left without moving",
};

/** Nothing for an abandoned match, which has no result to mislead anyone. */
export function whyUncounted({ uncounted_because: reason, seats }) {
  if (!UNCOUNTED[reason]) return null;
  const isOnTrust = reason === "shared_device" || reason === "lent";
  // At a larger table, one who left may never have moved, and the record takes two who did.
  const members = seats.filter(({ member, left }) => member && (!left || seats.length === 2));
  const isInRecord = isOnTrust && members.length > 1;
  const where = isInRecord ? "In the circle's record, but not" : "Not in";
  return `${where} your statistics: ${UNCOUNTED[reason]}.`;
}

function signed(change) {
  const size = Math.abs(change) < 1 ? Math.abs(change).toFixed(1) : Math.round(Math.abs(change));
  return `${change < 0 ? "−" : "+"}${size}`;
}

/** The viewer's gain or loss, as "+12", if there was one. */
export const ownChange = ({ my_seat, rating }) =>
  my_seat !== null && rating.changes ? signed(rating.changes[my_seat]) : null;

/** A sentence, or nothing where nobody would expect the match to count. */
export function ratingInWords(match) {
  const { counts, reason, changes } = match.rating;
  if (changes) {
    const each = namesIn(match).map((name, seat) => `${name} ${signed(changes[seat])}`);
    if (match.my_seat === null) return `Ratings: ${each.join(", ")}.`;
    const others = each.filter((_, seat) => seat !== match.my_seat);
    return `Your rating: ${ownChange(match)}. ${others.join(", ")}.`;
  }
  if (counts && match.quick && match.status === "waiting")
    return "It will count for ratings, unless you meet a guest.";
  if (counts) return "This match counts for ratings, once everyone has made a move.";
  const people = new Set(match.seats.map((seat) => seat.player?.id).filter(Boolean));
  // Even someone who plays only bots needs to know why their match went back.
  const isAlone = people.size < 2 && match.status !== "waiting" && reason !== "restored";
  const isFriendly = match.circle && reason === "unrated";
  if (match.status === "abandoned" || isAlone || isFriendly) return null;
  const why = reason === "unrated" && match.quick ? "a guest has no rating" : REASONS[reason];
  return `This match ${isOver(match) ? "did" : "does"} not count for ratings${why ? `: ${why}` : ""}.`;
}
