// The client's own words. Those about a game's play come from the service, in the same language.
// Catalogs are flat i18next JSON: "{{name}}" is a placeholder, and "_one" or "_other" a plural.

const CATALOGS = ["screens", "table"];
const CHOSEN = "cardtable.language";

export const LANGUAGES = { en: "English", es: "Español", de: "Deutsch", fr: "Français" };

/** The one that was chosen here, or else the browser's first that we speak. */
export const language = [localStorage.getItem(CHOSEN), ...navigator.languages, "en"]
  .map((tag) => tag?.slice(0, 2).toLowerCase())
  .find((code) => code in LANGUAGES);

export function chooseLanguage(code) {
  localStorage.setItem(CHOSEN, code);
  location.reload();
}

const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language);
const strings = {};

/** Not at the top level, where Safari can run a module before what it awaits. */
export const loadStrings = () => Promise.all(CATALOGS.map(load));

async function load(catalog) {
  const response = await fetch(new URL(`../strings/${catalog}/${language}.json`, import.meta.url));
  Object.assign(strings, await response.json());
}

/** The string for a key, with its placeholders filled. The value named `count` picks the plural. */
export function t(key, values = {}) {
  const template =
    strings[key] ?? strings[`${key}_${plurals.select(values.count)}`] ?? strings[`${key}_other`];
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
}

/** "Ada, Ben and Cleo". */
export const listed = (items) => lists.format(items);
