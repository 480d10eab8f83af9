// A circle's members, in tables that stay short however many there are.
import { number } from "../../chart.js";
import { button, h, redraw, share, table } from "../../dom.js";

const ROWS_AT_FIRST = 10;
const FIGURES_ON_A_PHONE = 4;
const COLUMNS = { played: "Played", won: "Won", drawn: "Drawn", lost: "Lost" };

const initial = (heading) => [
  h("span", { "aria-hidden": "true" }, heading[0]),
  h("span", { class: "unseen" }, heading),
];

const nameCell = ({ member, name, has_left, place }, own) =>
  h(
    "span",
    { class: member === own ? "placed own" : "placed" },
    place && h("small", {}, place),
    h("span", {}, h("bdi", {}, name), has_left && h("small", {}, " (left)")),
  );

/** The first few rows and the reader's own, with a button for the rest. */
function memberTable(caption, headings, rows, cells, own, look = "") {
  const element = h("div", { class: `standings ${look}`, tabindex: -1 });
  function show(shown) {
    const lines = shown.map((row) => [nameCell(row, own), ...cells(row)]);
    return redraw(
      element,
      table(caption, ["Member", ...headings], lines),
      shown.length < rows.length && button(`Show all ${rows.length}`, () => show(rows)),
    );
  }
  show(rows.filter(({ member }, at) => at < ROWS_AT_FIRST || member === own));
  return element;
}

export const resultsTable = (rows, own) =>
  memberTable(
    "The table",
    [...Object.values(COLUMNS).map(initial), "Win rate"],
    withPlaces(rows),
    (row) => [...Object.keys(COLUMNS).map((name) => number(row[name])), share(row.won, row.played)],
    own,
  );

/** Those whose results are the same share a place. */
function withPlaces(rows) {
  let place;
  return rows.map((row, at) => {
    if (Object.keys(COLUMNS).some((name) => row[name] !== rows[at - 1]?.[name])) place = at + 1;
    return { ...row, place };
  });
}

/** `highlights` is a game's. A figure that nobody has gets no column. */
export function figuresTable(caption, rows, highlights, own) {
  const lines = rows.map((row) => ({ ...row, figures: highlights(row.figures) }));
  const headings = Object.keys(lines[0].figures).filter((name) =>
    lines.some(({ figures }) => figures[name] != null),
  );
  const cells = ({ figures }) => headings.map((name) => number(figures[name] ?? "–"));
  if (!headings.length) return null;
  return [
    memberTable(caption, headings, lines, cells, own, "wordy"),
    headings.length > FIGURES_ON_A_PHONE &&
      h("small", { class: "sideways" }, "Swipe the table for more."),
  ];
}
