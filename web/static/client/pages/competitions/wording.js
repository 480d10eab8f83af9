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
  if (status !== "running") return STAGES[status] ?? words(status);
  return roundName(competition, round) + (isKnockout(competition) ? "" : ` of ${rounds}`);
}

export const entrantIn = ({ entrants }, id) => entrants.find((each) => each.id === id);

export function winnersOf(competition) {
  const names = competition.winners.map((id) => entrantIn(competition, id).username);
  const who = new Intl.ListFormat("en").format(names);
  return names.length > 0 && (names.length > 1 ? `${who} share first place` : `${who} won`);
}

export function fixtureInWords({ outcome, winner, match_status }) {
  if (outcome === "played") return winner ? "Played" : "Drawn";
  if (outcome) return outcome === "unplayed" ? "Not played" : words(outcome);
  return { waiting: "Not started", active: "In play" }[match_status] ?? "To come";
}
