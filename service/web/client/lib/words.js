const LIST = new Intl.ListFormat("en");

export const listed = (items) => LIST.format(items);
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "take_discard" gives "Take discard". */
export const humanized = (id) => capitalized(id.replaceAll("_", " "));

export const plural = (noun) =>
  `${noun.replace(/([^aeiou])y$/, "$1ie").replace(/(s|sh)$/, "$1e")}s`;
export const counted = (count, noun) => `${count} ${Math.abs(count) === 1 ? noun : plural(noun)}`;
