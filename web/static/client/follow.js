// Live updates of one match, through any number of dropped connections.
import { attempt, get, showConnection } from "./api.js";
import { sleep } from "./dom.js";

// The server sends a heartbeat every 15 seconds.
const SILENCE_MS = 40_000;
const REFUSED_MS = 4000;

export const isOver = (match) => match.status === "finished" || match.status === "abandoned";

/** Call `onUpdate` with each {match, moves} after `current()`, until `leaving` aborts. */
export async function follow(current, onUpdate, leaving) {
  while (!current().rematch && !leaving.aborted) {
    // A browser has only a few connections, so a hidden tab gives its own up, and catches up later.
    if (!document.hidden) {
      const hangUp = new AbortController();
      const signal = AbortSignal.any([leaving, hangUp.signal]);
      addEventListener("offline", () => hangUp.abort(), { signal });
      document.addEventListener("visibilitychange", () => hangUp.abort(), { signal });
      try {
        await (isOver(current()) ? awaitEntry : readStream)(current(), onUpdate, signal);
      } catch (problem) {
        if (problem.status === 401 || problem.status === 404) throw problem;
        if (problem.status) await sleep(REFUSED_MS);
      } finally {
        hangUp.abort();
      }
    }
    await sleep(isOver(current()) ? 200 : 1000);
  }
}

/** The stream ends with the match, but a rematch may yet be asked for. */
async function awaitEntry({ id, version }, onUpdate, signal) {
  const { results } = await get(`matches/${id}/moves/?after=${version}&wait=30`, { signal });
  if (results.length) onUpdate({ match: await get(`matches/${id}/`, { signal }), moves: results });
}

async function readStream({ id, version }, onUpdate, signal) {
  const response = await attempt("GET", `matches/${id}/stream/`, {
    signal,
    headers: { "Last-Event-ID": version },
  });
  showConnection(!response && !signal.aborted);
  const reader = response?.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ""; reader; ) {
    const silence = setTimeout(() => reader.cancel(), SILENCE_MS);
    const { value, done } = await reader.read().finally(() => clearTimeout(silence));
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop();
    for (const line of lines) if (line.startsWith("data: ")) onUpdate(JSON.parse(line.slice(6)));
  }
}
