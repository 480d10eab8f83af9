// Live updates of one match, through any number of dropped connections.
import { get, getAll, session } from "../api.js";
import { showProblem, sleep } from "../dom.js";
import { isOver, ownSeats } from "../status.js";
import { connect, outlast, readEvents } from "./events.js";
import { track } from "./own-matches.js";

/** `match`, with the entries that lead to it from an earlier version. */
export async function updateTo(match, after, signal) {
  const moves = await getAll(`matches/${match.id}/moves/?after=${after}`, { signal });
  return { match, moves: moves.filter((entry) => entry.version <= match.version) };
}

/**
 * Call `onUpdate` with each {match, moves} after `current()`, until `leaving` aborts. Entries are
 * fetched only after `answered()`, as the answer to the player's own move brings them.
 */
export function follow({ current, answered, onUpdate, onGone }, leaving) {
  let stopWatching = null;

  async function catchUp(match) {
    if (ownSeats(match).length) stopWatching?.();
    await answered();
    while (match.version > current().version && !leaving.aborted)
      await updateTo(match, current().version, leaving).then(onUpdate, outlast);
  }

  /** The player's stream tells only of matches in which they have a seat. */
  async function watchWhileUnseated() {
    const watch = (signal, hangUp) => {
      stopWatching = hangUp;
      return (isOver(current()) ? awaitEntry : readStream)(current(), onUpdate, signal);
    };
    for (; !current().rematch && !leaving.aborted && session(); await sleep(1000)) {
      // A browser has only a few connections, so a hidden tab gives this up, and catches up later.
      if (!ownSeats(current()).length && !document.hidden) await connect(watch, leaving);
    }
  }

  track(current().id, (match) => catchUp(match).catch(showProblem), onGone, leaving);
  watchWhileUnseated().catch(onGone);
}

/** The stream ends with the match, but a rematch may yet be asked for. */
async function awaitEntry({ id, version }, onUpdate, signal) {
  const { results } = await get(`matches/${id}/moves/?after=${version}&wait=30`, { signal });
  if (results.length) onUpdate({ match: await get(`matches/${id}/`, { signal }), moves: results });
}

function readStream({ id, version }, onUpdate, signal) {
  return readEvents(`matches/${id}/stream/?after=${version}`, (_, data) => onUpdate(data), signal);
}
