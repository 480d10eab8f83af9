// The header and the tab's title: who is signed in, and how much waits for them.
import { session } from "./api.js";
import { fill, h } from "./dom.js";
import { needs } from "./live/own-matches.js";

export function showHeader() {
  const player = session()?.player;
  document.getElementById("account").textContent =
    player && !player.is_guest ? player.username : "Sign in";

  const waiting = needs().map(({ id }) => `#/match/${id}`);
  const link = document.getElementById("waiting");
  link.hidden = !waiting.length;
  link.href = waiting.find((address) => address !== location.hash) ?? waiting[0] ?? "#/";
  fill(
    link,
    h("b", {}, waiting.length),
    h("span", { class: "wide" }, waiting.length === 1 ? " needs you" : " need you"),
  );

  const page = document.querySelector("main h1")?.textContent;
  const title = [page, "Card Club"].filter(Boolean).join(" · ");
  document.title = waiting.length ? `(${waiting.length}) ${title}` : title;
}
