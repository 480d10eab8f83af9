// A list of members that stays short however large the circle is.
import { h, redraw } from "../../dom.js";

/** So that "zoe" finds Zoë. */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** It draws a `row` for the first `most`, and for any that `isKept`. The rest are found by name. */
export function roster({ row, most, isKept = () => false }) {
  let members = [];
  const list = h("ul", { class: "roster", tabindex: -1 });
  const rest = h("small", { role: "status" });
  const search = h("input", {
    type: "search",
    class: "finder",
    placeholder: "Find by name",
    "aria-label": "Find by name",
    autocomplete: "off",
    oninput: () => show(),
    // It may be in a form, which Enter would send.
    onkeydown: (event) => event.key === "Enter" && event.preventDefault(),
  });

  function show(latest = members) {
    members = latest;
    const wanted = plain(search.value);
    const found = members.filter(({ name }) => plain(name).includes(wanted));
    const shown = found.filter((member, at) => at < most || isKept(member));
    const more = found.length - shown.length;
    search.hidden = members.length <= most && !wanted;
    redraw(list, shown.map(row));
    rest.textContent = found.length ? "" : "Nobody here has that name.";
    if (more) rest.textContent = `And ${more} more. Type a name to find them.`;
  }

  return { element: h("div", {}, search, list, rest), show };
}
