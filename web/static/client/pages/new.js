// The form for a new match, drawn from what `rulesets/` says of the game.
import { createMatch, rulesets } from "../api.js";
import { rankName } from "../cards.js";
import { field, form, go, h, select, words } from "../dom.js";

const OPPONENTS = [
  ["bot", "The bot"],
  ["easy_bot", "The easy bot"],
  ["open", "Friends that I invite"],
  ["public", "Anyone in the lobby"],
  ["me", "People on this device"],
];
export const CLOCKS = [
  ["", "Usual"],
  ["30", "30 seconds"],
  ["120", "2 minutes"],
  ["86400", "A day"],
  ["null", "None"],
];

export const chosenClock = ({ clock }) => (clock ? JSON.parse(clock) : undefined);

function control({ name, type, default: usual, minimum: min, maximum: max, choices }) {
  const number = (name, value) =>
    h("input", { type: "number", name, min, max, value, placeholder: "usual" });
  if (type === "boolean") return h("input", { type: "checkbox", name, checked: usual });
  if (type === "string")
    return select(
      name,
      choices.map((choice) => [choice, words(choice)]),
      usual,
    );
  if (type === "integer") return number(name, usual);
  return (choices ?? []).map((key) => field(words(rankName(key)), number(`${name}.${key}`)));
}

function chosen({ name, type, choices }, values) {
  if (type === "boolean") return name in values;
  if (type === "string") return values[name];
  const number = (text) => (text === "" ? undefined : Number(text));
  if (type === "integer") return number(values[name]);
  return Object.fromEntries((choices ?? []).map((key) => [key, number(values[`${name}.${key}`])]));
}

export async function newMatchPage(name) {
  const ruleset = (await rulesets()).find((each) => each.name === name);
  if (!ruleset) throw new Error("There is no such game.");

  async function create(values) {
    const isPublic = values.opponents === "public";
    const match = await createMatch({
      ruleset: name,
      options: Object.fromEntries(
        ruleset.options.map((option) => [option.name, chosen(option, values)]),
      ),
      seats: ["me", ...Array(values.seats - 1).fill(isPublic ? "open" : values.opponents)],
      visibility: isPublic ? "public" : "private",
      rated: "rated" in values,
      turn_seconds: chosenClock(values),
    });
    go(`match/${match.id}`);
  }

  return [
    h("h1", {}, `New match of ${words(name)}`),
    h(
      "section",
      { class: "panel narrow" },
      form(
        create,
        field("Play against", select("opponents", OPPONENTS)),
        field(
          "Players",
          select(
            "seats",
            ruleset.seat_counts.map((count) => [count, count]),
          ),
        ),
        field(
          "Time for each move",
          select("clock", CLOCKS),
          "Usually 3 days between people, and none against bots.",
        ),
        field(
          "Rated",
          h("input", { type: "checkbox", name: "rated" }),
          "Between people who have signed up.",
        ),
        ruleset.options.map((option) =>
          option.type === "object"
            ? h(
                "details",
                {},
                h("summary", {}, `Other ${words(option.name).toLowerCase()}`),
                h("div", { class: "values" }, control(option)),
              )
            : field(words(option.name), control(option), option.description),
        ),
        h("button", { class: "primary" }, "Start"),
      ),
    ),
  ];
}
