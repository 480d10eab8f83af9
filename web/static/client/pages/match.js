import { get, getAll, post, rulesets, serverTime, signedIn } from "../api.js";
import { Board } from "../board.js";
import { button, dialog, fill, go, h, redraw, showProblem, words } from "../dom.js";
import { follow, isOver } from "../follow.js";
import { outcomeOf } from "../telling.js";
import { seedCheck } from "./seed.js";
import { waitingRoom } from "./waiting.js";

const RECENT_ENTRIES = 20;

export async function matchPage(id, signal) {
  const path = `matches/${id}/`;
  const { player } = await signedIn();
  let latest = await get(path, { signal });
  let showing = Promise.resolve();

  const promisedHash = latest.seed_hash;
  const ruleset = (await rulesets()).find((each) => each.name === latest.ruleset);
  const board = new Board(latest, play);
  const status = h("p", { class: "status", role: "status" });
  const clock = h("span", { class: "clock", role: "timer" });
  const advice = h("p", { class: "advice", role: "status" });
  const actions = h("div", { class: "actions", tabindex: -1 });

  /** Updates come from moves and from the stream, in either order. The version says what is new. */
  function receive({ match, moves }) {
    if (match.version <= latest.version) return;
    const fresh = moves.filter((entry) => entry.version > latest.version);
    latest = match;
    showing = showing
      .then(async () => {
        fill(advice);
        await board.advance({ match, moves: fresh });
        if (match === latest) show();
      })
      .catch(showProblem);
  }

  async function play(move) {
    showProblem(null);
    board.show({ locked: true });
    try {
      receive(await post(`${path}moves/`, { version: board.match.version, move }, { signal }));
    } catch (problem) {
      if (problem.match) return catchUp(problem.match);
      showing.then(show);
      throw problem;
    }
  }

  async function act(action, body) {
    await catchUp(await post(`${path}${action}/`, body, { signal }));
  }

  async function catchUp(match) {
    const moves = await getAll(`${path}moves/?after=${latest.version}`, { signal });
    receive({ match, moves: moves.filter((entry) => entry.version <= match.version) });
  }

  async function hint() {
    const { move, odds, version } = await get(`${path}hint/`, { signal });
    if (version !== latest.version) return;
    board.suggest(move);
    fill(advice, h("b", {}, `${board.game.moveName(move)}. `), board.game.oddsInWords(odds));
  }

  function confirmResigning() {
    const { my_seats, to_move } = latest;
    const seat = my_seats.includes(to_move) ? to_move : my_seats[0];
    const closeAndResign = () => {
      box.close();
      return act("resign", { seat });
    };
    const resign = button("Yes, resign", closeAndResign, {
      class: "primary",
    });
    const box = dialog("Resign?", h("p", {}, "You will rank last in this match."), resign, " ");
  }

  function show() {
    const match = board.match;
    const over = isOver(match);
    const played = match.seats.some((seat) => seat.player?.id === player.id);
    const playing = match.status === "active" && match.my_seats.length > 0;
    const rematch = async () => go(`match/${(await post(`${path}rematch/`)).id}`);
    fill(status, outcomeOf(match, player.id)).toggleAttribute("data-result", over);
    if (match.status === "waiting") redraw(board.element, waitingRoom(match, player, act));
    else if (match.table) board.show();
    else
      fill(board.element, h("p", { class: "panel" }, "This match was called off before it began."));
    redraw(
      actions,
      playing &&
        !match.rated &&
        button("Hint", hint, { disabled: !match.legal_moves.length, "data-key": "hint" }),
      playing && button("Resign", confirmResigning, { "data-key": "resign" }),
      over &&
        played &&
        button(match.rematch ? "Accept rematch" : "Rematch", rematch, { class: "primary" }),
      over &&
        match.table &&
        h("a", { class: "button", href: `#/replay/${id}` }, "Replay and analysis"),
      over && button("Check the seed", () => seedCheck(match.seed, promisedHash)),
      button(
        "Rules",
        () =>
          dialog(
            ruleset.title,
            ruleset.how_to_play.map((text) => h("p", {}, text)),
          ),
        { "data-key": "rules" },
      ),
    );
    tick();
  }

  function tick() {
    clock.textContent = latest.deadline
      ? `⏱ ${timeLeft(Date.parse(latest.deadline) - serverTime())}`
      : "";
  }

  const after = Math.max(latest.version - RECENT_ENTRIES, 0);
  const [recent, games] = await Promise.all([
    getAll(`${path}moves/?after=${after}`, { signal }),
    board.game.explain ? getAll(`${path}games/`, { signal }) : [],
  ]);
  for (const game of games) board.explain(game.score);
  show();
  const ticking = setInterval(tick, 500);
  signal.addEventListener("abort", () => clearInterval(ticking));
  for (const entry of recent) if (entry.version <= latest.version) board.tell(entry);
  requestAnimationFrame(() => (board.commentary.scrollTop = board.commentary.scrollHeight));
  follow(() => latest, receive, signal).catch(showProblem);

  return [
    h(
      "div",
      { class: "heading" },
      h("h1", {}, words(latest.ruleset)),
      latest.rated && h("span", { class: "tag" }, "Rated"),
      latest.sandbox && h("span", { class: "tag" }, "Sandbox: its creator chose the cards"),
      status,
      clock,
    ),
    h(
      "div",
      { class: "match" },
      board.element,
      h("aside", {}, actions, advice, board.explanation, board.commentary),
    ),
  ];
}

function timeLeft(milliseconds) {
  const seconds = Math.max(Math.ceil(milliseconds / 1000), 0);
  if (seconds >= 2 * 3600) return `${Math.floor(seconds / 3600)} hours`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
