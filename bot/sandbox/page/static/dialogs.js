// Small questions that the page asks by itself, with no word from the app.

import { h } from "./dom.js";
import { emoji } from "./emoji.js";
import { t } from "./session.js";
import { textObject } from "./text.js";

const REACTIONS = ["pencil2", "brain", "bookmark", "raised_hand", "scales", "x", "eyes"];

/** Resolves to the value of the button that was pressed, or to "" when the dialog was dismissed. */
function ask(title, ...content) {
  const dialog = h("dialog.small", { "aria-label": title }, h("h2", {}, title), content);
  dialog.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button) dialog.close(button.value);
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

export function confirm({ title, text, confirm: yes, deny, style = "primary" }) {
  const buttons = [h("button.button", {}, deny.text), h(`button.button.${style}`, { value: "yes" }, yes.text)];
  return ask(title.text, h("div.text", {}, textObject(text)), h("footer", {}, buttons));
}

/** A command that was run for the person, and what it printed. */
export function showTranscript({ title, command, printed }) {
  const line = (text) => h(/^#+ /.test(text) ? "strong" : "span", {}, `${text}\n`);
  const terminal = h("pre.terminal", { tabindex: 0 }, h("kbd", {}, `$ ${command}\n`), printed.trimEnd().split("\n").map(line));
  const close = h("button.button.primary", { autofocus: true }, t("close"));
  return ask(t(title), h("p.context", {}, t(`${title}_detail`)), terminal, h("footer", {}, close));
}

export function pickReaction() {
  const choice = (name) => h("button", { value: name }, h("span", {}, emoji(name)), t(`reaction_${name}`));
  const cancel = h("button.button", {}, t("cancel"));
  return ask(t("react"), h("div.picker", {}, REACTIONS.map(choice)), h("footer", {}, cancel));
}
