// The app's own surfaces: its modal forms and its Home tab.

import { blocks, valueOf } from "./blocks.js";
import { byId, h, redraw } from "./dom.js";
import { act, session, t } from "./session.js";

export function renderHome() {
  const [pane, home] = [byId("home"), session.seen?.home];
  const opened = pane.hidden;
  pane.hidden = session.place !== "home";
  const draw = () => (home ? blocks(home.blocks, { view: home.id }) : h("p.empty", {}, t("nothing_here")));
  // Another page is read from its top; after Approve or Undo, the person keeps their place.
  const turned = document.activeElement?.dataset.key?.startsWith("home_");
  if ((redraw(pane, home?.hash ?? null, draw) && turned) || opened) pane.scrollTop = 0;
}

export function renderModal() {
  const dialog = byId("modal");
  const view = session.stopped ? null : session.seen?.modal;
  if (!view) return dialog.close();
  redraw(dialog, view.hash, () => form(view));
  for (const input of dialog.querySelectorAll("[data-block]")) {
    input.querySelector(".error").textContent = view.errors[input.dataset.block] ?? "";
  }
  dialog.querySelector("footer .error").textContent = session.notice ?? "";
  // The sandbox closes it, so that the page and the app cannot disagree about whether it is open.
  dialog.oncancel = (event) => {
    event.preventDefault();
    act({ do: "cancel", view: view.id });
  };
  if (!dialog.open) dialog.showModal();
}

function form(view) {
  const submit = (event) => {
    event.preventDefault();
    const inputs = [...event.target.querySelectorAll("[data-block]")];
    const answers = inputs.map((input) => [input.dataset.block, valueOf(input.querySelector(".field"))]);
    act({ do: "submit", view: view.id, answers: Object.fromEntries(answers) });
  };
  const cancel = () => act({ do: "cancel", view: view.id });
  return h(
    "form",
    { onsubmit: submit },
    h("h2", { id: "modal-title" }, view.title.text),
    blocks(view.blocks, { view: view.id }),
    h(
      "footer",
      {},
      h("p.error", { role: "alert" }),
      h("button.button", { type: "button", onclick: cancel }, view.close?.text ?? t("cancel")),
      view.submit && h("button.button.primary", {}, view.submit.text),
    ),
  );
}
