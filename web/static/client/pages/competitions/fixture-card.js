// One fixture, in a league's round or in a bracket.
import { h } from "../../dom.js";
import { isViewer } from "../../status.js";
import { entrantIn, fixtureInWords, isKnockout } from "./wording.js";

const INVITATIONS = { active: "watch", finished: "see the result" };

/**
 * Among `players`, undefined is one that an earlier round has yet to decide, and null one that it
 * did not give. A bracket adds the `sequel` where the outcome alone does not say who goes on.
 */
export function fixtureCard(competition, fixture, sequel) {
  const { winner, outcome, match, match_status } = fixture;
  const [first = null, second = null] = fixture.players;
  const players = outcome && outcome !== "bye" ? [first, second] : fixture.players;
  const isOwn = players.some((id) => id && isViewer({ id }));

  function side(id) {
    if (!id)
      return h("span", { class: "side undecided" }, id === null ? "Nobody" : "To be decided");
    const entrant = entrantIn(competition, id);
    return h(
      "span",
      { class: id === winner ? "side winner" : "side" },
      isKnockout(competition) &&
        h("small", {}, h("span", { class: "unseen" }, "Seed "), entrant.seed),
      h("span", { class: "short", title: entrant.name }, entrant.name),
      id === winner && h("span", { role: "img", "aria-label": "won" }, "✓"),
    );
  }

  const invitation = isOwn && match_status === "active" ? "play" : INVITATIONS[match_status];
  return h(
    match ? "a" : "div",
    {
      class: isOwn ? "fixture own" : "fixture",
      href: match && `#/match/${match}`,
      "data-key": match,
    },
    players.map(side),
    h(
      "small",
      {},
      fixtureInWords(fixture),
      sequel && `, ${sequel}`,
      invitation && [": ", h("u", {}, invitation)],
    ),
  );
}
