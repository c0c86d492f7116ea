// Playing without a pointer: arrows move among what can be tapped, and Escape starts the move anew.

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const all = (selector) => [...document.querySelectorAll(selector)];

/** Gives the function to call after each redraw, which keeps the focus on something useful. */
export function helpKeyboard(picker, signal) {
  let isInUse = false;

  function onKey(event) {
    isInUse = true;
    if (!event.target.matches("[data-tap]")) return;
    // A key that is held down would play on by itself.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key === "Escape") picker.clear();
    if (event.key in ARROWS) {
      event.preventDefault();
      const buttons = all("[data-tap]:not([aria-disabled])");
      const index = buttons.indexOf(event.target) + ARROWS[event.key];
      buttons.at(index % buttons.length)?.focus();
    }
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("pointerdown", () => (isInUse = false), { signal });

  return function keepFocus() {
    const focused = document.activeElement;
    if (focused.matches(".hint")) document.querySelector("[data-hinted]")?.focus();
    const isStranded = focused.matches("body, [data-state=off], [data-state=chosen]");
    if (!isInUse || !isStranded) return;
    const wanted = all("[data-state=next]:not(.covered *), .play-on");
    const follows = (button) =>
      focused.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING;
    (wanted.find(follows) ?? wanted[0])?.focus();
  };
}
