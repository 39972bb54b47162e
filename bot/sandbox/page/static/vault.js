// The vault's files. The panel follows whichever file the latest action changed.

import { byId, h, redraw } from "./dom.js";
import { session, setup, t } from "./session.js";

// The fields that Anotado keeps with an entry, which would drown its words: a trailing comment, or JSON sources.
const BOOKKEEPING = /(<!-- anotado .*-->|^"(?:source": \{|repeats": \[).*)/;

let open = null;
let followed = null;

export function renderVault() {
  if (!session.seen) return;
  const { files, changed } = session.seen.vault;
  const paths = Object.keys(files);
  const news = JSON.stringify([changed[0], files[changed[0]]]);
  if (changed.length && news !== followed) [open, followed] = [changed[0], news];
  if (!files[open]) open = paths.find((path) => path.endsWith("lessons.md")) ?? paths[0];

  if (redraw(byId("files"), [paths, changed, open], () => folders(paths, changed))) {
    centre(byId("files"), "[aria-current]");
  }
  byId("file-name").textContent = open ?? "";
  byId("file-name").title = `${setup.vault}/${open}`;
  if (redraw(byId("file"), [open, files[open]], () => open && lines(files[open]))) centre(byId("file"), ".fresh");
}

function folders(paths, changed) {
  const byFolder = Map.groupBy(paths, (path) => path.slice(0, path.lastIndexOf("/") + 1));
  const file = (folder, path) => {
    const onclick = () => {
      open = path;
      renderVault();
    };
    return h(
      changed.includes(path) ? "button.changed" : "button",
      { "data-key": path, "aria-current": path === open && "true", onclick },
      path.slice(folder.length),
      changed.includes(path) && h("span.dot", { role: "img", "aria-label": t("changed") }),
    );
  };
  return [...byFolder]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([folder, members]) => [h("span", {}, folder || "./"), h("div", {}, members.map((p) => file(folder, p)))]);
}

function lines(file) {
  return file.lines.map((line, index) => {
    const [, indent, rest] = line.match(/^( *)([^]*)/);
    const parts = rest.split(BOOKKEEPING).map((part, i) => (i % 2 ? folded(part) : part));
    const text = h(/^#+ /.test(line) ? "div.heading" : "div", {}, parts);
    text.style.paddingLeft = `${indent.length}ch`; // so that a wrapped line keeps its indent
    return h(file.fresh.includes(index) ? "div.fresh" : "div", {}, text);
  });
}

const folded = (text) => h("details", {}, h("summary", {}, text));

/** Unlike scrollIntoView, this moves only the pane: on a narrow window the page must stay on the chat. */
function centre(pane, selector) {
  const target = pane.querySelector(selector);
  pane.scrollTop = target ? target.offsetTop - pane.clientHeight / 3 : 0;
}
