// A crowded table is taller than a phone, and what the player must tap may be out of sight.

const MARGIN_PX = 12;
let lastWanted;

/** Scrolls to the taps on the felt, once each time that they change. */
export function revealTaps() {
  const buttons = [...document.querySelectorAll(".felt [data-state=next]")];
  const wanted = buttons.map((button) => button.dataset.tap).join();
  if (wanted === lastWanted) return;
  lastWanted = wanted;
  if (!buttons.length) return;

  const boxes = buttons.map((button) => button.getBoundingClientRect());
  const floor = Math.min(document.querySelector(".dock").getBoundingClientRect().top, innerHeight);
  const roomAbove = Math.min(...boxes.map(({ top }) => top)) - MARGIN_PX;
  const hiddenBelow = Math.max(...boxes.map(({ bottom }) => bottom)) + MARGIN_PX - floor;
  scrollBy(0, Math.min(roomAbove, Math.max(hiddenBelow, 0)));
}
