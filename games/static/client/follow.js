// Live updates of one match, through any number of dropped connections.
import { attempt, get, showConnection } from "./api.js";
import { sleep } from "./dom.js";

// The server sends a heartbeat every 15 seconds.
const SILENCE_MS = 40_000;

export const isOver = (match) => match.status === "finished" || match.status === "abandoned";

/** Call `onUpdate` with each {match, moves} after `current()`, until `signal` aborts. */
export async function follow(current, onUpdate, signal) {
  const path = `matches/${current().id}/`;
  while (!isOver(current())) {
    await readStream(`${path}stream/`, current().version, onUpdate, signal);
    signal.throwIfAborted();
    if (!isOver(current())) await sleep(1000);
  }
  // The stream ends with the match, but a rematch may yet be asked for.
  while (!current().rematch) {
    const { results } = await get(`${path}moves/?after=${current().version}&wait=30`, { signal });
    if (results.length) onUpdate({ match: await get(path, { signal }), moves: results });
  }
}

async function readStream(path, version, onUpdate, leaving) {
  const silence = new AbortController();
  let timer = setTimeout(() => silence.abort(), SILENCE_MS);
  const signal = AbortSignal.any([leaving, silence.signal]);
  addEventListener("offline", () => silence.abort(), { signal });
  try {
    const response = await attempt("GET", path, { signal, headers: { "Last-Event-ID": version } });
    showConnection(!response && !leaving.aborted);
    const reader = response?.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; reader; ) {
      const { value, done } = await reader.read().catch(() => ({ done: true }));
      if (done) return;
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE_MS);
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop();
      for (const line of lines) if (line.startsWith("data: ")) onUpdate(JSON.parse(line.slice(6)));
    }
  } finally {
    clearTimeout(timer);
    silence.abort();
  }
}
