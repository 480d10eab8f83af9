import { attempt } from "./api.js";
import { h } from "./dom.js";

/** Save one of the API's files. A plain link could not carry the token. */
export async function download(path) {
  const response = await attempt("GET", path);
  if (!response) throw new Error("No answer came. Try again.");
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: `card-club-${path.split("/").pop()}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
