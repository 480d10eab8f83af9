// The forms for signing up and in. Each leads back to where the player was.
import { get, post, request, session, setSession } from "../api.js";
import { field, form, h, input } from "../dom.js";

let answerWasLost = false;

export function keepAccount({ email, ...player }) {
  setSession({ ...session(), player });
}

const signIn = async ({ username, password }) =>
  setSession(await post("tokens/", { username, password }, { open: true }));

async function signUp(body) {
  try {
    if (session()) keepAccount(await request("PATCH", "players/me/", { body, once: true }));
    else setSession(await post("players/", body, { open: true, once: true }));
  } catch (problem) {
    answerWasLost ||= !problem.status;
    if (!(await hasWorked(body))) throw problem;
  }
}

/** Whether this or an earlier try made the account, though no answer said so. */
async function hasWorked(body) {
  try {
    if (session()) keepAccount(await get("players/me/"));
    else if (answerWasLost) await signIn(body);
  } catch {
    return false;
  }
  return session()?.player.is_guest === false;
}

export function signingIn(guest) {
  const origin = sessionStorage.getItem("came from") ?? "#/";
  // A guest's matches stay behind when they sign in as someone else.
  const afterSignIn = guest && /^#\/(match|replay)\//.test(origin) ? "#/" : origin;
  const leadingTo = (address, action) => async (body) => {
    await action(body);
    location.hash = address;
  };
  return h(
    "div",
    { class: "tiles" },
    h(
      "section",
      { class: "panel" },
      h("h2", {}, "Sign up"),
      h(
        "p",
        {},
        guest
          ? `You keep the matches that you played as ${guest.username}. Until then only this browser remembers you, and it may forget after a week away.`
          : "To play rated matches, on any device.",
      ),
      form(
        leadingTo(origin, signUp),
        field("Username", input("username", "text", "username")),
        field("Password", input("password", "password", "new-password"), "At least 8 characters."),
        field(
          "Email",
          input("email", "email", "email", { required: false }),
          "Optional, but a reset needs one. Nobody else sees it.",
        ),
        h("button", { class: "primary" }, "Sign up"),
      ),
    ),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, "Sign in"),
      guest && h("p", {}, "Your matches as a guest will be left behind."),
      form(
        leadingTo(afterSignIn, signIn),
        field("Username", input("username", "text", "username")),
        field("Password", input("password", "password", "current-password")),
        h("button", { class: "primary" }, "Sign in"),
      ),
      h("a", { class: "link", href: "#/reset" }, "Forgotten your password?"),
    ),
  );
}
