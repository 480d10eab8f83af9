// One competition, kept up to date.

import { showHeader } from "../../alerts.js";
import { get, request, rulesets } from "../../api.js";
import { duration } from "../../clock.js";
import { fill, folded, h, livePart, showProblem } from "../../dom.js";
import { rememberName } from "../../fixtures.js";
import { onChange } from "../../live/own-matches.js";
import { poll } from "../../live/polling.js";
import { closeNotifications } from "../../push.js";
import { markSeen, noteEntry } from "../../seen.js";
import { notOpenToYou } from "../linked.js";
import { optionList } from "../rules.js";
import { entrantsPart } from "./entrants.js";
import { ownFixturesPart } from "./own-fixtures.js";
import { roundsPart } from "./rounds.js";
import { standingsPart } from "./standings.js";
import { entryPart, invitationPart, leavingPart } from "./taking-part.js";
import { isKnockout, kindOf, rulesOf, stageOf, winnersOf } from "./wording.js";

const AUDIENCES = {
  public: "Anyone can find it and watch.",
  private: "Once it starts, only its organiser and entrants can see it.",
  circle: "Only the circle can see it, and whoever leaves the circle is out of it.",
};

export async function competitionPage(id, signal) {
  const path = `competitions/${id}/`;
  let [latest, described] = await Promise.all([get(path, { signal }), rulesets()]);
  const ruleset = described.find(({ name }) => name === latest.ruleset);
  const circle = latest.circle && (await get(`circles/${latest.circle}/`, { signal }));
  const [heading, entry, own, invitation, standings, rounds, entrants, leaving] = [
    headingPart(circle),
    entryPart(act),
    ownFixturesPart(signal),
    invitationPart(),
    standingsPart(path),
    roundsPart(path, signal),
    entrantsPart(act),
    leavingPart(act),
  ];
  const parts = [heading, entry, own, invitation, standings, rounds, entrants, leaving];

  function show() {
    noteEntry(latest);
    if (latest.finished_at) markSeen(latest, signal);
    return Promise.all(parts.map((part) => part.show(latest)));
  }

  /** The browser sends the ETag that it has, so an answer that is no news has no body. */
  async function look() {
    latest = await get(path, { signal });
    await show();
  }

  async function act(action, method = "POST") {
    try {
      await request(method, `${path}${action}/`, { signal });
    } finally {
      await lookNow();
    }
  }

  function onGone(problem) {
    if (problem.status !== 404) return showProblem(problem);
    fill(page, notOpenToYou("competition"));
    showHeader();
  }

  rememberName(latest);
  closeNotifications(({ tag }) => tag === latest.id);
  await show();
  const results = isKnockout(latest) ? [rounds, standings] : [standings, rounds];
  const page = h(
    "div",
    { class: `competition ${latest.format}` },
    h("h1", {}, latest.name),
    [heading, entry, own, invitation].map((part) => part.element),
    h(
      "div",
      { class: "results" },
      results.map((part) => part.element),
    ),
    entrants.element,
    terms(latest, ruleset),
    leaving.element,
  );
  const lookNow = poll({ look, mayChange: () => !latest.finished_at, onGone }, signal);
  onChange(({ match, before, connected }) => {
    if (match?.competition === latest.id && match.status !== before?.status) lookNow();
    // It is no longer polled, but the server may have gone back to before the end.
    else if (connected && latest.finished_at) lookNow();
  }, signal);
  return page;
}

function headingPart(circle) {
  const home = circle && [" in ", h("a", { href: `#/circle/${circle.id}` }, circle.name)];
  const kind = livePart((text) => h("small", {}, text, home, "."));
  const stage = livePart((text, isWon) => h("p", { class: isWon ? "stage won" : "stage" }, text), {
    role: "status",
  });
  function show(competition) {
    const winners = winnersOf(competition);
    kind.show(`${kindOf(competition)}. Organised by ${competition.organiser_name}`);
    stage.show(winners || stageOf(competition), Boolean(winners));
  }
  return { element: [kind.element, stage.element], show };
}

function terms(competition, ruleset) {
  const audience = AUDIENCES[competition.circle ? "circle" : competition.visibility];
  const time = `Each round gives ${duration(competition.round_seconds)} to accept a fixture. `;
  return folded(
    "How it is played",
    h(
      "div",
      { class: "panel" },
      h("p", {}, time, audience),
      h("p", {}, rulesOf(competition)),
      optionList(competition, ruleset),
    ),
  );
}
