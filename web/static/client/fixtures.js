// A match that is a competition's fixture: naming the competition, and leading back to it.
import { get } from "./api.js";
import { askFirst, fill, h } from "./dom.js";

// By id: the name, or the promise of it.
const names = new Map();
addEventListener("session", () => names.clear());

export const competitionAddress = (id) => `#/competition/${id}`;
export const rememberName = ({ id, name }) => names.set(id, name);

/** A match has only its competition's id, so the name may be filled in a moment later. */
function nameOf({ competition: id }) {
  if (!names.has(id)) names.set(id, get(`competitions/${id}/`).then(rememberName, console.warn));
  const element = h("bdi");
  const isKnown = () => typeof names.get(id) === "string";
  const show = () => fill(element, isKnown() ? names.get(id) : "a competition");
  if (!isKnown()) names.get(id).then(show);
  return show();
}

/** Nothing for any other match, as with the two below. */
export const fixtureLabel = (match) =>
  match.competition && h("small", { class: "short" }, "Fixture of ", nameOf(match));

const linkBack = (match, lead, look) =>
  match.competition &&
  h(
    "a",
    { class: `${look} to-competition`, href: competitionAddress(match.competition) },
    h("span", { class: "short" }, lead, nameOf(match)),
  );

export const competitionLink = (match) => linkBack(match, "Fixture of ", "link");
export const backToCompetition = (match) => linkBack(match, "Back to ", "button primary");

export const askBeforeDeclining = (decline) =>
  askFirst(
    "Decline this fixture?",
    "That gives your opponent a walkover, and cannot be undone.",
    "Yes, decline",
    decline,
  );
