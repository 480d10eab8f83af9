// The form for a new competition.
import { create, get, post, session } from "../../api.js";
import { duration } from "../../clock.js";
import { field, fill, form, go, h, input, select } from "../../dom.js";
import { gamesForTwo, named } from "../challenge.js";
import { rulesChooser } from "../options.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const FORMATS = [
  ["league", "League"],
  ["knockout", "Knockout"],
];
const TURNS = [HOUR, 4 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY];
const ROUNDS = [HOUR / 4, HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];

const times = (each) => each.map((seconds) => [seconds, duration(seconds)]);
const checkbox = (name, checked) => h("input", { type: "checkbox", name, checked });

export async function organisePage(circleId, signal) {
  const circle = circleId && (await get(`circles/${circleId}/`, { signal }));
  const hasAccount = session()?.player.is_guest === false;
  return [
    h("h1", {}, "New competition"),
    circle && h("p", {}, `For ${circle.name}. Its members can enter, each on their own device.`),
    h("section", { class: "panel narrow" }, hasAccount ? await setUp(circle) : needsAccount()),
  ];
}

const needsAccount = () => [
  h("p", {}, "Organising a competition needs an account. You will come back here afterwards."),
  h("a", { class: "button primary", href: "#/account" }, "Sign up or sign in"),
];

async function setUp(circle) {
  const games = await gamesForTwo();
  const game = select("ruleset", games.map(named));
  const [presets, options] = [h("div"), h("div")];
  let rules;

  function chooseGame() {
    const chosen = games[game.selectedIndex];
    // A fixture cannot be finished by agreement.
    const withAnEnd = chosen.presets.filter((preset) => !preset.open_ended);
    rules = rulesChooser({ ...chosen, presets: withAnEnd }, null, () => 2);
    fill(presets, rules.presets);
    fill(options, rules.options);
  }

  async function organise(values) {
    const { id } = await create("competitions/", {
      name: values.name,
      format: values.format,
      ruleset: values.ruleset,
      options: rules.chosen().options,
      turn_seconds: Number(values.turn_seconds),
      round_seconds: Number(values.round_seconds),
      rated: "rated" in values,
      visibility: "public" in values ? "public" : "private",
      circle: circle?.id,
    });
    // It exists by now, so the form must not be sent again. Its page offers a way to enter.
    if ("playing" in values) await post(`competitions/${id}/join/`).catch(console.warn);
    go(`competition/${id}`);
  }

  game.addEventListener("change", chooseGame);
  options.addEventListener("input", () => rules.refresh());
  chooseGame();
  return form(
    organise,
    field("Name", input("name", "text", "off", { maxlength: 60, placeholder: "Winter league" })),
    field("Format", select("format", FORMATS), "In a league, everyone meets everyone."),
    field("Game", game),
    presets,
    field(
      "Time to accept",
      select("round_seconds", times(ROUNDS), 7 * DAY),
      "For each round's fixture.",
    ),
    field("Time for each move", select("turn_seconds", times(TURNS), DAY)),
    field("I play too", checkbox("playing", true)),
    !circle && field("Public", checkbox("public"), "Anyone can find it, enter and watch."),
    field("Rated", checkbox("rated"), "Only people who have signed up can enter."),
    options,
    h("button", { class: "primary" }, "Create"),
  );
}
