import { button, go, h, words } from "../dom.js";
import { namesIn } from "../telling.js";

export function waitingRoom(match, player, act) {
  const own = match.seats.filter((seat) => seat.player?.id === player.id);
  const seated = own.some((seat) => seat.accepted);
  const link = `${location.origin}/#/invite/${match.invite_code}`;
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(link);
    target.textContent = "Copied";
  };
  const { ruleset, ...options } = match.options;
  const plain = Object.entries(options).filter(
    ([, value]) => value !== false && JSON.stringify(value) !== "{}",
  );
  return h(
    "div",
    { class: "panel" },
    h(
      "ol",
      { class: "seats" },
      namesIn(match).map((name, seat) =>
        h("li", {}, name, match.seats[seat].player && !match.seats[seat].accepted && " (invited)"),
      ),
    ),
    h(
      "p",
      {},
      h(
        "small",
        {},
        plain
          .map(
            ([name, value]) =>
              words(name) +
              (value === true ? "" : `: ${JSON.stringify(value).replaceAll('"', "")}`),
          )
          .join(". "),
      ),
    ),
    seated &&
      match.invite_code && [
        h(
          "p",
          {},
          "Send a friend the code ",
          h("code", { class: "invite" }, match.invite_code),
          " or this link:",
        ),
        h("input", {
          readonly: true,
          value: link,
          "aria-label": "Invitation link",
          onfocus: ({ target }) => target.select(),
        }),
      ],
    h(
      "div",
      { class: "actions" },
      !seated && button("Join", () => act("join"), { class: "primary" }),
      seated &&
        match.invite_code &&
        navigator.clipboard &&
        button("Copy the link", copy, { class: "primary" }),
      match.creator === player.id &&
        !(match.rated && match.invite_code) &&
        button("Play bots instead", () => act("start")),
      own.length > 0 &&
        button(match.creator === player.id ? "Cancel" : "Leave", () =>
          act("leave").then(() => go("")),
        ),
    ),
  );
}
