// Which period and game a record shows. They are kept in the address, so Back returns to them.
import { field, form, h, select, words } from "../../dom.js";

const PERIODS = {
  all: "All time",
  year: "This year",
  month: "This month",
  dates: "Two dates",
};

/** The start of a day such as 2027-01-31, or of one after it, in the reader's time zone. */
function midnight(day, daysLater = 0) {
  const [year, month, date] = day.split("-").map(Number);
  return new Date(year, month - 1, date + daysLater);
}

function boundsOf({ period, from, to }) {
  const now = new Date();
  if (period === "year") return [new Date(now.getFullYear(), 0)];
  if (period === "month") return [new Date(now.getFullYear(), now.getMonth())];
  return period === "dates" ? [from && midnight(from), to && midnight(to, 1)] : [];
}

const queryOf = (values) =>
  new URLSearchParams(Object.entries(values).filter(([, value]) => value));

/** `query()` gives the API's filters, and `onChange` is called when they differ. */
export function recordFilters(address, kept, games, onChange) {
  const wanted = Object.fromEntries(new URLSearchParams(kept));
  const day = (name) =>
    h("input", { type: "date", name, value: wanted[name], min: "2000-01-01", max: "2999-12-31" });
  const period = select("period", Object.entries(PERIODS), wanted.period);
  const game = select(
    "game",
    [["", "All games"], ...games.map((name) => [name, words(name)])],
    wanted.game,
  );
  const [from, to] = [day("from"), day("to")];
  // The dates that were last shown, and not those that are half typed.
  let days = {};

  function takeDays() {
    if (from.value && to.value && from.value > to.value)
      throw new Error("The first date must not be after the second.");
    days = { from: from.value, to: to.value };
  }

  const chosen = () => ({ period: period.value, game: game.value, ...(!dates.hidden && days) });

  function change() {
    dates.hidden = period.value !== "dates";
    history.replaceState(null, "", `${address}/${queryOf(chosen())}`);
    return onChange();
  }

  function query() {
    const [since, until] = boundsOf(chosen()).map((time) => (time ? time.toISOString() : null));
    return queryOf({ ruleset: game.value, since, until });
  }

  function submit() {
    takeDays();
    return change();
  }

  const dates = form(submit, field("From", from), field("To", to), h("button", {}, "Show"));
  dates.hidden = period.value !== "dates";
  if (dates.checkValidity() && (!to.value || from.value <= to.value)) takeDays();
  else from.value = to.value = "";
  period.setAttribute("aria-label", "Period");
  game.setAttribute("aria-label", "Game");
  const onchange = ({ target }) => [period, game].includes(target) && change();
  return { element: h("div", { class: "record-filters", onchange }, period, game, dates), query };
}
