// Building elements. Strings only ever become text nodes, so nothing that anyone says is parsed as HTML.

export const byId = (id) => document.getElementById(id);

/** h("button.primary", {onclick, title}, "Save"). Attributes and children that are null or false are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

const drawn = new WeakMap();

/**
 * Redraw a container only when its data has changed, and say whether it had.
 * Focus returns to the element with the same data-key, so that a redraw does not strand a keyboard.
 */
export function redraw(container, data, draw) {
  const version = JSON.stringify(data);
  if (drawn.get(container) === version) return false;
  drawn.set(container, version);
  const focused = container.contains(document.activeElement) ? document.activeElement.dataset.key : null;
  container.replaceChildren(...[draw()].flat().filter(Boolean));
  if (focused) container.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  return true;
}

const ICONS = {
  react: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M8.5 14.5q3.5 3.5 7 0M9 9.5v.5M15 9.5v.5",
  reply: "M21 12a8 8 0 0 1-11.5 7.2L4 20l1.2-4.6A8 8 0 1 1 21 12",
  shortcut: "M6 3h12v18l-6-4.5L6 21z",
  channel: "M5 9h15M4 15h15M10 4 8 20M16 4l-2 16",
  private: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  date: "M4 6h16v14H4zM4 10h16M8 4v3M16 4v3",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}
