// The open conversation. Threads are shown in place, under their first message.

import { blocks } from "./blocks.js";
import { pickReaction } from "./dialogs.js";
import { byId, h, icon, redraw } from "./dom.js";
import { emoji } from "./emoji.js";
import { act, nameOf, session, setup, t, update } from "./session.js";
import { mrkdwn } from "./text.js";

const articles = new Map();
let shown = { place: null, contents: new Map() };

export function renderChat() {
  const log = byId("messages");
  log.hidden = session.place === "home";
  const messages = session.seen?.messages.filter(({ channel }) => channel === session.place) ?? [];
  const rootOf = (message) => message.thread_ts ?? message.ts;
  const ordered = messages.toSorted((a, b) => rootOf(a) - rootOf(b) || a.ts - b.ts);
  place(log, ordered.length ? ordered.map(article) : [h("p.empty", {}, t("nothing_here"))]);

  const contents = new Map(messages.map(({ ts, text, blocks: list }) => [ts, JSON.stringify([text, list])]));
  // The bot often answers a button by rewriting its message, which on a small screen may be out of sight.
  const newest =
    messages.findLast(({ ts }) => !shown.contents.has(ts)) ??
    messages.findLast(({ ts }) => shown.contents.get(ts) !== contents.get(ts));
  if (shown.place !== session.place) log.scrollTop = log.scrollHeight;
  else if (newest) articles.get(newest.ts).scrollIntoView({ block: "nearest" });
  shown = { place: session.place, contents };
}

/** Like replaceChildren, but an element that stays is not moved, so it keeps its focus and is not announced again. */
function place(container, elements) {
  for (const child of [...container.children]) if (!elements.includes(child)) child.remove();
  elements.forEach((element, index) => {
    if (container.children[index] !== element) container.insertBefore(element, container.children[index] ?? null);
  });
}

function article(message) {
  if (!articles.has(message.ts)) articles.set(message.ts, h("article", { "data-ts": message.ts, tabindex: -1 }));
  const element = articles.get(message.ts);
  element.classList.toggle("reply", Boolean(message.thread_ts) && message.thread_ts !== message.ts);
  element.classList.toggle("ephemeral", Boolean(message.only_for));
  element.classList.toggle("replied-to", message.ts === session.thread?.ts);
  redraw(element, [message, session.person.id, session.seen.today], () => [
    avatar(message.user),
    h("div.body", {}, byline(message), content(message), reactions(message)),
    !message.only_for && tools(message),
  ]);
  return element;
}

export function avatar(user) {
  if (user === setup.bot) return h("img.avatar", { src: "/static/icon.svg", alt: "" });
  return h("span.avatar", { "data-handle": setup.users[user]?.handle, "aria-hidden": "true" }, nameOf(user)[0]);
}

function byline(message) {
  const sent = new Date(message.ts * 1000);
  const dateStyle = sent < new Date(`${session.seen.today}T00:00`) ? "medium" : undefined;
  const time = sent.toLocaleString(setup.language, { dateStyle, timeStyle: "short" });
  return h(
    "header",
    {},
    h("strong", {}, nameOf(message.user)),
    message.bot_id && h("span.badge", {}, t("app")),
    h("time", {}, time),
    message.only_for && h("span.only-you", {}, t("only_you")),
  );
}

function content({ bot_id, blocks: list, text = "", channel, ts }) {
  // A person's blocks only repeat their text, and without the formatting that they typed.
  return bot_id && list ? blocks(list, { channel, ts }) : h("div.text", {}, mrkdwn(text));
}

function reactions({ reactions: list, channel, ts }) {
  const chip = ({ name, users, count }) => {
    const attributes = {
      "data-key": name,
      "aria-pressed": String(users.includes(session.person.id)),
      title: users.map(nameOf).join(", "),
      onclick: () => act({ do: "react", channel, ts, name }),
    };
    return h("button", attributes, `${emoji(name)} ${count}`);
  };
  return list && h("div.reactions", {}, list.map(chip));
}

function tools(message) {
  const { channel, ts } = message;
  const tool = (name, label, onclick) =>
    h("button", { title: label, "aria-label": label, "data-key": label, onclick }, icon(name));
  const react = async () => {
    const name = await pickReaction();
    if (name) await act({ do: "react", channel, ts, name });
  };
  const reply = () => {
    update({ thread: session.seen.messages.find((other) => other.ts === (message.thread_ts ?? ts)) ?? message });
    byId("draft").focus();
  };
  const shortcut = ({ name, callback_id }) =>
    tool("shortcut", name, () => act({ do: "shortcut", channel, ts, name: callback_id }));
  return h("div.tools", {}, tool("react", t("react"), react), tool("reply", t("reply"), reply), setup.shortcuts.map(shortcut));
}
