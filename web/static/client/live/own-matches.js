// The player's own matches as their stream last told of them, for every part of the page.
import { get, session } from "../api.js";
import { sleep } from "../dom.js";
import { isOver, needOf } from "../status.js";
import { outlast, STREAM_LAG_MS } from "./events.js";
import { shareStream } from "./shared-stream.js";

const known = new Map();
const heardAt = new Map();
const changes = new EventTarget();
let following = null;

/** Follow whoever is signed in now. A visitor with no session is not made a guest. */
export function followPlayer() {
  const { token, player } = session() ?? {};
  if (token === following?.token) return;
  following?.leaving.abort();
  following = token ? { token, leaving: new AbortController(), loaded: false } : null;
  known.clear();
  heardAt.clear();
  if (token) {
    const { signal } = following.leaving;
    following.reopen = shareStream(player.id, receive, signal);
    const check = () => {
      if (!document.hidden && session()?.token === token)
        compareWithInbox(signal).catch(console.warn);
    };
    document.addEventListener("visibilitychange", check, { signal });
  }
  tell({});
}

/** A new connection says how every match stands, whatever the last one said. */
export const reopenStream = () => following?.reopen();

/** A phone that wakes may hold a dead connection, which it would take a heartbeat to notice. */
async function compareWithInbox(signal) {
  const askedAt = Date.now();
  const { results, next } = await get("inbox/", { signal });
  await sleep(STREAM_LAG_MS);
  const theirs = new Map(results.map(({ match, needs, deadline }) => [match, needs + deadline]));
  const ours = new Map(needs().map((match) => [match.id, needOf(match) + match.deadline]));
  const differs = (id) => theirs.get(id) !== ours.get(id) && (heardAt.get(id) ?? 0) < askedAt;
  if ([...theirs.keys(), ...(next ? [] : ours.keys())].some(differs)) reopenStream();
}

export const isLoaded = () => !following || following.loaded;
export const ownMatch = (id) => known.get(id);
export const playedBefore = (rematch) =>
  [...known.values()].find((old) => old.rematch === rematch.id);

/** Those that the player has not left: soonest deadline first, and then the newest. */
export function underWay() {
  const due = ({ deadline }) => (deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER);
  return [...known.values()]
    .filter((match) => !isOver(match) && match.my_seats.length > 0)
    .sort((a, b) => due(a) - due(b) || Date.parse(b.created_at) - Date.parse(a.created_at));
}

/** Those that go on without the player, who has resigned or run out of time. */
export const leftBehind = () =>
  [...known.values()].filter((match) => match.status === "active" && !match.my_seats.length);

export const needs = () => underWay().filter(needOf);

/**
 * `listener` gets {match, before} when one changes after the first load, and else {}. After a
 * proposal or a reaction, the two have the same version.
 */
export function onChange(listener, signal) {
  changes.addEventListener("change", ({ detail }) => listener(detail), { signal });
}

/**
 * Call `onMatch` with each change to one match, and `onGone` if it may no longer be seen. A second
 * argument of true says that it was read `anew`, so the server may have gone back since the last.
 */
export function track(id, onMatch, onGone, signal) {
  const fetchIt = () => reread(id, signal).then((match) => match && onMatch(match, true), onGone);
  onChange(({ match, anew, connected, gone }) => {
    if (match?.id === id && !anew) onMatch(match);
    else if (gone === id) fetchIt();
    // A new connection says nothing of a match that is over, though it may have changed.
    else if (connected?.has(id)) onMatch(known.get(id), true);
    else if (connected) fetchIt();
  }, signal);
  if (known.has(id) && !isOver(known.get(id))) onMatch(known.get(id));
  // It may have ended after the caller read it, and before the stream connected.
  else if (isLoaded()) fetchIt();
}

export async function reread(id, signal) {
  while (!signal.aborted && session()) {
    const match = await get(`matches/${id}/`, { signal }).catch(outlast);
    if (match) return match;
  }
}

function tell(detail) {
  changes.dispatchEvent(new CustomEvent("change", { detail }));
}

function receive({ all, openedAt, match, gone }) {
  if (match) return keep(match);
  if (gone) {
    known.delete(gone);
    return tell({ gone });
  }
  const connected = new Set(all.map(({ id }) => id));
  for (const [id, each] of known) if (!isOver(each) && !connected.has(id)) known.delete(id);
  for (const each of all) keep(each, openedAt);
  following.loaded = true;
  tell({ connected });
}

/** A connection that was opened after a copy was heard outranks it, whatever their versions. */
function keep(match, openedAt = 0) {
  const before = known.get(match.id);
  if (before?.version > match.version && openedAt <= heardAt.get(match.id)) return;
  known.set(match.id, match);
  heardAt.set(match.id, Date.now());
  const anew = openedAt > 0;
  if (following.loaded && !(anew && before?.version === match.version))
    tell({ match, before, anew });
}
