import { session } from "../api.js";
import { h } from "../dom.js";

/** For a guest with a match of their own to lose. Safari erases storage after a week away. */
export const guestWarning = (match) =>
  session()?.player.is_guest &&
  match &&
  match.my_seat !== null &&
  h(
    "p",
    { class: "panel guest-warning" },
    "Only this browser remembers you, and it may forget after a week away.",
    h("a", { class: "button", href: "#/account" }, "Keep my matches"),
  );
