// A circle's record: its table, charts, bests, matches and winners, for a period and a game.
import { download, get, getAll, rulesets } from "../../api.js";
import { chartStyles, number, splitBar } from "../../chart.js";
import { field, fill, form, h, select, showProblem, words } from "../../dom.js";
import { competitionAddress } from "../../fixtures.js";
import * as GAMES from "../../games/index.js";
import { dayOf, matchChart, spreadCharts, winsChart } from "../charts.js";
import { styles as circleStyles, tabs } from "../circles/page.js";
import { matchList, paged } from "../lists.js";
import { recordFilters } from "./filters.js";
import { figuresTable, resultsTable } from "./tables.js";

const MOST_CHARTED = 8;
const MOST_RIVALS_SHOWN = 4;
const DATASETS = { stats: "Statistics", matches: "Matches", cards: "Every card" };
const FORMATS = { xlsx: "Spreadsheet", csv: "CSV", jsonl: "JSON lines" };

const panel = (title, ...parts) =>
  h("section", { class: "panel" }, title && h("h2", {}, title), parts);
const chartPanel = (chart) => chart && panel(null, chart);

/** A list to choose from, and beneath it what `draw` makes of the choice. */
async function chooser(label, choices, chosen, draw) {
  const list = select(label, choices, chosen);
  const shown = h("div", {}, await draw(list.value));
  async function onchange() {
    const { value } = list;
    // If it fails, what belongs to the last choice must not stay under this one.
    const drawn = await draw(value).catch(showProblem);
    if (value === list.value) fill(shown, drawn);
  }
  return [h("div", { onchange }, field(label, list)), shown];
}

/** Each side's wins in the matches where they met. At a table of more, neither may have won. */
function duel(one, other) {
  const neither = one.played - one.won - other.won;
  const side = ({ name, won }) =>
    h("span", {}, h("bdi", { class: "short" }, name), " ", h("b", {}, number(won)));
  const met = `${number(one.played)} ${one.played === 1 ? "match" : "matches"}`;
  return h(
    "div",
    { class: "duel" },
    h("p", {}, side(one), " ", side(other)),
    splitBar([one.won, neither, other.won]),
    h(
      "small",
      {},
      `Wins in ${met}${neither ? `; ${number(neither)} drawn or won by others` : ""}.`,
    ),
  );
}

async function headToHead({ standings, own }, rows) {
  const choicesOf = (rows) => rows.map(({ member, name }) => [member, name]);
  const facing = async (opponent) =>
    (await standings(`&opponent=${opponent}`)).filter(({ member }) => member !== opponent);
  async function rivalsOf(chosen) {
    const rivals = (await facing(chosen)).sort((a, b) => b.played - a.played);
    if (!rivals.length) return h("p", {}, "They have not played against another member.");
    const against = async (id) => {
      const isOf =
        (wanted) =>
        ({ member }) =>
          member === wanted;
      return duel((await facing(id)).find(isOf(chosen)), rivals.find(isOf(id)));
    };
    return rivals.length > MOST_RIVALS_SHOWN
      ? chooser("Against", choicesOf(rivals), null, against)
      : Promise.all(rivals.map(({ member }) => against(member)));
  }
  const byName = [...rows].sort((a, b) => a.name.localeCompare(b.name));
  const first = rows.some(({ member }) => member === own) ? own : rows[0].member;
  return panel("Head to head", await chooser("Member", choicesOf(byName), first, rivalsOf));
}

function bests(records) {
  const row = ({ title, value, member_name, match }) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: `#/replay/${match}` },
        h("span", {}, h("b", {}, title), h("small", {}, member_name)),
        h("span", { class: "best" }, number(value)),
      ),
    );
  const ofGame = (game) => [
    h("h3", {}, game ? words(game) : "All games"),
    h("ul", { class: "matches" }, records.filter(({ ruleset }) => ruleset === game).map(row)),
  ];
  const games = [...new Set(records.map(({ ruleset }) => ruleset))];
  return records.length > 0 && panel("Records", games.map(ofGame));
}

/** The list, and the matches on its first page. */
async function latestMatches({ everyones, signal }) {
  let first = null;
  const draw = (matches) => {
    first ??= matches;
    return matchList(matches, { dated: "finished_at" });
  };
  const list = await paged(`matches/?${everyones}&order=finished&limit=5`, signal, draw);
  return [first && panel("Latest matches", list), first ?? []];
}

async function oneMatch({ signal }, matches, usual) {
  if (!matches.length) return null;
  const named = ({ id, ruleset, finished_at }) => [
    id,
    `${words(ruleset)}, ${new Date(finished_at).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" })}`,
  ];
  const draw = async (id) =>
    (await matchChart(
      matches.find((match) => match.id === id),
      signal,
      { usual },
    )) ?? h("p", {}, "This match ended before anything was scored.");
  return panel("Through one match", await chooser("Match", matches.map(named), null, draw));
}

async function rollOfHonour(circle, signal) {
  const row = ({ id, name, ruleset, format, winner_names, finished_at }) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: competitionAddress(id) },
        h("span", {}, h("b", {}, winner_names.join(" & ") || "No winner"), h("small", {}, name)),
        h(
          "span",
          {},
          h("small", {}, `${words(ruleset)} ${format}`),
          h("small", {}, dayOf(finished_at)),
        ),
      ),
    );
  let isEmpty = true;
  const draw = (competitions) => {
    isEmpty = false;
    return h("ul", { class: "matches" }, competitions.map(row));
  };
  const list = await paged(
    `competitions/?circle=${circle.id}&status=finished&limit=10`,
    signal,
    draw,
  );
  const organise = h("a", { href: `#/organise/${circle.id}` }, "Organise one");
  return panel(
    "Roll of honour",
    isEmpty
      ? h("p", {}, "The winners of your competitions will be listed here. ", organise, ".")
      : list,
  );
}

/** It outlives a change of filters, so `everyones` is asked at each download. */
const downloads = (everyones) =>
  panel(
    "Download",
    form(
      ({ dataset, format }) => download(`exports/${dataset}.${format}?${everyones()}`),
      field("What", select("dataset", Object.entries(DATASETS)), "For the period and game above."),
      field("Format", select("format", Object.entries(FORMATS))),
      h("button", {}, "Download"),
    ),
  );

function nothingCounted(circle, query) {
  return panel(
    query.toString() ? "No match fits these choices" : "Nothing on record yet",
    h(
      "p",
      {},
      "A match counts once it is finished, if two members or more played in it, on one phone or several.",
    ),
    h("a", { class: "button primary", href: `#/circle/${circle.id}` }, "Start a match"),
  );
}

/** The panels of each column, and whether there are any matches. */
async function columnsOf(circle, query, everyones, signal) {
  const path = (part) => `circles/${circle.id}/${part}/?${query}`;
  const standings = async (more = "") =>
    (await getAll(`${path("standings")}&limit=500${more}`, { signal })).filter(
      ({ played }) => played,
    );
  const own = circle.my_member;
  const record = { standings, own, everyones, signal };
  const [rows, records, trends, [latest, matches]] = await Promise.all([
    standings(),
    getAll(path("records"), { signal }),
    get(path("trends"), { signal }),
    latestMatches(record),
  ]);
  const isSmall = circle.members.length <= MOST_CHARTED;
  const usual = isSmall
    ? circle.members.map(({ id }) => id)
    : trends.wins.map(({ member }) => member);
  const [rivals, through] = await Promise.all([
    rows.length > 0 && headToHead(record, rows),
    oneMatch(record, matches, usual),
  ]);
  if (!rows.length) return [[nothingCounted(circle, query)], [through, latest]];
  const game = query.get("ruleset");
  const highlights = GAMES[game]?.highlights;
  const figures = highlights && figuresTable(`${words(game)} figures`, rows, highlights, own);
  const note = trends.wins.length < rows.length && `The ${trends.wins.length} who played most.`;
  return [
    [
      panel("The table", resultsTable(rows, own)),
      chartPanel(winsChart(trends, { usual, note })),
      figures && panel(`${words(game)} figures`, figures),
      rivals,
      bests(records),
    ],
    [through, latest, chartPanel(spreadCharts(trends, usual))],
  ];
}

export async function recordPage(circle, signal, keptFilters) {
  const { id } = circle;
  const games = (await rulesets()).map(({ name }) => name);
  const filters = recordFilters(`#/record/${id}`, keptFilters, games, show);
  const everyones = () => `circle=${id}&status=finished&${filters.query()}`;
  const [honours, files] = [rollOfHonour(circle, signal), downloads(everyones)];
  const body = h("div", { class: "record" });
  let turns = 0;

  async function show() {
    const turn = ++turns;
    let columns = [];
    showProblem(null);
    body.setAttribute("aria-busy", true);
    try {
      const [[left, right], roll] = await Promise.all([
        columnsOf(circle, filters.query(), everyones(), signal),
        honours,
      ]);
      columns = [left, [right, roll, right.some(Boolean) && files]];
    } finally {
      // A slow answer must not replace a later one, nor old figures stay under new filters.
      if (turn === turns) {
        fill(
          body,
          columns.map((panels) => h("div", {}, panels)),
        );
        body.removeAttribute("aria-busy");
      }
    }
  }

  await Promise.all([show(), chartStyles, circleStyles]);
  return [h("h1", { dir: "auto" }, circle.name), tabs(circle, "Record"), filters.element, body];
}
