import { session } from "../api.js";
import { h } from "../dom.js";

/** For a guest with a match of their own to lose. */
export const guestWarning = (match) => match && match.my_seat !== null && guestReminder();

/** Safari erases storage after a week away. */
export const guestReminder = () =>
  session()?.player.is_guest &&
  h(
    "p",
    { class: "panel guest-warning" },
    "Only this browser remembers you, and it may forget after a week away.",
    h("a", { class: "button", href: "#/account" }, "Keep my matches"),
  );
