// The demo's date, and the dialog that moves it forward.

import { pickDay } from "./dialogs.js";
import { byId, icon, redraw } from "./dom.js";
import { act, goTo, session, setup, t, update } from "./session.js";

const button = byId("date");

export function connectDate() {
  button.title = t("move_date");
  button.addEventListener("click", async () => {
    const day = !button.ariaBusy && (await pickDay(session.seen.today));
    if (!day) return;
    button.ariaBusy = "true";
    update({});
    await act({ do: "move_date", day });
    button.ariaBusy = null;
    if (session.place === "home") goTo("home"); // the bot draws the tab when it is opened
    else update({});
  });
}

export function renderDate() {
  button.hidden = !session.seen;
  if (!session.seen) return;
  const today = new Date(`${session.seen.today}T12:00`).toLocaleDateString(setup.language, { dateStyle: "medium" });
  const label = button.ariaBusy ? t("moving_date") : today;
  button.ariaLabel = `${t("move_date")}: ${label}`;
  redraw(button, label, () => [icon("date"), label]);
}
