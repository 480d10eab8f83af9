// A competition in words.
import { counted, words } from "../../dom.js";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];
const STAGES = { open: "Open for entries", finished: "Finished", cancelled: "Cancelled" };

export const isKnockout = ({ format }) => format === "knockout";

export const kindOf = ({ ruleset, format, rated, entrant_count }) =>
  `${words(ruleset)} ${format}, ${counted(entrant_count, "entrant")}${rated ? ", rated" : ""}`;

export const roundName = (competition, round) =>
  (isKnockout(competition) && LAST_ROUNDS[competition.rounds - round]) || `Round ${round}`;

export function stageOf(competition) {
  const { status, round, rounds } = competition;
  if (status === "finished" && !competition.winners.length) return "Finished with no winner";
  if (status !== "running") return STAGES[status] ?? words(status);
  return roundName(competition, round) + (isKnockout(competition) ? "" : ` of ${rounds}`);
}

export const rulesOf = (competition) => [
  "If only one player accepts, they have a walkover. ",
  isKnockout(competition)
    ? "If neither does, both are out. A draw is replayed twice at most, and then the better seed goes on. "
    : "If neither does, neither scores. It takes at least a point to win. ",
  "Whoever withdraws or is removed cannot win, and is placed last.",
];

export const entrantIn = ({ entrants }, id) => entrants.find((each) => each.id === id);

export function winnersOf({ winner_names: names }) {
  const who = new Intl.ListFormat("en").format(names);
  return names.length > 0 && (names.length > 1 ? `${who} share first place` : `${who} won`);
}

export function fixtureInWords({ outcome, winner, match_status }) {
  if (outcome && match_status === "active")
    return `${outcome === "unplayed" ? "Not counted" : words(outcome)}, but they play on`;
  if (outcome === "played") return winner ? "Played" : "Drawn";
  if (outcome) return outcome === "unplayed" ? "Not played" : words(outcome);
  return { waiting: "Not started", active: "In play" }[match_status] ?? "To come";
}
