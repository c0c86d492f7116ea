import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { emoji } from "../parts/people.js";
import { passing, passingTable, passPrompt } from "./common/passing.js";
import { callButton, note } from "./common/pieces.js";

export default {
  ...passing,
  tagline: "Collect four alike, then grab a spoon.",
  emblem: "🥄",
  coverCards: ["blue-baby", "yellow-baby", "red-baby"],
  felt: "#8a3b24",
  call: "grab",

  score: (rounds) => counted(rounds, "round"),
  prompt: (scene) => (scene.can("grab") ? "Quick, grab a spoon!" : passPrompt(scene)),
  belongings: ({ board }, seat) => board.called.includes(seat) && emoji("🥄", "grabbed"),
  controls: (scene) => callButton(scene, "🥄", "Grab!"),

  center(scene) {
    const { spoons, round } = scene.board;
    const label = counted(spoons, "spoon");
    // A child reaches for the spoons themselves, so they do what the big button does.
    const props = { ...scene.tap("move", "grab"), "aria-label": label };
    const prize = h(
      "button.spoons",
      props,
      Array.from({ length: spoons }, () => h("i")),
    );
    return [passingTable(scene, prize), note(`Round ${round} · ${label}`)];
  },
};
