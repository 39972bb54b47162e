// Who the person is, where they are, and the things that they might try.

import { avatar } from "./chat.js";
import { showTranscript } from "./dialogs.js";
import { byId, h, icon, redraw } from "./dom.js";
import { emoji } from "./emoji.js";
import { act, goTo, isAgent, nameOf, session, setup, t, update } from "./session.js";

const lastRead = new Map();
// Keys of steps and suggestions. The sandbox says which were tried, however they were done.
const tried = new Set();
const busy = new Set();
const progress = () => [[...tried], [...busy]];
const story = setup.story.map((step, index) => ({ ...step, number: index + 1 }));
let revealed = { next: story[0], pane: session.pane };

function places() {
  const joined = setup.channels.filter(({ id }) => session.person.channels.includes(id));
  const channels = joined.map(({ id, name, role, private: isPrivate }) => {
    return { id, name, title: `#${name}`, about: t(`about_${role}`), icon: isPrivate ? "private" : "channel" };
  });
  if (isAgent()) return channels;
  const dm = { id: session.person.dm, name: nameOf(setup.bot), about: t("about_dm"), icon: "reply" };
  const home = { id: "home", name: t("home"), about: t("about_home"), icon: "home" };
  return [...channels, dm, ...(setup.homeTab ? [home] : [])].map((place) => ({ title: place.name, ...place }));
}

export const currentPlace = () => places().find(({ id }) => id === session.place);

export function renderNavigation() {
  for (const key of session.seen?.tried ?? []) tried.add(key);
  redraw(byId("people"), session.person.id, () => setup.people.map(personButton));
  const listed = places().map((place) => ({ ...place, unread: isUnread(place.id) }));
  redraw(byId("places"), [listed, session.place], () => listed.map(placeButton));
  byId("show-menu").classList.toggle("news", listed.some(({ unread }) => unread));
  renderStory();
  redraw(byId("suggestions"), progress(), () => setup.suggestions.map((each) => suggestionButton(each)));
}

function renderStory() {
  const next = story[story.findLastIndex(({ key }) => tried.has(key)) + 1];
  redraw(byId("story"), progress(), () => story.map((step) => suggestionButton(step, step === next)));
  // Only when the story moves on or the strip comes back, so that a person can scroll to another step.
  if (session.pane !== "menu" && (next !== revealed.next || revealed.pane === "menu")) {
    const button = byId("story").querySelector("[aria-current]") ?? byId("story").lastChild;
    button.scrollIntoView({ block: "nearest", inline: "start" });
  }
  revealed = { next, pane: session.pane };
}

function isUnread(channel) {
  const key = `${session.person.id} ${channel}`;
  const latest = session.seen?.messages.findLast((message) => message.channel === channel)?.ts;
  if (latest && channel === session.place) lastRead.set(key, latest);
  return Number(latest) > Number(lastRead.get(key) ?? 0);
}

function personButton(person) {
  const onclick = () => {
    const { place, thread } = session;
    goTo(place === session.person.dm ? person.dm : place, person);
    if (session.place === place) update({ thread }); // so that one can answer the agent, and then answer as it
  };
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

/** Only the story's steps have a number, since only their order matters. */
function suggestionButton({ key, number, title, about, action }, isNext = false) {
  const words = about ?? action.text ?? `${emoji(action.name)} ${t(`reaction_${action.name}`)}`;
  const state = busy.has(key) ? "busy" : tried.has(key) && "tried";
  const onclick = () => state !== "busy" && attempt(key, action);
  return h(
    state === "tried" ? "button.tried" : "button",
    { "data-key": key, title: words, "aria-current": isNext && "step", "aria-busy": state === "busy" && "true", onclick },
    h("span.step", { "aria-hidden": "true" }, state === "tried" ? "✓" : String(number ?? "›")),
    h("strong", {}, title),
    number && h("small", {}, words),
  );
}

async function attempt(key, action) {
  busy.add(key);
  goTo(action.channel, setup.people.find(({ id }) => id === action.user));
  const result = await act(action);
  busy.delete(key);
  if (result) tried.add(key);
  renderNavigation();
  if (result?.printed) showTranscript(result);
  if (result && action.channel === "home") goTo("home"); // the bot draws the tab when it is opened
}
