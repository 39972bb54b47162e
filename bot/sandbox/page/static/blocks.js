// Block Kit as elements. `origin` says where the blocks are: {channel, ts} for a message, {view} for a view.

import { confirm } from "./dialogs.js";
import { h } from "./dom.js";
import { act, t } from "./session.js";
import { link, richText, textObject } from "./text.js";

const BLOCKS = {
  header: (block) => h("h3", {}, textObject(block.text)),
  divider: () => h("hr"),
  image: (block) => h("div.context", {}, block.alt_text),
  markdown: (block) => h("div.text", {}, block.text),
  rich_text: (block) => h("div.text", {}, block.elements.map(richText)),
  context: (block) => h("div.context", {}, block.elements.map((e) => h("div.text", {}, e.alt_text ?? textObject(e)))),
  actions: (block, origin) => h("div.actions", {}, block.elements.map((element) => control(element, block, origin))),
  section,
  input,
};

export const blocks = (list, origin) => h("div.blocks", {}, list.map((block) => BLOCKS[block.type]?.(block, origin)));

function section(block, origin) {
  const fields = block.fields && h("div.fields", {}, block.fields.map((field) => h("div.text", {}, textObject(field))));
  const body = h("div", {}, block.text && h("div.text", {}, textObject(block.text)), fields);
  return h("div.section", {}, body, block.accessory && control(block.accessory, block, origin));
}

function input(block, origin) {
  const field = block.dispatch_action ? control(block.element, block, origin) : formField(block.element);
  const required = !block.optional && !block.dispatch_action && block.element.type !== "checkboxes";
  for (const part of [field, ...field.querySelectorAll("input")]) part.toggleAttribute("required", required);
  const optional = block.optional && !block.dispatch_action && h("small", {}, ` (${t("optional")})`);
  const label = h("span.label", {}, textObject(block.label), optional);
  return h(
    "div.input",
    { "data-block": block.block_id },
    h(field.matches("div") ? "fieldset" : "label", {}, label, field),
    block.hint && h("small", {}, textObject(block.hint)),
    h("p.error", { role: "alert" }),
  );
}

/** An element that tells the app as soon as it is used. */
function control(element, block, origin) {
  const use = async (value) => {
    if (element.confirm && !(await confirm(element.confirm))) return;
    await act({ do: "use", ...origin, block: block.block_id, name: element.action_id, value });
  };
  if (element.type === "image") return h("span.context", {}, element.alt_text);
  if (element.type === "button") return button(element, use);
  const field = formField(element);
  field.dataset.key = element.action_id;
  if (element.type === "plain_text_input") {
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      use(field.value);
    });
  } else {
    field.addEventListener("change", () => {
      // A date is reported at each digit of its year.
      if (field.type === "date" && field.value < "2000") return;
      use(valueOf(field));
      if (element.type === "overflow") field.value = "";
    });
  }
  return field;
}

function button(element, use) {
  if (element.url) return link(element.url, textObject(element.text));
  const attributes = { type: "button", "data-key": element.action_id, onclick: () => use() };
  return h(element.style ? `button.button.${element.style}` : "button.button", attributes, textObject(element.text));
}

function formField(element) {
  const placeholder = element.placeholder?.text;
  if (element.type === "plain_text_input") {
    const limits = { placeholder, minlength: element.min_length, maxlength: element.max_length ?? 3000 };
    const field = element.multiline ? h("textarea.field", { ...limits, rows: 5 }) : h("input.field", limits);
    field.value = element.initial_value ?? "";
    return field;
  }
  if (element.type === "datepicker") return h("input.field", { type: "date", title: placeholder });
  const options = element.options ?? element.option_groups?.flatMap((group) => group.options) ?? [];
  const initial = (element.initial_options ?? [element.initial_option]).map((option) => option?.value);
  if (["radio_buttons", "checkboxes", "multi_static_select"].includes(element.type)) {
    const [type, name] = [element.type === "radio_buttons" ? "radio" : "checkbox", crypto.randomUUID()];
    const choice = ({ value, text }) =>
      h("label", {}, h("input", { type, name, value, checked: initial.includes(value) }), textObject(text));
    return h("div.field.choices", {}, options.map(choice));
  }
  const overflow = element.type === "overflow";
  return h(
    overflow ? "select.field.overflow" : "select.field",
    { title: overflow ? t("more") : placeholder },
    h("option", { value: "", hidden: true }, overflow ? "⋯" : (placeholder ?? t("choose"))),
    options.map(({ value, text }) => h("option", { value, selected: initial.includes(value) }, textObject(text))),
  );
}

export function valueOf(field) {
  if (!field.matches(".choices")) return field.value;
  const chosen = [...field.querySelectorAll(":checked")].map((choice) => choice.value);
  return field.querySelector("[type=radio]") ? (chosen[0] ?? null) : chosen;
}
