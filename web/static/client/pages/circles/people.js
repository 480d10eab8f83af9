// Who is in a circle, inviting more, and all that a keeper or a member can change.
import { get, getAll, post, request } from "../../api.js";
import {
  askFirst,
  button,
  counted,
  dialog,
  field,
  fill,
  form,
  go,
  h,
  input,
  leaveNote,
  livePart,
  showProblem,
} from "../../dom.js";
import { codeAndLink, copyButton, linkField } from "../../links.js";
import { poll } from "../../live/polling.js";
import { roster } from "./roster.js";

const MOST_LISTED = 20;

export const circleNameInput = (value) => input("name", "text", "off", { maxlength: 60, value });
export const memberNameInput = (value, name = "name") =>
  input(name, "text", "off", { maxlength: 24, value: value?.slice(0, 24) });

// The address at which this player reaches the club is known to work.
const joinLink = (code) => `${location.origin}/#/join/${code}`;
export const ownIn = ({ members, my_member }) => members.find(({ id }) => id === my_member);
const submit = (label, look) => h("button", { class: look }, label);

export function peoplePanels(circle, heading, signal) {
  const path = `circles/${circle.id}/`;
  const pathOf = ({ id }) => `${path}members/${id}/`;
  const count = h("h2");
  const said = h("p", { class: "said", role: "status" });
  const list = roster({ row, most: MOST_LISTED });
  const invitation = livePart(drawInvitation, { class: "panel" });
  const keeping = livePart(drawKeeping, { class: "panel" });
  let drawn;

  function show(latest) {
    if (drawn === JSON.stringify(latest)) return;
    [circle, drawn] = [latest, JSON.stringify(latest)];
    const { name, members, invite_code } = circle;
    fill(heading, name);
    fill(count, counted(members.length, "member"));
    list.show(members);
    invitation.show(invite_code, ownIn(circle).is_keeper);
    keeping.show(ownIn(circle).is_keeper);
  }

  // People scan the code while this page is open. A large circle is too much to fetch so often.
  const lookNow = poll(
    {
      look: async () => show(await get(path, { signal })),
      mayChange: () => circle.members.length <= MOST_LISTED,
      onGone: showProblem,
    },
    signal,
  );

  function row(member) {
    const { id, name, player, is_keeper } = member;
    const isOwn = id === circle.my_member;
    const account = player ? (player.is_guest ? "a guest" : player.username) : "no account";
    const about = [isOwn && "you", is_keeper && "keeper", account].filter(Boolean).join(", ");
    return h(
      "li",
      {},
      h("span", {}, h("bdi", {}, name), h("small", {}, about)),
      (isOwn || ownIn(circle).is_keeper) &&
        button("Change", () => openMember(member), {
          "aria-label": `Change ${name}`,
          "data-key": id,
        }),
    );
  }

  /** A dialog with a form, which shows its own faults, as the page's line would be behind it. */
  function ask(title, action, ...children) {
    async function finish(values) {
      await action(values);
      await lookNow();
      box.close();
    }
    const box = dialog(title, form(finish, children));
    return box;
  }

  function openMember(member) {
    const { name, player, is_keeper } = member;
    const isOwn = member.id === circle.my_member;
    const keeps = ownIn(circle).is_keeper;
    const change = (body) => request("PATCH", pathOf(member), { body });
    const then = (label, next) =>
      button(label, () => {
        box.close();
        return next();
      });
    const appoint = () =>
      ask(
        is_keeper ? `Stop ${name} being a keeper?` : `Make ${name} a keeper?`,
        () => change({ is_keeper: !is_keeper }),
        h("p", {}, "A keeper can rename or remove anyone, you too, and can delete the circle."),
        submit(is_keeper ? "Yes, no longer a keeper" : "Yes, make a keeper", "primary"),
      );
    const nameField = field("Name in the circle", memberNameInput(name));
    const box = ask(name, change, nameField, submit("Rename", "primary"));
    box.append(
      h(
        "div",
        { class: "actions apart" },
        keeps && player && then(is_keeper ? "No longer a keeper" : "Make a keeper", appoint),
        keeps &&
          !isOwn &&
          player?.is_guest !== false &&
          then("Hand to an account", () => handOver(member)),
        isOwn ? then("Leave the circle", leave) : then("Remove", () => remove(member)),
      ),
    );
  }

  async function handOver(member) {
    const link = joinLink((await post(`${pathOf(member)}link/`)).code);
    dialog(
      `Hand ${member.name} to an account`,
      h(
        "p",
        {},
        `Whoever opens this link becomes ${member.name}, with all their results, so send it to `,
        "nobody else. It works once, within 7 days.",
      ),
      linkField(link, `Link for ${member.name}`),
      h("div", { class: "actions" }, copyButton(link)),
    );
  }

  const takeOut = (member, { erase }) =>
    request("DELETE", pathOf(member) + (erase ? "?erase=true" : ""), { once: true });
  const eraseField = (whose) =>
    field(
      `Also erase ${whose} name`,
      h("input", { type: "checkbox", name: "erase" }),
      "From every match and table, for good.",
    );

  function remove(member) {
    const wayBack = member.player
      ? "The circle gets a new code, so they cannot come back unless it is sent to them."
      : "Adding the same name brings them back, unless you erase it.";
    ask(
      `Remove ${member.name}?`,
      (values) => takeOut(member, values),
      h("p", {}, "Their results stay in the record. ", wayBack),
      eraseField("their"),
      submit("Yes, remove", "danger"),
    );
  }

  function goAway(note) {
    leaveNote(note);
    go("circles");
  }

  function leave() {
    const own = ownIn(circle);
    const isLast = !circle.members.some((each) => each.is_keeper && each !== own);
    if (!circle.members.some((each) => each.player && each !== own))
      throw new Error("Nobody else could keep this circle. Delete it, or invite someone first.");
    dialog(
      `Leave ${circle.name}?`,
      form(
        (values) => takeOut(own, values).then(() => goAway(`You have left ${circle.name}.`)),
        h("p", {}, "Your results stay in its record, which you will no longer see."),
        isLast &&
          h(
            "p",
            {},
            h("b", {}, "You are its only keeper. "),
            "The account that has been in it longest takes over, a guest only if need be.",
          ),
        eraseField("your"),
        submit("Yes, leave", "danger"),
      ),
    );
  }

  async function add({ name }) {
    fill(said);
    const member = await post(`${path}members/`, { name }, { once: true });
    adding.reset();
    await lookNow();
    fill(said, `${member.name} is added.`);
  }
  const adding = form(
    add,
    field("Add someone", memberNameInput(), "With no account, such as a child."),
    submit("Add"),
  );

  function drawInvitation(code, keeps) {
    const renew = () =>
      askFirst(
        "Renew the code?",
        "The old code, and every link and QR code so far, stop working. Those who have joined stay.",
        "Yes, renew",
        () => post(`${path}code/`).then(lookNow),
      );
    return [
      h("h2", {}, "Invite people"),
      codeAndLink(code, joinLink(code)),
      h(
        "div",
        { class: "actions" },
        copyButton(joinLink(code)),
        keeps && button("Renew the code", renew, { "data-key": "renew" }),
      ),
      qrCode(`${path}qr/`, signal),
    ];
  }

  async function showLeavers() {
    const gone = (await getAll(`${path}standings/`, { signal })).filter((each) => each.has_left);
    const leaver = ({ member, name }) => {
      const erase = () => {
        box.close();
        ask(
          `Erase the name ${name}?`,
          () => takeOut({ id: member }, { erase: true }),
          h("p", {}, "It goes from every match and table, for good. The results stay."),
          submit("Yes, erase", "danger"),
        );
      };
      const label = { "aria-label": `Erase ${name}` };
      return h("li", {}, h("bdi", {}, name), button("Erase", erase, label));
    };
    const box = dialog(
      "People who have left",
      gone.length
        ? h("ul", { class: "roster" }, gone.map(leaver))
        : h("p", {}, "Nobody in the record has left."),
    );
  }

  function drawKeeping(keeps) {
    const rename = () =>
      ask(
        "Rename the circle",
        (body) => request("PATCH", path, { body }),
        field("The circle's name", circleNameInput(circle.name)),
        submit("Rename", "primary"),
      );
    const destroy = () =>
      askFirst(
        `Delete ${circle.name}?`,
        "Its record and its members' names go for good, for everyone. Each match stays in the " +
          "History of the accounts that played it.",
        "Yes, delete the circle",
        () =>
          request("DELETE", path, { once: true }).then(() => goAway(`${circle.name} is deleted.`)),
      );
    const tool = (label, action) => button(label, action, { "data-key": action.name });
    return [
      h("h2", {}, "The circle"),
      h(
        "div",
        { class: "actions" },
        keeps && [tool("Rename the circle", rename), tool("People who have left", showLeavers)],
        tool("Leave the circle", leave),
        keeps && tool("Delete the circle", destroy),
      ),
    ];
  }

  show(circle);
  return h(
    "div",
    { class: "tiles people" },
    h("section", { class: "panel" }, count, list.element, adding, said),
    invitation.element,
    keeping.element,
  );
}

function qrCode(path, signal) {
  const frame = h("div", { class: "qr", role: "img", "aria-label": "The link as a QR code" });
  async function load() {
    const { svg } = await get(path, { signal });
    fill(frame, new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }
  load().catch(showProblem);
  return frame;
}
