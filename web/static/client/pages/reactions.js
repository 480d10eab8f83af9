// The few things that players can say to each other: saying, showing and muting them.
import { get, post, request, serverTime } from "../api.js";
import { button, dialog, field, h, showProblem, words } from "../dom.js";
import { otherPeople, ownSeats } from "../status.js";

const ME = "players/me/";
const KINDS = ["hello", "good_luck", "well_played", "wow", "oops", "thanks"];
// A phone that wakes is told of what was said long ago.
const FRESH_MS = 30_000;

/** Gives a function to call with each later copy of `match`. It passes on what is newly said. */
export function newReactions(match, onReaction) {
  const heard = new Map(match.reactions.map((each) => [each.seat, Date.parse(each.created_at)]));
  return async (match) => {
    const fresh = match.reactions.filter(({ seat, created_at }) => {
      const time = Date.parse(created_at);
      if (time <= heard.get(seat)) return false;
      heard.set(seat, time);
      return serverTime() - time < FRESH_MS;
    });
    // The server mutes them only for those who have a seat.
    if (fresh.length && !ownSeats(match).length && (await get(ME)).mutes_reactions) return;
    for (const { seat, kind } of fresh) onReaction(seat, words(kind));
  };
}

export const reactButton = (match) =>
  match.table &&
  ownSeats(match).length > 0 &&
  otherPeople(match).length > 0 &&
  button("Say", () => openDialog(match), { "data-key": "react", "aria-label": "Say something" });

async function openDialog({ id }) {
  const say = (kind) => {
    box.close();
    // Repeated after an outage, it would come out of the blue.
    return post(`matches/${id}/reactions/`, { kind }, { once: true });
  };
  const choices = KINDS.map((kind) => button(words(kind), () => say(kind)));
  const muting = mutingField();
  const box = dialog("Say something", h("div", { class: "sayings" }, choices), muting.element);
  muting.show(await get(ME));
}

/** Gives the element, and `show` to call with the account. */
function mutingField() {
  const box = h("input", { type: "checkbox", disabled: true, onchange: save });
  let saving = Promise.resolve();

  function show({ mutes_reactions }) {
    Object.assign(box, { checked: mutes_reactions, disabled: false });
  }

  /** In turn, so that the last tap is the one that stands. */
  function save() {
    const body = { mutes_reactions: box.checked };
    saving = saving
      .then(() => request("PATCH", ME, { body }))
      .catch((problem) => {
        box.checked = !body.mutes_reactions;
        showProblem(problem);
      });
  }

  const help = "You will not see what others say, in any match. They are not told.";
  return { element: field("Mute reactions", box, help), show };
}

/** For the account page. */
export function reactionsPanel(account) {
  const muting = mutingField();
  muting.show(account);
  return h("section", { class: "panel" }, h("h2", {}, "Reactions"), muting.element);
}
