// Who the person is, where they are, and the things that they might try.

import { avatar } from "./chat.js";
import { byId, h, icon, redraw } from "./dom.js";
import { emoji } from "./emoji.js";
import { act, goTo, nameOf, session, setup, t } from "./session.js";

const lastRead = new Map();
const tried = new Set();

function places() {
  const channels = setup.channels.map(({ id, name, role, private: isPrivate }) => {
    return { id, name, title: `#${name}`, about: t(`about_${role}`), icon: isPrivate ? "private" : "channel" };
  });
  const dm = { id: session.person.dm, name: nameOf(setup.bot), about: t("about_dm"), icon: "reply" };
  const home = { id: "home", name: t("home"), about: t("about_home"), icon: "home" };
  return [...channels, dm, ...(setup.homeTab ? [home] : [])].map((place) => ({ title: place.name, ...place }));
}

export const currentPlace = () => places().find(({ id }) => id === session.place);

export function renderNavigation() {
  redraw(byId("people"), session.person.id, () => setup.people.map(personButton));
  const listed = places().map((place) => ({ ...place, unread: isUnread(place.id) }));
  redraw(byId("places"), [listed, session.place], () => listed.map(placeButton));
  redraw(byId("suggestions"), [...tried], () => setup.suggestions.map(suggestionButton));
}

function isUnread(channel) {
  const key = `${session.person.id} ${channel}`;
  const latest = session.seen?.messages.findLast((message) => message.channel === channel)?.ts;
  if (latest && channel === session.place) lastRead.set(key, latest);
  return Number(latest) > Number(lastRead.get(key) ?? 0);
}

function personButton(person) {
  const onclick = () => goTo(session.place === session.person.dm ? person.dm : session.place, person);
  return h(
    "button",
    { "data-key": person.id, "aria-pressed": String(person === session.person), onclick },
    avatar(person.id),
    nameOf(person.id).split(" ")[0],
    h("small", {}, t(`role_${person.role}`)),
  );
}

function placeButton(place) {
  return h(
    "button",
    { "data-key": place.id, "aria-current": place.id === session.place && "page", onclick: () => goTo(place.id) },
    icon(place.icon),
    place.name,
    place.unread && h("span.dot", { role: "img", "aria-label": t("unread") }),
  );
}

function suggestionButton({ title, action }, index) {
  const onclick = () => {
    tried.add(index);
    goTo(action.channel, setup.people.find(({ id }) => id === action.user));
    act(action);
  };
  const words = action.text ?? `${emoji(action.name)} ${t(`reaction_${action.name}`)}`;
  return h(
    tried.has(index) ? "button.tried" : "button",
    { "data-key": title, title: words, onclick },
    h("span.step", { "aria-hidden": "true" }, tried.has(index) ? "✓" : String(index + 1)),
    h("strong", {}, title),
    h("small", {}, words),
  );
}
