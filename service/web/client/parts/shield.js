// A child taps twice, or goes on tapping. So after each tap an invisible shield lies where the
// finger was, and it returns whenever the button there changes. Only an open race gets through.

const SHIELD_MS = 500;
const TAPPABLE =
  ":is(button, a, summary, .pills label, .switches label):not([aria-disabled], .stepper *)";

const shield = Object.assign(document.createElement("div"), { className: "shield" });
let finger;
let known;
let timer;

addEventListener("click", noteFinger, { capture: true });

function noteFinger({ target, detail, clientX: x, clientY: y }) {
  const isByKeyboard = detail === 0;
  if (isByKeyboard || target === shield) return;
  finger = { x, y };
  if (target.closest(`.playfield, ${TAPPABLE}`) && !target.closest(".pills")) raise();
}

function raise() {
  Object.assign(shield.style, { left: `${finger.x}px`, top: `${finger.y}px` });
  // Nothing outside an open dialog can lie on top of it.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), SHIELD_MS);
}

/** Call whenever the screen has changed. */
export function shieldFinger() {
  if (!finger) return;
  const under = document.elementsFromPoint(finger.x, finger.y);
  const button = under.find((element) => element.matches(TAPPABLE));
  const isNew = button !== known?.button || button?.dataset.tap !== known?.tap;
  known = { button, tap: button?.dataset.tap };
  if (button?.matches("[data-racing]")) shield.remove();
  else if (button && isNew) raise();
}
