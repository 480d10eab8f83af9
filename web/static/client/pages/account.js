import { post, request, session, setSession } from "../api.js";
import { button, field, form, go, h, showProblem } from "../dom.js";
import { blocksPanel } from "./conduct.js";
import { noticesPanel } from "./notices.js";

const input = (name, type, autocomplete, required = true) =>
  h("input", { name, type, autocomplete, required });

async function signUp(body) {
  const guest = session();
  if (!guest) return setSession(await post("players/", body, { open: true, once: true }));
  const { email, ...player } = await request("PATCH", "players/me/", { body, once: true });
  setSession({ ...guest, player });
}

async function signIn(body) {
  setSession(await post("tokens/", body, { open: true }));
}

async function signOut() {
  await request("DELETE", "tokens/current/");
  setSession(null);
  go("");
}

export async function accountPage(_, signal) {
  // Signing in and out must stay possible, even with a token that has been revoked.
  const notices = session() && (await noticesPanel(signal).catch(showProblem));
  const blocks = session() && (await blocksPanel(signal).catch(showProblem));
  const player = session()?.player;
  if (player && !player.is_guest) {
    return [h("h1", {}, player.username), notices, blocks, h("p", {}, button("Sign out", signOut))];
  }
  const thenHome = (action) => (body) => action(body).then(() => go(""));
  return [
    h("h1", {}, "Your account"),
    h(
      "div",
      { class: "tiles" },
      h(
        "section",
        { class: "panel" },
        h("h2", {}, "Sign up"),
        h(
          "p",
          {},
          player
            ? `You keep the matches that you played as ${player.username}.`
            : "To play rated matches, on any device.",
        ),
        form(
          thenHome(signUp),
          field("Username", input("username", "text", "username")),
          field(
            "Password",
            input("password", "password", "new-password"),
            "At least 8 characters.",
          ),
          field("Email", input("email", "email", "email", false), "Optional. Nobody else sees it."),
          h("button", { class: "primary" }, "Sign up"),
        ),
      ),
      h(
        "section",
        { class: "panel" },
        h("h2", {}, "Sign in"),
        player && h("p", {}, "Your matches as a guest will be left behind."),
        form(
          thenHome(signIn),
          field("Username", input("username", "text", "username")),
          field("Password", input("password", "password", "current-password")),
          h("button", { class: "primary" }, "Sign in"),
        ),
        h("p", {}, h("a", { href: "#/reset" }, "Forgotten your password?")),
      ),
    ),
    notices,
    blocks,
  ];
}
