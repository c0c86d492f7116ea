import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { emoji } from "../parts/people.js";
import { passing, passingTable, passPrompt } from "./common/passing.js";
import { callButton, note } from "./common/pieces.js";

export default {
  ...passing,
  tagline: "Four alike? Touch your nose. Don’t be last!",
  emblem: "🐷",
  coverCards: ["green-hippo", "yellow-hippo", "red-hippo"],
  felt: "#93365a",
  call: "touch_nose",

  score: (letters) => counted(letters, "letter"),
  prompt: (scene) => (scene.can("touch_nose") ? "Quick, touch your nose!" : passPrompt(scene)),
  controls: (scene) => callButton(scene, "👃", "Touch nose!"),

  center: (scene) => [
    passingTable(scene, h("span.mascot", { "aria-hidden": true }, "🐷")),
    note(`Round ${scene.board.round}`),
  ],

  belongings({ board, table }, seat) {
    const earned = [...board.letters[seat]];
    const tiles = [...table.options.word].map((_, index) => h("i", earned[index]));
    return [h("span.letters", tiles), board.called.includes(seat) && emoji("👃", "touched nose")];
  },
};
