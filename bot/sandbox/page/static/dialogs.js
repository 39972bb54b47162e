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

/** Resolves to a day after `today`, both as YYYY-MM-DD, or to "" when the dialog was dismissed. */
export function pickDay(today) {
  const after = (days) => new Date(Date.parse(today) + days * 86_400_000).toISOString().slice(0, 10);
  const go = h("button.button.primary", { value: after(1) }, t("go_to_date"));
  const field = h("input.field", {
    type: "date",
    value: after(1),
    min: after(1),
    required: true,
    "aria-label": t("date"),
    oninput: () => Object.assign(go, { value: field.value, disabled: !field.validity.valid }),
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // or the key would press the button that the focus returns to
      go.click();
    },
  });
  const step = (days, label) => h("button.button", { value: after(days) }, label);
  const choices = h("div.days", {}, step(1, t("next_day")), step(7, t("next_week")), field);
  const cancel = h("button.button", {}, t("cancel"));
  return ask(t("move_date"), h("p.context", {}, t("move_date_detail")), choices, h("footer", {}, cancel, go));
}

export function pickReaction() {
  const choice = (name) => h("button", { value: name }, h("span", {}, emoji(name)), t(`reaction_${name}`));
  const cancel = h("button.button", {}, t("cancel"));
  return ask(t("react"), h("div.picker", {}, REACTIONS.map(choice)), h("footer", {}, cancel));
}
