// Shows the page that the address names, so that a reload or a link comes back to the same place.
import { showAlerts } from "./alerts.js";
import { showConnection } from "./api.js";
import { fill, h, showProblem } from "./dom.js";
import { showHeader } from "./header.js";
import { followPlayer, onChange } from "./live/own-matches.js";
import { accountPage } from "./pages/account.js";
import { challengePage, playersPage } from "./pages/challenge.js";
import { homePage, invitePage } from "./pages/home.js";
import { historyPage, lobbyPage } from "./pages/lists.js";
import { matchPage } from "./pages/match.js";
import { newMatchPage } from "./pages/new.js";
import { confirmPage } from "./pages/notices.js";
import { replayPage } from "./pages/replay.js";
import { resetPage } from "./pages/reset.js";
import { leaderboardPage, statisticsPage } from "./pages/statistics.js";
import { resumePush } from "./push.js";

const PAGES = new Map(
  Object.entries({
    account: accountPage,
    challenge: challengePage,
    confirm: confirmPage,
    history: historyPage,
    invite: invitePage,
    leaderboard: leaderboardPage,
    lobby: lobbyPage,
    match: matchPage,
    new: newMatchPage,
    players: playersPage,
    replay: replayPage,
    reset: resetPage,
    statistics: statisticsPage,
  }),
);

const main = document.querySelector("main");
let visit = null;

async function showPage() {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, name, argument = "", detail] = location.hash.split("/");
  showProblem(null);
  showConnection(false);
  fill(main, h("p", { class: "loading" }, "Loading…"));
  showSession();
  showAlerts();
  let contents;
  try {
    contents = await (PAGES.get(name) ?? homePage)(argument, signal, detail);
  } catch (error) {
    showProblem(error);
    contents = h("p", {}, h("a", { href: "#/" }, "Back to the games"));
  }
  if (signal.aborted) return;
  fill(main, contents).focus({ preventScroll: true });
  scrollTo(0, 0);
  showHeader();
}

function showSession() {
  followPlayer();
  showHeader();
}

addEventListener("hashchange", showPage);
addEventListener("session", showSession);
// Another tab has signed in or out.
addEventListener("storage", showSession);
onChange(showHeader);
onChange(showAlerts);
showPage();
// Nobody asked for this, so its failure is not shown. The next visit tries again.
resumePush().catch(console.warn);
