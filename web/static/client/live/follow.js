// Live updates of one match, through any number of dropped connections.
import { get, getAll, session } from "../api.js";
import { sleep } from "../dom.js";
import { asidesOf, isOver, ownSeats } from "../status.js";
import { connect, outlast, readEvents, STREAM_LAG_MS, WentBack } from "./events.js";
import { ownMatch, reopenStream, reread, track } from "./own-matches.js";
import { takeTurns } from "./shared-stream.js";

const JUST_READ_MS = 500;

/**
 * The entries after `last`, which is asked for too. The server may have gone back and reached its
 * version again by other moves, and then only its time differs.
 */
export async function entriesAfter(id, last, options) {
  const entries = await getAll(
    `matches/${id}/moves/?after=${last ? last.version - 1 : 0}`,
    options,
  );
  if (last && Date.parse(entries.shift()?.created_at) !== Date.parse(last.created_at))
    throw new WentBack();
  return entries;
}

/** `match`, with the entries that lead to it from `last`. */
export async function updateTo(match, last, signal) {
  const moves = await entriesAfter(match.id, last, { signal });
  return { match, moves: moves.filter((entry) => entry.version <= match.version) };
}

/**
 * Call `onUpdate` with each {match, moves} after `current()` and its `lastEntry()`, until `leaving`
 * aborts. They come by the match's stream. A player who lacks that hears of a change from their
 * own stream, and fetches the entries, but only after `answered()`, as the answer to their move may
 * bring them. `onAside` gets each copy of the match that may have a newer proposal or reaction than
 * the last of its version. `onProblem` hears if the match is gone, or the server has gone back.
 */
export function follow({ current, lastEntry, answered, onUpdate, onAside, onProblem }, leaving) {
  const { id } = current();
  const startedAt = Date.now();
  // It may be older than what the page has just read.
  const alreadyKnown = ownMatch(id);
  let stream = null;
  let lastTold = null;
  const isStreaming = () => Boolean(stream?.heardAt && !stream.signal.aborted);
  const isSeated = () => ownSeats(current()).length > 0;
  const isPlaying = () => isSeated() && current().status === "active";

  /** Whether the match's stream brings that version in good time. If not, it is opened again. */
  async function isPushed(version) {
    const awaited = isStreaming() && stream;
    if (awaited) await sleep(STREAM_LAG_MS);
    if (current().version >= version) return true;
    if (awaited) awaited.hangUp();
    return false;
  }

  async function catchUp(match, anew) {
    if (ownSeats(match).length && !isSeated()) stream?.hangUp();
    if (!anew && (await isPushed(match.version))) return;
    await answered();
    const isNews = () =>
      match.version > current().version ||
      (anew && JSON.stringify({ ...match, ...asidesOf(current()) }) !== JSON.stringify(current()));
    while (isNews() && !leaving.aborted) {
      const update = await updateTo(match, lastEntry(), leaving).catch(outlast);
      if (!update) continue;
      // If the log does not reach it, it is the stream's copy that the server has lost.
      const reached = update.moves.at(-1) ?? current();
      return reached.version < match.version ? reopenStream() : onUpdate(update, anew);
    }
  }

  /**
   * From the player's stream. Asides have no number, so only one stream can put them in order. That
   * is the match's, unless it has been silent since.
   */
  async function onTold(match, anew) {
    const toldAt = Date.now();
    lastTold = match;
    await catchUp(match, anew);
    const isOvertaken = match !== lastTold || (isStreaming() && stream.heardAt >= toldAt);
    if (!isOvertaken && match !== alreadyKnown) onAside(match);
  }

  /** The server has stored a move as that version, and has left it to the stream to say more. */
  async function awaitPush(version) {
    if (await isPushed(version)) return;
    // Whatever stopped one stream has probably stopped both.
    reopenStream();
    while (current().version < version && !leaving.aborted) {
      const match = await reread(id, leaving);
      if (!match) return;
      if (match.version < version) throw new WentBack();
      await catchUp(match, true);
    }
  }

  async function listen(signal, hangUp) {
    const opened = { signal, hangUp, heardAt: null };
    stream = opened;
    // The server may have gone back since the page read the log.
    if (Date.now() - startedAt > JUST_READ_MS) await entriesAfter(id, lastEntry(), { signal });
    if (isOver(current())) return awaitEntry(current(), onUpdate, signal);
    const onEvent = (_, update) => {
      opened.heardAt = Date.now();
      onUpdate(update);
      onAside(update.match);
    };
    return readEvents(`matches/${id}/stream/`, { after: current().version }, onEvent, signal);
  }

  async function streamWhile(isWanted, until) {
    try {
      for (; !current().rematch && !until.aborted && session(); await sleep(1000)) {
        // A browser has few connections, so a hidden tab gives this up, and catches up later.
        if (isWanted() && !document.hidden) await connect(listen, until);
      }
    } catch (problem) {
      onProblem(problem);
    }
  }

  track(id, (...told) => onTold(...told).catch(onProblem), onProblem, leaving);
  // The player's stream tells only of matches in which they have a seat.
  streamWhile(() => !isSeated(), leaving);
  // A player can do without the match's stream, so only one window spends a connection on it.
  if (navigator.locks) takeTurns("match stream", (turn) => streamWhile(isPlaying, turn), leaving);
  else {
    streamWhile(() => isPlaying() && document.hasFocus(), leaving);
    addEventListener("blur", () => isSeated() && stream?.hangUp(), { signal: leaving });
  }
  return { isStreaming, awaitPush };
}

/** The stream ends with the match, but a rematch may yet be asked for. */
async function awaitEntry({ id, version }, onUpdate, signal) {
  const { results } = await get(`matches/${id}/moves/?after=${version}&wait=30`, { signal });
  if (results.length) onUpdate({ match: await get(`matches/${id}/`, { signal }), moves: results });
}
