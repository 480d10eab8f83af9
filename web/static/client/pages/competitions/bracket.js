// A knockout's rounds side by side. Slots 2n and 2n + 1 lead to the next round's slot n.
import { h } from "../../dom.js";
import { fixtureCard } from "./fixture-card.js";
import { roundName } from "./wording.js";

export function bracket(competition, fixtures, firstRound) {
  // More than one if a draw was replayed, oldest first.
  const at = (round, slot) => fixtures.filter((each) => each.round === round && each.slot === slot);

  function tie(round, slot) {
    const known = at(round, slot);
    const through = [2 * slot, 2 * slot + 1].map((from) => at(round - 1, from).pop()?.winner);
    const cards = known.length ? known : [{ players: through }];
    return h(
      "li",
      {},
      cards.map((fixture) => fixtureCard(competition, fixture)),
    );
  }

  function column(round) {
    const name = roundName(competition, round);
    const slots = { length: 2 ** (competition.rounds - round) };
    return h(
      "div",
      {},
      h("h2", {}, name),
      h(
        "ol",
        { "aria-label": name },
        Array.from(slots, (_, slot) => tie(round, slot)),
      ),
    );
  }

  return Array.from({ length: competition.rounds - firstRound + 1 }, (_, later) =>
    column(firstRound + later),
  );
}
