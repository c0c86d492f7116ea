// Each moment for the ear: a screen reader's announcements, a sound, and the voice.

import { announce } from "../parts/notices.js";
import { sentencesOf } from "./news.js";
import { hush, isSpeaking, playSound, say } from "./sound.js";

const MOST_SENTENCES_SAID = 3;

export function tell(before, now) {
  const { events = [], cue } = now.moment === before.moment ? {} : now.moment;
  const sentences = sentencesOf(events);
  const isNewTask = now.hasTask && (!before.hasTask || now.prompt !== before.prompt);
  if (sentences.length) announce(sentences.join(" "));
  if (sentences.length) playSound(cue, isNewTask ? "turn" : "card");

  // The voice is slower than the play, so it leaves out small news that finds it busy.
  if (cue) hush();
  if (cue !== "race" && !isSpeaking()) say(sentences.slice(-MOST_SENTENCES_SAID).join(" "));
  if (isNewTask) say(now.prompt);
}
