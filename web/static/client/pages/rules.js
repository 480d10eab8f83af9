// The rules and the options of one match.
import { rankName } from "../cards.js";
import { dialog, h, words } from "../dom.js";
import { inPlainWords } from "../faults.js";
import * as GAMES from "../games/index.js";
import { paceOf } from "../offers.js";

function valueInWords(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (value === null) return "Usual";
  if (typeof value !== "object") return words(String(value));
  const each = Object.entries(value).map(([rank, points]) => `${rankName(rank)} ${points}`);
  return words(each.join(", ") || "usual");
}

/** Every option that the API names. One that is not as usual is also described. */
export function optionList(match, ruleset) {
  const row = (label, value, help) =>
    h("div", {}, h("dt", {}, label, help && h("small", {}, help)), h("dd", {}, value));
  return h(
    "dl",
    { class: "options" },
    row("Clock", paceOf(match)),
    ruleset.options.map(({ name, description, default: usual }) => {
      const value = match.options[name] ?? null;
      const unusual = usual !== null && JSON.stringify(value) !== JSON.stringify(usual);
      return row(words(name), valueInWords(value), unusual && inPlainWords(description));
    }),
  );
}

export function showRules(match, ruleset) {
  const paragraphs = GAMES[match.ruleset].rulesOf?.(match.options) ?? ruleset.how_to_play;
  dialog(
    ruleset.title,
    paragraphs.filter(Boolean).map((text) => h("p", {}, text)),
    h("h3", {}, "Options of this match"),
    optionList(match, ruleset),
  );
}
