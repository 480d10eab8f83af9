// A circle's own page, and its place at the top of the front page.
import { get, rulesets, session } from "../../api.js";
import { h, livePart, styleSheet } from "../../dom.js";
import { competitionAddress } from "../../fixtures.js";
import { poll } from "../../live/polling.js";
import { can } from "../../status.js";
import { matchList } from "../lists.js";
import { guestReminder } from "../signing-in.js";
import { recentMatches, sameAgain } from "./again.js";
import { peoplePanels } from "./people.js";
import { playForm } from "./play.js";

const LOOK_EVERY_MS = 8000;
const MOST_ON_THE_FRONT = 2;

export const styles = styleSheet("circles.css");
const memory = () => `last circle of ${session().player.id}`;

export async function circlePage(circle, signal, part) {
  localStorage.setItem(memory(), circle.id);
  await styles;
  const heading = h("h1", { dir: "auto" }, circle.name);
  if (part === "people")
    return [heading, tabs(circle, "People"), peoplePanels(circle, heading, signal)];
  const [play, tables] = await Promise.all([
    playing(circle, signal),
    underWay(circle, signal, (matches) => matches),
  ]);
  return [
    heading,
    tabs(circle, "Play"),
    h("div", { class: "tiles" }, h("section", { class: "panel" }, play), tables),
    guestReminder(),
  ];
}

/** For the circle that this device last opened. The front page lists the viewer's own matches. */
export async function frontPanel(circles, signal) {
  const circle = circles.find(({ id }) => id === localStorage.getItem(memory())) ?? circles[0];
  const others = (matches) =>
    matches.filter(({ my_seat }) => my_seat === null).slice(0, MOST_ON_THE_FRONT);
  const [play, tables] = await Promise.all([
    playing(circle, signal),
    underWay(circle, signal, others),
    styles,
  ]);
  const link = ({ id, name }) =>
    h("a", { class: "button", href: `#/circle/${id}` }, h("bdi", { class: "short" }, name));
  return h(
    "section",
    { class: "own-circle" },
    h("h2", { dir: "auto" }, circle.name),
    tabs(circle, null),
    tables,
    h("div", { class: "panel" }, play),
    circles.length > 1 &&
      h(
        "nav",
        { class: "actions", "aria-label": "Your other circles" },
        circles.filter((each) => each !== circle).map(link),
      ),
  );
}

export function tabs({ id }, current) {
  const addresses = {
    Play: `#/circle/${id}`,
    People: `#/circle/${id}/people`,
    Record: `#/record/${id}`,
    Competitions: `#/competitions/${id}`,
  };
  return h(
    "nav",
    { class: "tabs", "aria-label": "This circle" },
    Object.entries(addresses).map(([label, href]) =>
      h("a", { href, "aria-current": label === current && "page" }, label),
    ),
  );
}

async function playing(circle, signal) {
  const [games, recent, entries] = await Promise.all([
    rulesets(),
    recentMatches(circle, signal),
    openForEntries(circle, signal),
  ]);
  return [
    entries,
    circle.members.length === 1 &&
      h(
        "p",
        {},
        "There is only you so far. ",
        h("a", { href: `#/circle/${circle.id}/people` }, "Add or invite the others"),
        ".",
      ),
    sameAgain(circle, recent),
    playForm(circle, games, recent),
  ];
}

/** A circle's competition has no code to pass round, so this is how its members hear of it. */
async function openForEntries({ id }, signal) {
  const { results } = await get(`competitions/?circle=${id}&status=open&limit=10`, { signal });
  const link = ({ id, name }) => h("a", { href: competitionAddress(id) }, h("bdi", {}, name));
  return results
    .filter(({ entered, removed }) => !entered && !removed)
    .slice(0, MOST_ON_THE_FRONT)
    .map((each) => h("p", {}, link(each), " is open for entries."));
}

/** A player's stream tells only of their own matches, so these are polled. */
async function underWay({ id }, signal, choose) {
  const remark = (match) => {
    if (match.my_seat !== null) return null;
    return can(match, "join") ? "Take a seat" : match.table && "Watch";
  };
  const part = livePart(
    (matches) => matches.length > 0 && [h("h2", {}, "Under way"), matchList(matches, { remark })],
    { class: "under-way" },
  );
  async function look() {
    const path = `matches/?circle=${id}&status=waiting,active&order=changed&limit=10`;
    const { results } = await get(path, { signal });
    part.show(choose(results.sort((a, b) => can(b, "join") - can(a, "join"))));
  }
  const mayChange = () => Boolean(session());
  await poll({ look, mayChange, onGone: () => part.show([]), everyMs: LOOK_EVERY_MS }, signal)();
  return part.element;
}
