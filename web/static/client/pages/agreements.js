// Finishing or pausing by agreement: proposing it, answering, and hearing what came of it.
import { button, counted, dialog, field, fill, form, h, listed, livePart } from "../dom.js";
import * as GAMES from "../games/index.js";
import { can, isOver, isViewer } from "../status.js";
import { companyOf, proposalInWords } from "../telling.js";

const DAYS = { type: "number", name: "days", min: 1, max: 30, value: 7, required: true };

const gamesIn = ({ ruleset, table }) => GAMES[ruleset].gamesFinished?.(table);
const stillPlaying = (match) => match.seats.filter(({ player, left }) => player && !left);
const isAlone = (match) => stillPlaying(match).every(({ player }) => isViewer(player));

/** `send(method, body)` makes a request of the match's proposal, and shows the answer. */
export function agreements(send) {
  const words = h("p", { role: "status" });
  const answers = livePart(drawAnswers, { class: "answers" });
  const element = h("div", { class: "proposal" }, words, answers.element);
  let [shown, endedHere, outcome] = [null, null, ""];

  /** The server refuses it if the player was looking at an older score. */
  const finish = (games) => send("POST", { kind: "finish", games });
  const pause = (days) => send("POST", { kind: "pause", days });

  function drawAnswers(proposal, isAsked) {
    if (!proposal) return null;
    const { kind, days, games, created_at } = proposal;
    const accept = () => (kind === "finish" ? finish(games) : pause(days));
    const end = () => {
      endedHere = created_at;
      return send("DELETE");
    };
    return [
      isAsked && button("Agree", accept, { class: "primary", "data-key": "agree" }),
      button(isAsked ? "Decline" : "Withdraw", end, { "data-key": "decline" }),
    ];
  }

  /** The API does not say why a proposal has gone, so this goes by what else has changed. */
  function outcomeIn(match) {
    const { kind, games, agreed, created_at } = shown.proposal;
    const isCarriedOut = match.paused_until && match.paused_until !== shown.paused_until;
    if (isOver(match) || isCarriedOut || created_at === endedHere) return "";
    if (kind === "finish" && gamesIn(match) > games)
      return "The proposal to finish has lapsed, as the score has changed.";
    return match.my_seats.includes(agreed[0])
      ? `Your proposal to ${kind} was declined. Play goes on.`
      : `The proposal to ${kind} is off. Play goes on.`;
  }

  function show(match) {
    const { proposal, paused_until } = match;
    if (proposal || isOver(match)) outcome = "";
    else if (shown?.proposal) outcome = outcomeIn(match);
    shown = { proposal, paused_until };
    const text = proposal ? standing(match) : outcome;
    // It is read aloud whenever it is filled.
    if (words.textContent !== text) fill(words, text);
    element.classList.toggle("stands", Boolean(text));
    answers.show(match.my_seats.length > 0 && proposal, can(match, "proposal"));
  }

  function openMenu(match) {
    const closing = (action) => (given) => {
      box.close();
      return action(given);
    };
    const alone = isAlone(match);
    const box = dialog(
      "Finish or pause",
      match.proposal && h("p", {}, standing(match), " That must be settled first."),
      !match.proposal && !alone && h("p", {}, "Everyone must agree. Play goes on meanwhile."),
      can(match, "finish") && [
        h("h3", {}, "Finish"),
        h("p", {}, "The match ends on the rounds or games that are complete."),
        button(
          alone ? "Finish here" : "Propose to finish",
          closing(() => finish(gamesIn(match))),
        ),
      ],
      can(match, "pause") && [
        h("h3", {}, "Pause"),
        form(
          closing(({ days }) => pause(Number(days))),
          field("Days", h("input", DAYS), "You may still play, but no clock runs until then."),
          h("button", {}, alone ? "Pause" : "Propose a pause"),
        ),
      ],
    );
  }

  return { element, show, finish, openMenu, forgetOutcome: () => (outcome = "") };
}

function standing(match) {
  const asked = `${proposalInWords(match)}.`;
  if (can(match, "proposal")) return asked;
  const { names } = companyOf(match);
  const awaited = stillPlaying(match)
    .filter(({ seat }) => !match.proposal.agreed.includes(seat))
    .map(({ seat }) => names[seat]);
  return `${asked} Waiting for ${awaited.length > 2 ? counted(awaited.length, "player") : listed(awaited)}.`;
}
