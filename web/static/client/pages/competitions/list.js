// The player's competitions, their circles' and the public ones.
import { getAll, session } from "../../api.js";
import { h } from "../../dom.js";
import { competitionAddress } from "../../fixtures.js";
import { isViewer } from "../../status.js";
import { codeBox } from "../invite.js";
import { forMembers } from "../linked.js";
import { paged } from "../lists.js";
import { kindOf, stageOf } from "./wording.js";

function partIn({ winners, entered, removed, organiser }) {
  if (winners.some((id) => isViewer({ id }))) return "You won";
  if (entered) return "You entered";
  if (removed) return "You were removed";
  return isViewer(organiser) && "You organise";
}

const row = (competition) =>
  h(
    "li",
    {},
    h(
      "a",
      { href: competitionAddress(competition.id) },
      h("span", {}, h("b", {}, competition.name), h("small", {}, kindOf(competition))),
      h("span", {}, stageOf(competition), h("small", {}, partIn(competition))),
    ),
  );

const draw = (competitions) => h("ul", { class: "matches" }, competitions.map(row));

async function inCircles(signal) {
  const section = async ({ id, name }) => [
    h(
      "div",
      { class: "titled" },
      h("h2", {}, name),
      h("a", { class: "button", href: `#/organise/${id}` }, "Organise one here"),
    ),
    await paged(
      `competitions/?circle=${id}&status=open,running&limit=10`,
      signal,
      draw,
      "None is under way in this circle.",
    ),
  ];
  return session() && Promise.all((await getAll("circles/", { signal })).map(section));
}

const heading = (level, organiseAt) =>
  h(
    "div",
    { class: "titled" },
    h(level, {}, "Competitions"),
    h("a", { class: "button primary", href: organiseAt }, "Organise one"),
  );

const circlesOwnPage = forMembers("circle", async (circle, signal) => {
  const { styles, tabs } = await import("../circles/page.js");
  const path = `competitions/?circle=${circle.id}&limit=25`;
  const [list] = await Promise.all([paged(path, signal, draw, "There has been none yet."), styles]);
  return [
    h("h1", { dir: "auto" }, circle.name),
    tabs(circle, "Competitions"),
    heading("h2", `#/organise/${circle.id}`),
    list,
  ];
});

export async function competitionsPage(circleId, signal) {
  if (circleId) return circlesOwnPage(circleId, signal);
  const [circles, own, everyones] = await Promise.all([
    inCircles(signal),
    paged("competitions/?limit=10", signal, draw, "You have not entered or organised one yet."),
    paged("competitions/?public=true&limit=25", signal, draw, "There is no public competition."),
  ]);
  return [
    heading("h1", "#/organise"),
    circles,
    h("h2", {}, "Yours"),
    own,
    codeBox("competition"),
    h("h2", {}, "Public"),
    everyones,
  ];
}
