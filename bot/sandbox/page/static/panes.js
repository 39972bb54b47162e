// The buttons with which a phone swaps the chat for the menu or the vault. A wider screen shows all three.

import { byId, icon } from "./dom.js";
import { session, update } from "./session.js";

const buttons = { menu: byId("show-menu"), vault: byId("show-vault") };
let lastSeenChanges = null;

export function connectPanes() {
  buttons.menu.append(icon("menu"));
  for (const [pane, button] of Object.entries(buttons)) {
    button.addEventListener("click", () => update({ pane: session.pane === pane ? "chat" : pane }));
  }
}

export function renderPanes() {
  document.body.dataset.pane = session.pane;
  for (const [pane, button] of Object.entries(buttons)) button.ariaExpanded = String(session.pane === pane);
  if (!session.seen) return;
  const { files, changed } = session.seen.vault;
  const changes = JSON.stringify(changed.map((path) => files[path]));
  if (session.pane === "vault") lastSeenChanges = changes;
  buttons.vault.classList.toggle("news", changed.length > 0 && changes !== lastSeenChanges);
}
