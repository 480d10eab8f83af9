// A link that a player sends to someone.
import { button, h } from "./dom.js";

export const linkField = (link, label) =>
  h("input", {
    readonly: true,
    value: link,
    "aria-label": label,
    onfocus: ({ target }) => target.select(),
  });

export const codeAndLink = (code, link) => [
  h("p", {}, "Send a friend the code ", h("code", { class: "invite" }, code), " or this link:"),
  linkField(link, "Invitation link"),
];

/** Nothing over plain HTTP, where browsers offer no clipboard. */
export function copyButton(link) {
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(link);
    target.textContent = "Copied";
  };
  return navigator.clipboard && button("Copy the link", copy, { class: "primary" });
}
