// Entering, inviting and starting; withdrawing and cancelling. `act` asks the API for each.
import { session } from "../../api.js";
import { askFirst, button, counted, h, livePart } from "../../dom.js";
import { competitionAddress } from "../../fixtures.js";
import { codeAndLink, copyButton } from "../../links.js";
import { isViewer } from "../../status.js";
import { guestReminder } from "../signing-in.js";

/** A part that is drawn from only what `pick` takes of the competition. */
function partFor(pick, draw) {
  const { element, show } = livePart(draw);
  return { element, show: (competition) => show(pick(competition)) };
}

const roleIn = ({ status, entered, organiser }) => ({
  status,
  entered,
  organises: isViewer(organiser),
});

export function entryPart(act) {
  let count;
  const start = () =>
    askFirst(
      `Start with ${counted(count, "entrant")}?`,
      "The first round opens now, and nobody else can enter.",
      "Yes, start",
      () => act("start"),
    );

  function pick(competition) {
    count = competition.entrant_count;
    const { rated, removed, circle } = competition;
    const barred = rated && session()?.player.is_guest;
    return { ...roleIn(competition), removed, barred, circle };
  }

  function draw({ status, entered, organises, removed, barred, circle }) {
    if (removed)
      return h("p", { class: "panel" }, "The organiser removed you, and you cannot enter again.");
    if (status !== "open") return null;
    const enter = barred
      ? h("a", { class: "button primary", href: "#/account" }, "Sign up to enter")
      : button("Enter", () => act("join"), { class: !organises && "primary", "data-key": "enter" });
    return h(
      "div",
      { class: "panel" },
      h("p", {}, prospect({ entered, organises, barred, circle })),
      (organises || !entered) &&
        h(
          "div",
          { class: "actions" },
          organises && button("Start", start, { "data-key": "start" }),
          !entered && enter,
        ),
    );
  }

  return partFor(pick, draw);
}

function prospect({ entered, organises, barred, circle }) {
  if (organises)
    return `You ${entered ? "have" : "have not"} entered. Start it once everyone is in.`;
  if (entered) return "You have entered. Your first fixture comes when the organiser starts it.";
  if (barred)
    return "It is rated, so entering needs an account. You will come back here afterwards.";
  const { username, is_guest } = session()?.player ?? {};
  if (circle || !is_guest) return "Enter, and play each fixture when it suits you both.";
  return [
    `You can enter as the guest ${username}, or `,
    h("a", { href: "#/account" }, "sign up or sign in"),
    " first to play under your own name.",
  ];
}

/** The link has the id and not the code, so that it still leads entrants here after the start. */
export const invitationPart = () =>
  partFor(
    ({ id, status, invite_code, entered, organiser }) =>
      (entered || isViewer(organiser)) && status === "open" && { id, code: invite_code },
    (invitation) => {
      if (!invitation) return null;
      // A circle's has no code, and nothing for a new guest.
      const { id, code } = invitation;
      const link = `${location.origin}/${competitionAddress(id)}${code ? "/guest" : ""}`;
      return h(
        "div",
        { class: "panel" },
        code
          ? codeAndLink(code, link)
          : h("p", {}, "The circle's members find it under Competitions, or by its link."),
        h("div", { class: "actions" }, copyButton(link)),
      );
    },
  );

export function leavingPart(act) {
  const leave = () => act("leave");
  const withdraw = () =>
    askFirst(
      "Withdraw?",
      "You are placed last, and cannot win or come back. Your opponents get walkovers. A match in play goes on, but no longer counts here.",
      "Yes, withdraw",
      leave,
    );
  const cancel = () =>
    askFirst(
      "Cancel this competition?",
      "It ends for everyone, with no winner. Matches in play go on.",
      "Yes, cancel",
      () => act("cancel"),
    );
  return partFor(
    roleIn,
    ({ status, entered, organises }) =>
      (status === "open" || status === "running") && [
        entered && guestReminder(),
        h(
          "div",
          { class: "actions" },
          entered &&
            button("Withdraw", status === "open" ? leave : withdraw, { "data-key": "withdraw" }),
          organises && button("Cancel the competition", cancel, { "data-key": "cancel" }),
        ),
      ],
  );
}
