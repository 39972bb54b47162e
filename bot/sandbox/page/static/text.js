// Slack's three kinds of text (plain_text, mrkdwn and rich_text) as elements.

import { h } from "./dom.js";
import { emoji, withEmoji } from "./emoji.js";
import { goTo, nameOf, session, setup } from "./session.js";

const PERMALINK = /^https:\/\/sandbox\.slack\.invalid\/archives\/(\w+)(?:\/p(\d+)(\d{6}))?/;
const STYLES = { "*": "strong", _: "em", "~": "s" };
const RICH_STYLES = { bold: "strong", italic: "em", strike: "s", code: "code" };
// Code, a <token>, or a styled run whose marks stand at word boundaries.
const INLINE = /`([^`\n]+)`|<([^<>\n]+)>|(?<![\p{L}\p{N}])([*_~])(?!\s)((?:<[^<>\n]*>|[^\n<])+?)\3(?![\p{L}\p{N}])/gu;

const decode = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

export function textObject({ type, text, emoji: hasEmoji = true }) {
  if (type === "mrkdwn") return mrkdwn(text);
  return hasEmoji ? withEmoji(text) : text;
}

export function mrkdwn(text) {
  return text.split(/\n?```\n?([^]*?)\n?```\n?/).map((part, i) => (i % 2 ? h("pre", {}, decode(part)) : quotes(part)));
}

function quotes(text) {
  return text
    .split(/((?:^(?:>|&gt;).*\n?)+)/m)
    .map((part, i) => (i % 2 ? h("blockquote", {}, inline(part.replace(/^(>|&gt;) ?/gm, "").trimEnd())) : inline(part)));
}

function inline(text) {
  const nodes = [];
  let position = 0;
  for (const match of text.matchAll(INLINE)) {
    const [whole, code, target, mark, styled] = match;
    nodes.push(withEmoji(decode(text.slice(position, match.index))));
    if (code) nodes.push(h("code", {}, decode(code)));
    else nodes.push(target ? token(target) : h(STYLES[mark], {}, inline(styled)));
    position = match.index + whole.length;
  }
  return [...nodes, withEmoji(decode(text.slice(position)))];
}

function token(body) {
  const [target, ...rest] = decode(body).split("|");
  const label = rest.join("|");
  if (target.startsWith("@")) return mention(`@${nameOf(target.slice(1))}`);
  if (target.startsWith("#")) return channelMention(target.slice(1), label);
  if (target.startsWith("!date")) return label;
  if (target.startsWith("!")) return mention(label || `@${target.slice(1)}`);
  return link(target, label);
}

const mention = (label) => h("span.mention", {}, label);

const channelMention = (id, label) => mention(`#${setup.channels.find((c) => c.id === id)?.name ?? (label || id)}`);

export function link(url, label) {
  const permalink = url.match(PERMALINK);
  if (permalink) return h("a", { href: "#", onclick: (event) => reveal(event, permalink) }, label || url);
  if (!/^(https?:|mailto:)/i.test(url)) return label || url;
  return h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, label || url);
}

function reveal(event, [, channel, seconds, microseconds]) {
  event.preventDefault();
  if (session.person.channels.includes(channel)) goTo(channel);
  else document.querySelector(`#places [data-key="${channel}"]`)?.click();
  document.querySelector(`article[data-ts="${seconds}.${microseconds}"]`)?.focus();
}

export function richText(part) {
  const children = (part.elements ?? []).map(richText);
  switch (part.type) {
    case "rich_text_quote":
      return h("blockquote", {}, children);
    case "rich_text_preformatted":
      return h("pre", {}, children);
    case "rich_text_list":
      return h(part.style === "ordered" ? "ol" : "ul", {}, children.map((child) => h("li", {}, child)));
    case "user":
      return mention(`@${nameOf(part.user_id)}`);
    case "channel":
      return channelMention(part.channel_id);
    case "broadcast":
      return mention(`@${part.range}`);
    case "emoji":
      return emoji(part.name);
    case "link":
      return link(part.url, part.text);
    case "date":
      return part.fallback;
    case "text":
      return Object.entries(RICH_STYLES).reduce((node, [key, tag]) => (part.style?.[key] ? h(tag, {}, node) : node), part.text);
    default:
      return h("div", {}, children);
  }
}
