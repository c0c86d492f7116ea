// The service that this page came from, which behind a proxy may be under a path such as /cards.

import { Cardtable } from "./cardtable/index.js";
import { language } from "./lib/strings.js";

export const service = new Cardtable(new URL("..", import.meta.url).href, {
  lang: language,
  patienceMs: Infinity,
});
