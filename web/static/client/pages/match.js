import { get, getAll, post, rulesets } from "../api.js";
import { Board } from "../board.js";
import { countdown } from "../clock.js";
import { button, dialog, fill, h, redraw, showProblem, sleep, words } from "../dom.js";
import { follow, updateTo } from "../live/follow.js";
import { ratingInWords } from "../rating.js";
import { isOver } from "../status.js";
import { outcomeOf } from "../telling.js";
import { calledOff } from "./called-off.js";
import { blockOrReportIn } from "./conduct.js";
import { pushOffer } from "./push-offer.js";
import { rematchPanel } from "./rematch.js";
import { seedCheck } from "./seed.js";
import { waitingRoom } from "./waiting.js";

const RECENT_ENTRIES = 20;
const USUAL_ANSWER_MS = 500;

export async function matchPage(id, signal) {
  const path = `matches/${id}/`;
  let latest = await get(path, { signal });
  let showing = Promise.resolve();
  let answering = null;

  const promisedHash = latest.seed_hash;
  const ruleset = (await rulesets()).find((each) => each.name === latest.ruleset);
  const board = new Board(latest, play);
  const status = h("p", { class: "status", role: "status" });
  const clock = h("span", { class: "clock", role: "timer" });
  const ratedTag = h("span", { class: "tag" }, "Rated");
  const ratingAbove = h("div");
  const ratingBeside = h("div");
  const rematch = rematchPanel(signal);
  const notifications = pushOffer(signal);
  const advice = h("p", { class: "advice", role: "status" });
  const actions = h("div", { class: "actions", tabindex: -1 });

  /** Updates come from moves and from the stream, in either order. The version says what is new. */
  function receive({ match, moves }) {
    if (match.version <= latest.version) return;
    const fresh = moves.filter((entry) => entry.version > latest.version);
    latest = match;
    showClock();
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
      const body = { version: board.match.version, move };
      const answer = post(`${path}moves/`, body, { signal }).then(receive);
      answering = Promise.race([answer.catch(() => null), sleep(USUAL_ANSWER_MS)]);
      await answer;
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
    receive(await updateTo(match, latest.version, signal));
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
    const playing = match.status === "active" && match.my_seats.length > 0;
    fill(status, outcomeOf(match)).toggleAttribute("data-result", over);
    if (match.status === "waiting") redraw(board.element, waitingRoom(match, act));
    else if (match.table) board.show();
    else redraw(board.element, calledOff(match, signal));
    ratedTag.hidden = !match.rating.counts;
    const stakes = ratingInWords(match);
    const rating = stakes && h("p", { class: over ? "rating settled" : "rating" }, stakes);
    // In play, a phone needs the room above for the table.
    fill(ratingAbove, match.status !== "active" && rating);
    fill(ratingBeside, match.status === "active" && rating);
    rematch.show(match);
    notifications.show(match);
    redraw(
      actions,
      playing &&
        !match.rated &&
        button("Hint", hint, { disabled: !match.legal_moves.length, "data-key": "hint" }),
      playing && button("Resign", confirmResigning, { "data-key": "resign" }),
      over &&
        match.table &&
        h("a", { class: "button", href: `#/replay/${id}` }, "Replay and analysis"),
      over && match.table && button("Check the seed", () => seedCheck(match.seed, promisedHash)),
      button(
        "Rules",
        () =>
          dialog(
            ruleset.title,
            ruleset.how_to_play.map((text) => h("p", {}, text)),
          ),
        { "data-key": "rules" },
      ),
      blockOrReportIn(match),
    );
    showClock();
  }

  function showClock() {
    fill(clock, latest.deadline && ["⏱ ", countdown(latest.deadline)]);
  }

  const after = Math.max(latest.version - RECENT_ENTRIES, 0);
  const [recent, games] = await Promise.all([
    getAll(`${path}moves/?after=${after}`, { signal }),
    board.game.explain ? getAll(`${path}games/`, { signal }) : [],
  ]);
  for (const game of games) board.explain(game.score);
  show();
  for (const entry of recent) if (entry.version <= latest.version) board.tell(entry);
  requestAnimationFrame(() => (board.commentary.scrollTop = board.commentary.scrollHeight));
  follow({ current: () => latest, answered: () => answering, onUpdate: receive }, signal);

  return [
    h(
      "div",
      { class: "heading" },
      h("h1", {}, words(latest.ruleset)),
      ratedTag,
      latest.sandbox && h("span", { class: "tag" }, "Sandbox: its creator chose the cards"),
      status,
      clock,
    ),
    h("div", { class: "upshot" }, ratingAbove, rematch.element),
    h(
      "div",
      { class: "match" },
      board.element,
      h(
        "aside",
        {},
        actions,
        ratingBeside,
        advice,
        notifications.element,
        board.explanation,
        board.commentary,
      ),
    ),
  ];
}
