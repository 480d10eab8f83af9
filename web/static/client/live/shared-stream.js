// One player stream for all of a browser's tabs, since HTTP/1.1 allows it only six connections.
import { session } from "../api.js";
import { showProblem, sleep } from "../dom.js";
import { connect, readEvents } from "./events.js";

const RECONNECT_MS = 1000;
// A player counts as there for 30 seconds after a request.
const GLANCE_MS = 20_000;

/**
 * Call `onNews` with {all, openedAt}, the matches under way at each connection, and then with each
 * {match} that changes or the id of one that is {gone}, until `leaving` aborts. Gives a function
 * that has the connection made anew, whichever tab holds it.
 */
export function shareStream(playerId, onNews, leaving) {
  const name = `stream of ${playerId}`;
  const tabs = new BroadcastChannel(name);
  let hangUp = null;
  tabs.onmessage = ({ data }) => (data.reopen ? hangUp?.() : onNews(data));
  leaving.addEventListener("abort", () => tabs.close());
  const announce = (news) => {
    onNews(news);
    tabs.postMessage(news);
  };
  // Another tab may have signed out, and a request would then admit a new guest.
  const wanted = (signal) => !signal.aborted && session()?.player.id === playerId;

  function listen(signal, close, onReady) {
    hangUp = close;
    return read(announce, signal, onReady);
  }

  async function hold(signal) {
    for (; wanted(signal); await sleep(RECONNECT_MS))
      await connect(listen, signal, { evenIfHidden: true });
  }

  /** With no locks to agree by, a hidden tab holds no connection, and only glances. */
  async function holdWhileVisible() {
    for (let glanced = 0; wanted(leaving); await sleep(RECONNECT_MS)) {
      if (document.hidden && Date.now() - glanced < GLANCE_MS) continue;
      glanced = Date.now();
      await connect(
        (open, close) => listen(open, close, () => document.hidden && close()),
        leaving,
      );
    }
  }

  if (navigator.locks) takeTurns(name, hold, leaving);
  else holdWhileVisible().catch(showProblem);
  return () => {
    hangUp?.();
    tabs.postMessage({ reopen: true });
  };
}

function read(announce, signal, onReady) {
  const openedAt = Date.now();
  let all = [];
  const onEvent = (name, { match, id }) => {
    if (name === "ready") {
      announce({ all, openedAt });
      all = null;
      onReady?.();
    } else if (name === "gone") announce({ gone: id });
    else if (match && all) all.push(match);
    else if (match) announce({ match });
  };
  return readEvents("players/me/stream/", {}, onEvent, signal);
}

/** Run `hold` in one tab at a time: the one last looked at, as a phone freezes the others. */
export function takeTurns(name, hold, leaving) {
  let claim = null;
  let holding = false;

  async function ask(steal) {
    claim?.abort();
    claim = new AbortController();
    const { signal } = claim;
    holding = steal;
    try {
      await navigator.locks.request(name, steal ? { steal } : { signal }, () => {
        holding = true;
        return hold(signal).catch(showProblem);
      });
    } catch (error) {
      const stolen = error.name === "AbortError" && !signal.aborted;
      if (stolen) ask(false);
      else if (!signal.aborted) hold(signal).catch(showProblem);
    }
  }

  const takeOver = () => document.hidden || holding || ask(true);
  document.addEventListener("visibilitychange", takeOver, { signal: leaving });
  addEventListener("focus", takeOver, { signal: leaving });
  leaving.addEventListener("abort", () => claim.abort());
  // A new tab always takes over, as a new connection is what tells it how things stand.
  ask(true);
}
