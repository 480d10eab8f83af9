// Who has entered. The organiser can remove them.
import { askFirst, button, folded, h, livePart } from "../../dom.js";
import { isViewer } from "../../status.js";

export const entrantName = (entrant) => [
  entrant.name,
  isViewer(entrant) && h("small", {}, " (you)"),
  entrant.withdrawn && h("small", {}, " (withdrawn)"),
];

export function entrantsPart(act) {
  const list = livePart(draw, { class: "panel" });
  const element = folded("Entrants", list.element);
  let hadStarted = null;

  function removeButton({ id, name }) {
    const consequence = hadStarted
      ? "They are placed last, and cannot win or come back. Their opponents get walkovers, even in a match that is in play."
      : "They cannot enter again.";
    const ask = () =>
      askFirst(`Remove ${name}?`, consequence, "Yes, remove", () =>
        act(`entrants/${id}`, "DELETE"),
      );
    return button("Remove", ask, { "aria-label": `Remove ${name}`, "data-key": id });
  }

  function draw(entrants, mayRemove) {
    const row = (entrant) =>
      h(
        "li",
        {},
        h("span", {}, entrantName(entrant)),
        mayRemove && !entrant.withdrawn && !isViewer(entrant) && removeButton(entrant),
      );
    return entrants.length
      ? h("ul", { class: "players" }, entrants.map(row))
      : "Nobody has entered.";
  }

  function show({ entrants, organiser, started_at, finished_at }) {
    // From the start, the table or the bracket names them.
    if (hadStarted !== Boolean(started_at)) element.open = !started_at;
    hadStarted = Boolean(started_at);
    list.show(entrants, isViewer(organiser) && !finished_at, hadStarted);
  }

  return { element, show };
}
