import { dialog, h } from "../dom.js";

/** Hash the revealed seed here in the browser, and compare it with the hash shown from the start. */
export async function seedCheck(seed, promisedHash) {
  if (!crypto.subtle)
    throw new Error("Browsers will hash only on pages served over HTTPS or from localhost.");
  const digest = new Uint8Array(
    await crypto.subtle.digest("SHA-256", new TextEncoder().encode(seed)),
  );
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const rows = {
    "The seed, which decided every shuffle": seed,
    "Its SHA-256": hash,
    "The match's published hash": promisedHash,
  };
  dialog(
    hash === promisedHash ? "The seed matches its hash" : "The seed does NOT match its hash",
    Object.entries(rows).map(([label, value]) =>
      h("p", {}, h("small", {}, label), h("br"), h("code", {}, value)),
    ),
  );
}
