// The part of the form for a new match that sets its rules: named set-ups first, then each option.
import { rankName } from "../cards.js";
import { button, field, fill, folded, h, redraw, select, words } from "../dom.js";
import { inPlainWords } from "../faults.js";
import * as GAMES from "../games/index.js";

const numberIn = ({ value }) => (value === "" ? undefined : Number(value));
const numberInput = ({ minimum: min, maximum: max }, name, value) =>
  h("input", { type: "number", name, min, max, value, placeholder: "usual" });

/** Every rank has a field. A single card gets one when it is asked for. */
function valuesControl(option, given) {
  const inputs = new Map();
  const fields = h("div", { class: "values" });
  const add = (key) => {
    if (!inputs.has(key)) {
      inputs.set(key, numberInput(option, `${option.name}.${key}`, given?.[key]));
      fields.append(field(words(rankName(key)), inputs.get(key)));
    }
    return inputs.get(key);
  };
  const keys = option.choices ?? [];
  for (const key of keys) if (key.length === 1 || given?.[key] !== undefined) add(key);
  const cards = keys.filter((key) => key.length > 1).map((key) => [key, words(rankName(key))]);
  const single = select(null, cards);
  single.setAttribute("aria-label", "A single card");
  const adding = button("Add this card", () => add(single.value).focus());
  return {
    element: folded(
      `Other ${words(option.name).toLowerCase()}`,
      fields,
      cards.length > 0 && h("div", { class: "actions" }, single, adding),
    ),
    read: () => Object.fromEntries([...inputs].map(([key, input]) => [key, numberIn(input)])),
  };
}

/** An option's `element`, and `read()` for its value, which is undefined if left blank. */
function controlFor(option, value) {
  const { name, type, choices, description } = option;
  const labelled = (input, read) => ({
    element: field(words(name), input, inPlainWords(description)),
    read: () => read(input),
  });
  if (type === "object") return valuesControl(option, value);
  if (type === "integer") return labelled(numberInput(option, name, value), numberIn);
  if (type === "boolean")
    return labelled(h("input", { type: "checkbox", name, checked: value }), (box) => box.checked);
  const named = choices.map((choice) => [choice, words(choice)]);
  return labelled(select(name, named, value), (list) => list.value);
}

/** `last` is what `chosen()` gave on an earlier visit. `seats()` is the size of the table. */
export function rulesChooser({ name: game, options, presets }, last, seats) {
  const { LEFT_BLANK = [], suggestion } = GAMES[game] ?? {};
  const choices = h("div", { class: "presets", role: "group", "aria-label": "Ways to play" });
  const changes = h("p", { class: "changes", role: "status" });
  const offer = h("div", { class: "suggestion", tabindex: -1 });
  const fields = h("div");
  let preset = presets.find(({ name }) => name === last?.preset) ?? presets[0];
  let controls;

  const read = () => Object.fromEntries(controls.map(([name, each]) => [name, each.read()]));

  function startingValue({ name, default: usual }) {
    const value = preset?.options[name] ?? usual;
    return value === usual && LEFT_BLANK.includes(name) ? null : value;
  }

  function load(given) {
    controls = options.map((option) => {
      const value = given?.[option.name];
      // A number that is missing was left blank. Anything else is an option that is new since.
      const kept = value !== undefined || (given && option.type === "integer");
      return [option.name, controlFor(option, kept ? value : startingValue(option))];
    });
    fill(
      fields,
      controls.map(([, { element }]) => element),
    );
    redraw(choices, presets.map(choice));
    refresh();
  }

  function choice(each) {
    const choose = () => {
      preset = each;
      load();
    };
    const summary = `${each.summary}${each.ratable ? "" : " Cannot be rated."}`;
    return button([h("b", {}, each.title), h("small", {}, summary)], choose, {
      "aria-pressed": `${each === preset}`,
      "data-key": each.name,
    });
  }

  function refresh() {
    const now = read();
    const changed = options
      .filter((option) => preset && !isSame(now[option.name], startingValue(option)))
      .map(({ name }) => words(name).toLowerCase());
    fill(changes, changed.length > 0 && `With your changes to: ${changed.join(", ")}.`);
    const advice = suggestion?.(now, seats());
    const accept = () => load({ ...read(), ...advice.options });
    redraw(offer, advice && [h("p", {}, advice.reason), button(advice.label, accept)]);
  }

  load(last?.options);
  return {
    presets: presets.length > 0 && [choices, changes],
    options: [offer, presets.length ? folded("Change the rules", fields) : fields],
    refresh,
    chosen: () => ({ preset: preset?.name, options: read() }),
  };
}

function isSame(one, other) {
  const text = (value) => JSON.stringify(value ?? null, Object.keys(Object(value)).sort());
  return text(one) === text(other);
}
