// A few sounds, made by Web Audio, and the browser's own voice for a child who cannot read.

import { decoration, h } from "../lib/dom.js";
import { language, t } from "../lib/strings.js";

const NOTE_S = 0.11;
const VOLUME = 0.15;
const DEFAULTS = { sounds: "on", voice: "off" };

/** The notes of each sound, in hertz. Most are named after a cue. */
const TUNES = {
  card: [330],
  turn: [587, 784],
  race: [988, 988, 1319],
  gain: [523, 659, 784],
  loss: [311, 233],
  win: [523, 659, 784, 1047, 784, 1047],
};

const canSpeak = "speechSynthesis" in window;
const isOn = (setting) =>
  (localStorage.getItem(`cardtable.${setting}`) ?? DEFAULTS[setting]) === "on";
let audio;

// iOS lets a page sound or speak only once it has done so inside a tap.
addEventListener("click", wake, { capture: true, once: true });

function wake() {
  audio = new AudioContext();
  if (canSpeak && isOn("voice")) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

export function playSound(name, otherwise) {
  if (!audio || !isOn("sounds") || document.hidden) return;
  audio.resume();
  (TUNES[name] ?? TUNES[otherwise]).forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_S;
    const end = start + 2 * NOTE_S;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}

export const isSpeaking = () => canSpeak && isOn("voice") && speechSynthesis.speaking;

export function hush() {
  if (isSpeaking()) speechSynthesis.cancel();
}

/** After whatever is being said. */
export function say(text) {
  if (!canSpeak || !isOn("voice") || !text || document.hidden) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
}

/** The two switches, which this device remembers. */
export function soundControls() {
  return h(
    "div.switches",
    toggle("sounds", "🔔", t("sound.sounds"), () => playSound("gain")),
    canSpeak && toggle("voice", "🗣️", t("sound.voice"), () => say(t("sound.voiceIsOn"))),
  );
}

function toggle(setting, picture, label, demonstrate) {
  function onchange({ target }) {
    hush();
    localStorage.setItem(`cardtable.${setting}`, target.checked ? "on" : "off");
    demonstrate();
  }
  const input = h("input", { type: "checkbox", role: "switch", checked: isOn(setting), onchange });
  return h("label", decoration(picture), label, input);
}
