// Shows the page that the address names, so that a reload or a link comes back to the same place.
import { session, showConnection } from "./api.js";
import { fill, h, showProblem } from "./dom.js";
import { accountPage } from "./pages/account.js";
import { homePage, invitePage } from "./pages/home.js";
import { historyPage, lobbyPage } from "./pages/lists.js";
import { matchPage } from "./pages/match.js";
import { newMatchPage } from "./pages/new.js";
import { replayPage } from "./pages/replay.js";
import { resetPage } from "./pages/reset.js";
import { leaderboardPage, statisticsPage } from "./pages/statistics.js";

const PAGES = new Map(
  Object.entries({
    account: accountPage,
    history: historyPage,
    invite: invitePage,
    leaderboard: leaderboardPage,
    lobby: lobbyPage,
    match: matchPage,
    new: newMatchPage,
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
  const [, name, argument = ""] = location.hash.split("/");
  showProblem(null);
  showConnection(false);
  fill(main, h("p", { class: "loading" }, "Loading…"));
  let contents;
  try {
    contents = await (PAGES.get(name) ?? homePage)(argument, signal);
  } catch (error) {
    showProblem(error);
    contents = h("p", {}, h("a", { href: "#/" }, "Back to the games"));
  }
  if (signal.aborted) return;
  fill(main, contents).focus({ preventScroll: true });
  scrollTo(0, 0);
  document.title = [main.querySelector("h1")?.textContent, "Card Club"].filter(Boolean).join(" · ");
}

function showAccount() {
  const player = session()?.player;
  document.getElementById("account").textContent =
    player && !player.is_guest ? player.username : "Sign in";
}

addEventListener("hashchange", showPage);
addEventListener("session", showAccount);
showAccount();
showPage();
