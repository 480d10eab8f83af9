// The viewer's fixtures. Their stream knows who has accepted and whose turn it is.
import { countdown } from "../../clock.js";
import { h, livePart } from "../../dom.js";
import { onChange, ownMatch } from "../../live/own-matches.js";
import { answerButtons } from "../../offers.js";
import { isViewer, needOf } from "../../status.js";
import { outcomeOf } from "../../telling.js";
import { entrantIn, fixtureInWords, roundName } from "./wording.js";

export function ownFixturesPart(signal) {
  const part = livePart(draw, { class: "own-fixtures" });
  let latest = null;

  function show(competition) {
    latest = competition;
    part.show(
      competition.my_fixtures.map((fixture) => describe(competition, fixture)),
      competition.status === "running" && whyIdle(competition),
    );
  }

  onChange(() => latest && show(latest), signal);
  return { element: part.element, show };
}

const draw = (fixtures, idle) => (fixtures.length ? fixtures.map(panel) : idle && h("p", {}, idle));

function whyIdle({ entered, removed, entrants }) {
  if (entered) return "No fixture is waiting for you.";
  return !removed && entrants.some(isViewer) && "You withdrew, and have no more fixtures.";
}

function describe(competition, fixture) {
  const opponent = fixture.players.find((id) => !isViewer({ id }));
  const { name } = entrantIn(competition, opponent);
  const match = ownMatch(fixture.match);
  return {
    title: `${roundName(competition, fixture.round)}: you play ${name}`,
    state: stateOf(fixture, match, name),
    need: match && needOf(match),
    deadline: match?.deadline,
    match: fixture.match && { id: fixture.match, competition: competition.id },
  };
}

function stateOf(fixture, match, opponent) {
  if (!fixture.match) return "It can be accepted once that round opens";
  if (!match) return fixtureInWords(fixture);
  if (match.status !== "waiting") return outcomeOf(match);
  return needOf(match) ? "Accept to play" : `Waiting for ${opponent} to accept`;
}

function panel({ title, state, need, deadline, match }) {
  const link = () =>
    h(
      "a",
      {
        class: need ? "button primary" : "button",
        href: `#/match/${match.id}`,
        "data-key": match.id,
      },
      need ? "Play" : "Go to the match",
    );
  return h(
    "div",
    { class: "panel" },
    h("h2", {}, title),
    h("p", {}, `${state}. `, deadline && [countdown(deadline), " left."]),
    match && h("div", { class: "actions" }, need === "answer" ? answerButtons(match) : link()),
  );
}
