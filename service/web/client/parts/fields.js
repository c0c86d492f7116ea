// Forms and their fields.

import { h } from "../lib/dom.js";
import { inline } from "../lib/markdown.js";
import { chooseLanguage, language, LANGUAGES, t } from "../lib/strings.js";
import { oneAtATime } from "../lib/once.js";
import { savedName, saveName } from "../places.js";

/** A form's `onsubmit`. The action gets the form's data, and the value of the button. */
export function submitted(action) {
  const once = oneAtATime(action);
  return (event) => {
    event.preventDefault();
    once(new FormData(event.target), event.submitter?.value);
  };
}

export const field = (label, input, help) => h("label.field", h("span", label), input, help);

export function nameField(value = savedName()) {
  const oninput = ({ target }) => saveName(target.value);
  const props = { value, maxlength: 20, autocomplete: "nickname", oninput };
  return field(t("yourName"), h("input", props));
}

export function languageChooser() {
  const option = ([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language }, name);
  const onchange = ({ target }) => chooseLanguage(target.value);
  const props = { "aria-label": t("language"), onchange };
  return h("select", props, Object.entries(LANGUAGES).map(option));
}

/** One of a few `values`, all in sight. */
export function pills({ name, legend, values, label, value: chosen, onchange, help = null }) {
  const pill = (value) => {
    const props = { type: "radio", name, ".checked": value === chosen };
    return h("label", h("input", { ...props, onchange: () => onchange(value) }), label(value));
  };
  return h("fieldset.field", h("legend", legend), h("div.pills", values.map(pill)), help);
}

/** A field for one of a game's options, as the catalog describes it. */
export function optionField(option, value, onchange) {
  const { name, type, title: legend, choices, minimum, maximum } = option;
  const help = option.for_developers && h("small", { lang: "en" }, inline(option.description));
  if (type === "boolean") {
    const label = (isOn) => t(isOn ? "yes" : "no");
    return pills({ name, legend, values: [true, false], label, value, onchange, help });
  }
  if (choices) {
    const label = (choice) => option.choice_titles[choice];
    return pills({ name, legend, values: choices, label, value, onchange, help });
  }
  const isNumber = type === "integer";
  const kind = isNumber
    ? { type: "number", min: minimum, max: maximum }
    : { minlength: minimum, maxlength: maximum };
  function oninput({ target }) {
    const typed = isNumber ? target.valueAsNumber : target.value.trim();
    const isWord = isNumber || /^\p{L}*$/u.test(typed);
    target.setCustomValidity(isWord ? "" : t("setup.lettersOnly"));
    onchange(target.value.trim() === "" ? undefined : typed);
  }
  // An empty field shows what it stands for, which follows the plain choices.
  const placeholder = value ?? t("setup.asUsual");
  const input = h("input", { ...kind, placeholder, oninput, oninvalid: unfold });
  const range = isNumber && h("small", t("setup.range", { minimum, maximum }));
  return field(legend, input, help || range);
}

/** The browser cannot point at a mistake while it is folded away. */
function unfold({ target }) {
  for (const details of target.form.querySelectorAll("details")) {
    if (details.contains(target)) details.open = true;
  }
}
