// The link to the sandbox: what it says about itself, what this person can see, and where they are looking.

const POLL_MILLISECONDS = 250;

export const setup = await (await fetch("/setup")).json();

export const session = {
  person: setup.people[0],
  place: setup.channels[0].id, // a channel's id, or "home"
  pane: "chat", // what a phone shows: "chat", "menu" or "vault"
  thread: null, // the message that the composer replies to
  seen: null, // the sandbox's latest state for this person
  stopped: false,
  notice: null,
};

export function t(key, values = {}) {
  return setup.wording[key].replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
}

export const nameOf = (user) => setup.users[user]?.name ?? user;

/** The agent is an app, so it has no commands, no DM with the bot and no Home tab. */
export const isAgent = (person = session.person) => person.role === "agent";

let render;
let version = "";

export function update(changes) {
  Object.assign(session, changes);
  render();
}

export function goTo(place, person = session.person) {
  // Another person's state is dropped at once, so that their private messages never show under the new name.
  if (person !== session.person) [session.seen, version] = [null, ""];
  if (![...person.channels, ...(isAgent(person) ? [] : [person.dm, "home"])].includes(place)) place = person.channels[0];
  update({ place, person, pane: "chat", thread: null, notice: null });
  if (place === "home") act({ do: "open_home" });
}

let lastAction = Promise.resolve();

/** Do something as the current person. Resolves to the sandbox's answer, or to null if it did not go through. */
export function act(action) {
  const body = JSON.stringify({ user: session.person.id, ...action });
  // One at a time: requests that travel side by side may arrive in any order.
  const send = () => post(body);
  lastAction = lastAction.then(send, send);
  return lastAction;
}

/** What is sent while the bot is not connected is lost, so an action waits. A bot that gives up stops the demo. */
async function waitForBot() {
  while (!session.seen?.connected && !session.stopped) {
    if (session.seen) update({ notice: t("notice_waiting") });
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}

async function post(body) {
  await waitForBot();
  let result;
  try {
    const response = await fetch("/act", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    result = await response.json();
  } catch {
    result = { notice: "stopped" };
  }
  update({ notice: result.notice ? t(`notice_${result.notice}`, result) : null });
  return result.notice ? null : result;
}

async function poll() {
  const { person } = session;
  let changes = session.stopped ? { stopped: false } : null;
  try {
    const response = await fetch(`/state/${person.id}`, { headers: { "If-None-Match": version } });
    const seen = response.status === 200 && (await response.json());
    if (seen && person === session.person) {
      version = response.headers.get("ETag");
      changes = { seen, stopped: false };
    }
  } catch {
    changes = { stopped: true };
  }
  setTimeout(poll, changes?.stopped ? 10 * POLL_MILLISECONDS : POLL_MILLISECONDS);
  if (changes) update(changes);
}

export function start(renderPage) {
  render = renderPage;
  render();
  poll();
}
