// One fixture, in a league's round or in a bracket.
import { h } from "../../dom.js";
import { isViewer } from "../../status.js";
import { entrantIn, fixtureInWords, isKnockout } from "./wording.js";

const INVITATIONS = { active: "watch", finished: "see the result" };

/** `players` may have a gap where an earlier round has yet to decide. */
export function fixtureCard(competition, fixture) {
  const { players, winner, match, match_status } = fixture;
  const isOwn = players.some((id) => id && isViewer({ id }));

  function side(id) {
    if (!id) return h("span", { class: "side undecided" }, "To be decided");
    const entrant = entrantIn(competition, id);
    return h(
      "span",
      { class: id === winner ? "side winner" : "side" },
      isKnockout(competition) &&
        h("small", {}, h("span", { class: "unseen" }, "Seed "), entrant.seed),
      h("span", { class: "short", title: entrant.username }, entrant.username),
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
    h("small", {}, fixtureInWords(fixture), invitation && [": ", h("u", {}, invitation)]),
  );
}
