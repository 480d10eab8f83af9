// How Tennis looks and sounds. What is legal, and what follows, only the server knows.
import { card, noCard, SUITS, smallCard } from "../cards.js";
import { table as grid, h, words } from "../dom.js";

export const EMBLEM = ["7H", "KS", "AD"];

const ENDINGS = {
  ace: "Ace!",
  wrong_call: "Wrong call.",
  net: "In the net.",
  winning_shot: "A winner!",
  smash: "Even: the smash is in!",
  missed_smash: "Odd: the smash is out.",
};
const LONGEST_ROW = 5;
const percent = (chance) => `${Math.round(100 * chance)}%`;

export const scoreline = (table) => table.sets.map((games) => games.join("–")).join(" ");

export function moveName({ type, direction, suit }) {
  if (suit) return `${words(direction)}, in ${SUITS[suit][1]}`;
  return words(direction ?? type);
}

export function oddsInWords({ higher, lower, same, win_point }) {
  const next =
    higher === null
      ? ""
      : `Next card: ${percent(higher)} higher, ${percent(lower)} lower, ${percent(same)} level. `;
  return `${next}About ${percent(win_point)} to win the point.`;
}

export function tell(event, move, { names, side }) {
  switch (event.type) {
    case "card_cut":
      return [smallCard(event.card), ` ${names[event.seat]} cuts`];
    case "cut_won":
      return `${names[event.seat]} serves first.`;
    case "card_turned": {
      const verb = { serve: "serves", smash: "smashes", challenge: "challenges" }[event.role];
      return [
        smallCard(event.card),
        ` ${names[event.seat]} ${verb ?? `calls ${moveName(move).toLowerCase()}`}`,
      ];
    }
    case "up_in_the_air":
      return "Level: the ball is up in the air!";
    case "point_won":
      return h("b", {}, `${ENDINGS[event.how] ?? ""} Point to ${side(event.side)}.`);
    case "game_won":
    case "set_won":
    case "match_won":
      return h("b", {}, `${words(event.type.replace("_won", ""))}, ${side(event.side)}.`);
    case "ends_changed":
      return "Change of ends: the piles are swapped.";
  }
}

/** Show an event on a copy of the table, and say how long to dwell on it. */
export function animate(table, event, company) {
  switch (event.type) {
    case "card_turned":
      if (table.banner)
        Object.assign(table, { banner: null, face_up: table.face_up.map(() => []) });
      table.face_up[event.seat].push(event.card);
      table.pile_sizes[event.seat] -= 1;
      table.ball = table.latest = event.card;
      return 450;
    case "point_won":
      table.pile_sizes = table.pile_sizes.map((size, seat) => size + table.face_up[seat].length);
      Object.assign(table, {
        points: event.points,
        latest: null,
        banner: tell(event, null, company),
      });
      return 1100;
    case "game_won":
      table.sets[table.sets.length - 1] = event.games;
      Object.assign(table, { points: [0, 0], banner: tell(event, null, company) });
      return 900;
  }
}

function spoken(points, side, tiebreak) {
  const [ours, theirs] = [points[side], points[1 - side]];
  if (tiebreak) return ours;
  if (ours > 3) return ours <= theirs ? "40" : theirs < 3 || ours > theirs + 1 ? "Game" : "Ad";
  return ["Love", "15", "30", "40"][ours];
}

function call({ points: [first, second], tiebreak, phase }, { side }) {
  if (phase === "over") return "";
  if (tiebreak) return "Tie-break";
  if (Math.min(first, second) < 3 || Math.abs(first - second) > 1) return "";
  return first === second ? "Deuce" : `Advantage ${side(first > second ? 0 : 1)}`;
}

function scoreboard(table, company) {
  const inPlay = table.phase !== "over";
  const serving = company.seats[table.server]?.side;
  const rows = [0, 1].map((side) => [
    [
      company.side(side),
      side === serving && h("span", { class: "serving", role: "img", "aria-label": "serving" }),
    ],
    ...table.sets.map((games) => games[side]),
    ...(inPlay ? [h("b", { class: "points" }, spoken(table.points, side, table.tiebreak))] : []),
  ]);
  const headings = [
    call(table, company) || "Score",
    ...table.sets.map((_, set) => `Set ${set + 1}`),
  ];
  return h(
    "div",
    { class: "scoreboard" },
    grid("Score", inPlay ? [...headings, "Points"] : headings, rows),
  );
}

function player(table, seat, { names, labels, toMove }) {
  const [size, challenges] = [table.pile_sizes[seat], table.challenges_left[seat]];
  const style = (code) =>
    `${code === table.ball ? "ball" : ""} ${code === table.latest ? "new" : ""}`;
  return h(
    "div",
    { class: "player", role: "group", "aria-label": names[seat] },
    h(
      "p",
      { class: seat === toMove ? "name to-move" : "name" },
      labels[seat],
      h(
        "small",
        {},
        `${size} cards`,
        seat === table.server && ", serving",
        challenges > 0 && `, ${challenges} challenges`,
      ),
    ),
    h(
      "div",
      { class: "row" },
      size ? card(null, "pile") : noCard("empty pile"),
      table.face_up[seat].slice(-LONGEST_ROW).map((code) => card(code, style(code))),
    ),
  );
}

export function draw(table, company, { moves, moveButton }) {
  const near = company.seats[company.mine[0] ?? 0].side;
  const end = (side) =>
    h(
      "div",
      { class: "end" },
      company.seats
        .filter((each) => each.side === side)
        .map((each) => player(table, each.seat, company)),
    );
  const shots = moves.filter((move) => move.suit);
  const arrow = { higher: "▲ ", lower: "▼ " };
  return [
    scoreboard(table, company),
    h(
      "div",
      { class: "court" },
      end(1 - near),
      h(
        "p",
        { class: "net" },
        h(
          "span",
          {},
          table.banner ??
            (table.ball
              ? ["The ball is ", smallCard(table.ball)]
              : table.phase === "over"
                ? "Game, set and match"
                : "New point"),
        ),
      ),
      end(near),
    ),
    h(
      "div",
      { class: "moves" },
      moves
        .filter((move) => !move.suit)
        .map((move) =>
          moveButton(move, [arrow[move.direction], moveName(move)], { class: "primary" }),
        ),
    ),
    shots.length > 0 &&
      h(
        "div",
        { class: "moves shots", role: "group", "aria-label": "Winning shots" },
        h("small", {}, "Or go for a winning shot"),
        shots.map((move) => moveButton(move, arrow[move.direction] + SUITS[move.suit][0])),
      ),
  ];
}
