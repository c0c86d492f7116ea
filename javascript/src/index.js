export { Cardtable } from "./cardtable.js";
export { Refusal, Unreachable } from "./http.js";
export { Moments } from "./moments.js";
export { Picker } from "./picker.js";
export { closesTable, isRematchClosed, Table } from "./table.js";

/** @typedef {import("./table.js").Place} Place */
/** @typedef {import("./table.js").Countdown} Countdown */
/** @typedef {import("./moments.js").Moment} Moment */
/** @typedef {import("./http.js").Settings} Settings */
/** @typedef {import("./http.js").Exchange} Exchange */
