// The box in which a person types, with completions for commands and mentions.

import { byId, h } from "./dom.js";
import { act, isAgent, nameOf, session, setup, t, update } from "./session.js";

const draft = byId("draft");
const completions = byId("completions");

export function connectComposer() {
  byId("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  byId("stop-replying").addEventListener("click", leaveThread);
  draft.addEventListener("input", offerCompletions);
  draft.addEventListener("keydown", (event) => {
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Enter") send();
    else if (event.key === "Tab" && !completions.hidden) completions.firstChild.click();
    else if (event.key === "Escape" && !completions.hidden) completions.hidden = true;
    else if (event.key === "Escape") leaveThread();
    else return;
    event.preventDefault();
  });
}

export function renderComposer(placeName) {
  byId("composer").hidden = session.place === "home";
  byId("replying").hidden = !session.thread;
  byId("replying-to").textContent = session.thread ? t("replying", { name: nameOf(session.thread.user) }) : "";
  const usual = session.thread ? t("reply") : t("message_to", { name: placeName });
  draft.placeholder = draft.ariaLabel = isAgent() ? t("write_as", { name: nameOf(session.person.id) }) : usual;
  byId("composer-hint").textContent = isAgent() ? t("agent_hint") : t("composer_hint");
}

async function send() {
  const text = draft.value;
  if (!text.trim()) return;
  write("");
  const sent = await act({ do: "type", channel: session.place, ts: session.thread?.ts, text });
  if (!sent && !draft.value) write(text);
}

function leaveThread() {
  update({ thread: null });
  draft.focus();
}

function write(text) {
  draft.value = text;
  draft.focus();
  offerCompletions();
}

function offerCompletions() {
  const word = draft.value.match(/^\/\w*$|(?<!\S)@\w*$/)?.[0];
  const known = [
    ...(isAgent() ? [] : setup.commands).map(({ command, description }) => [command, description]),
    [`@${setup.users[setup.bot].handle}`, nameOf(setup.bot)],
  ];
  const matches = word ? known.filter(([name]) => name.startsWith(word.toLowerCase())) : [];
  const offer = ([name, description]) => {
    const onclick = () => write(`${draft.value.slice(0, -word.length)}${name} `);
    return h("button", { type: "button", onclick }, h("strong", {}, name), description);
  };
  completions.replaceChildren(...matches.map(offer));
  completions.hidden = !matches.length;
}
