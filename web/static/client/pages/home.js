import { createMatch, get, post, rulesets } from "../api.js";
import { card } from "../cards.js";
import { button, field, form, go, h, words } from "../dom.js";
import * as GAMES from "../games/index.js";
import { playABot } from "../levels.js";
import { agenda } from "./agenda.js";
import { tableGone } from "./called-off.js";
import { playerSearch } from "./challenge.js";

export async function homePage(_, signal) {
  const open = async (opening) => go(`match/${(await opening).id}`);
  const tile = ({ name, summary }) =>
    h(
      "section",
      { class: `panel tile ${name}` },
      h(
        "div",
        { class: "emblem", "aria-hidden": "true" },
        GAMES[name].EMBLEM.map((code) => card(code)),
      ),
      h("h2", {}, words(name)),
      h("p", {}, summary),
      playABot(name, { class: "primary", "data-ruleset": name }),
      h(
        "div",
        { class: "actions" },
        button("Invite a friend", () =>
          open(createMatch({ ruleset: name, seats: ["me", "open"] })),
        ),
        button("Quick match", () => open(post("matches/quick/", { ruleset: name }))),
        h("a", { class: "button", href: `#/new/${name}` }, "More options"),
      ),
    );

  const [games, { pressing, others }] = await Promise.all([rulesets(), agenda(signal)]);
  const code = h("input", {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    placeholder: "Code or link",
  });
  return [
    pressing,
    h("h1", {}, "Pick a game"),
    h("div", { class: "tiles" }, games.filter((each) => GAMES[each.name]).map(tile)),
    others,
    playerSearch(),
    h(
      "section",
      { class: "panel inline" },
      form(
        ({ code }) => go(`invite/${encodeURIComponent(codeIn(code))}`),
        field("Have an invite code?", code),
        h("button", {}, "Find the match"),
      ),
    ),
  ];
}

const codeIn = (pasted) => pasted.match(/invite\/([\w-]+)/i)?.[1] ?? pasted.trim();

export async function invitePage(code, signal) {
  try {
    location.replace(`#/match/${(await get(`invites/${code}/`, { signal })).id}`);
    return [];
  } catch (problem) {
    if (problem.status !== 404) throw problem;
    return [h("h1", {}, "No table is waiting"), tableGone("If you typed the code, check it.")];
  }
}
