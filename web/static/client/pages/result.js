// Who has left a match, and where everyone came.
import { h } from "../dom.js";
import { companyOf, LEAVINGS } from "../telling.js";

export function leaversInWords(match) {
  const { names } = companyOf(match);
  const each = match.seats
    .filter(({ left }) => left)
    .map(({ seat, left }) => `${names[seat]} ${LEAVINGS[left]}`);
  return each.length > 0 && `${each.join("; ")}. The easy bot plays on in their place.`;
}

export function places(match) {
  const { names } = companyOf(match);
  const place = ({ seat }) => match.result.places[seat];
  const row = (each) =>
    h(
      "li",
      { class: each.left && "leaver" },
      h("b", {}, `${place(each)}. `),
      names[each.seat],
      each.left &&
        h("small", {}, ` ${LEAVINGS[each.left]}. Leavers come last, whatever the score.`),
    );
  const ranked = [...match.seats].sort((a, b) => place(a) - place(b));
  return h("ul", { class: "places", "aria-label": "Places" }, ranked.map(row));
}
