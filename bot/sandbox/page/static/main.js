import { renderChat } from "./chat.js";
import { connectComposer, renderComposer } from "./composer.js";
import { connectDate, renderDate } from "./date.js";
import { byId } from "./dom.js";
import { currentPlace, renderNavigation } from "./navigation.js";
import { connectPanes, renderPanes } from "./panes.js";
import { act, goTo, session, setup, start, t } from "./session.js";
import { renderVault } from "./vault.js";
import { renderHome, renderModal } from "./views.js";

function translate() {
  document.documentElement.lang = setup.language;
  document.title = t("title");
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = t(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = t(element.dataset.label);
  byId("model").textContent = setup.model ? t("model", setup) : t("no_model");
  byId("model").classList.toggle("reading", Boolean(setup.model));
}

async function postDigest() {
  const button = byId("digest");
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  goTo(setup.digestChannel, setup.people.find(({ channels }) => channels.includes(setup.digestChannel)));
  await act({ do: "digest" });
  button.ariaBusy = null;
}

function renderStatus() {
  let status = session.seen?.connected === false ? "disconnected" : "connected";
  if (session.stopped) status = "stopped";
  if (byId("status").className !== status) Object.assign(byId("status"), { className: status, textContent: t(status) });
  const notice = session.stopped ? t("notice_stopped") : session.notice;
  byId("notice").hidden = !notice;
  // Written only when it changes, or a screen reader would repeat it for as long as an action waits.
  if (byId("notice").textContent !== notice) byId("notice").textContent = notice;
}

function render() {
  const place = currentPlace();
  byId("place-name").textContent = place.title;
  byId("place-about").textContent = place.about;
  renderPanes();
  renderStatus();
  renderDate();
  renderNavigation();
  renderComposer(place.title);
  renderChat();
  renderHome();
  renderModal();
  renderVault();
}

translate();
connectComposer();
connectDate();
connectPanes();
byId("digest").addEventListener("click", postDigest);
start(render);
