export async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);

  // A page served over plain HTTP on a home network has no clipboard API.
  const button = /** @type {HTMLElement} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value: text });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  document.execCommand("copy");
  field.remove();
  button.focus();
}
