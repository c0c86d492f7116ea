import { copy } from "../lib/clipboard.js";
import { h } from "../lib/dom.js";
import { toast } from "./notices.js";

export function copyButton(label, text) {
  async function onclick() {
    await copy(text);
    toast("Copied!");
  }
  return h("button.button", { onclick }, label);
}
