// The Markdown that rules pages use: headings, paragraphs, flat lists, tables, bold and code.

import { h } from "./dom.js";

const LIST_ITEM = /^(?:-|\d+\.) /m;

export const markdown = (text) =>
  text
    .trim()
    .split(/\n{2,}/)
    .map(block);

export function inline(text) {
  return text.split(/(\*\*[^*]+\*\*|`[^`]+`)/).map((part) => {
    if (part.startsWith("**")) return h("strong", part.slice(2, -2));
    if (part.startsWith("`")) return h("code", part.slice(1, -1));
    return part;
  });
}

function block(text) {
  if (text.startsWith("#")) return h("h3", text.replace(/^#+ /, ""));
  if (text.startsWith("|")) return table(text);
  if (text.search(LIST_ITEM) === 0) return list(text);
  return h("p", inline(text));
}

function list(text) {
  const item = (words) => h("li", inline(words));
  return h(text.startsWith("-") ? "ul" : "ol", text.split(LIST_ITEM).slice(1).map(item));
}

function table(text) {
  const [head, , ...body] = text.split("\n").map((line) => line.split("|").slice(1, -1));
  const cell = (tag) => (words) => h(tag, inline(words.trim()));
  const row = (cells) => h("tr", cells.map(cell("td")));
  return h("table", h("thead", h("tr", head.map(cell("th")))), h("tbody", body.map(row)));
}
