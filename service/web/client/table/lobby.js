// A table that waits for its players: invited friends, strangers, or those of the last game.

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/strings.js";
import { iconButton } from "../parts/bar.js";
import { copyButton } from "../parts/copy-button.js";
import { countdown } from "../parts/countdown.js";
import { avatar, emoji } from "../parts/people.js";
import { service } from "../service.js";
import { generate } from "../vendor/lean-qr/lean-qr-2.7.4.js";
import { hasControls } from "./actions.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export function lobby(stage, game) {
  const { view } = stage;
  const guests = view.seats.map((seat) => guest(stage, seat));
  return h(
    "main.page.lobby",
    // The seats of a rematch are kept for those who had them, so its code would let nobody in.
    view.join_code && !view.rematch_of && invitation(view.join_code, game),
    h(
      "section.panel",
      { "aria-label": t("lobby.atTheTable") },
      h("div.outlook", h("h2", outlook(view)), countdown(stage.table)),
      h("ul.guests", { "aria-live": "polite" }, guests),
    ),
    h("div.buttons.stretched", startButtons(stage, game)),
  );
}

function outlook({ start_deadline, rematch_of }) {
  if (rematch_of) return t("lobby.rematch");
  return t(start_deadline ? "lobby.searching" : "lobby.startsWhenFull");
}

function invitation(code, game) {
  const url = `${service.root}/#/join/${code}`;
  const qr = generate(url).toDataURL({ off: [255, 255, 255] });
  const share = () => navigator.share({ title: t("lobby.playWithMe", { game: game.title }), url });
  return h(
    "section.panel.invitation",
    h("h2", t("lobby.scan")),
    h("img.qr", { src: qr, alt: t("lobby.qr") }),
    h(
      "div.ways",
      h("p.code", `${code.slice(0, 4)}-${code.slice(4)}`),
      copyButton(t("lobby.copyLink"), url),
      navigator.share && h("button.button", { onclick: share }, t("lobby.share")),
    ),
    LOOPBACK.includes(location.hostname) && h("small", t("lobby.onlyHere")),
  );
}

/** A seat in a list. The host can send any other player away. */
export function guest({ view, table, place, actions }, seat) {
  const name = seat.label;
  const awaited = seat.name ? t("lobby.waitingFor", { name }) : t("lobby.emptySeat");
  const canRemove = place.hostToken && seat.kind === "player" && seat.seat !== view.you;
  return h(
    "li",
    { key: seat.seat, class: seat.kind === "open" && "open" },
    avatar(seat.seat),
    h("span.name", { dir: "auto" }, seat.kind === "open" ? awaited : name),
    seat.seat === view.you && h("small", t("lobby.you")),
    seat.kind === "bot" && emoji("🤖", t("seat.bot")),
    table.away.includes(seat.seat) && emoji("📴", t("seat.away")),
    canRemove && iconButton("✕", t("remove.title", { name }), () => actions.remove(seat)),
  );
}

/** None stands out, since waiting is usually the right thing to do. */
function startButtons({ view, place, actions }, game) {
  const button = (label, onclick) => h("button.button", { onclick }, label);
  if (!hasControls({ view, place })) return button(t("lobby.stopWaiting"), actions.leave);
  const count = view.seats.filter(({ kind }) => kind !== "open").length;
  const awaited = view.seats.filter(({ kind, name }) => kind === "open" && name);
  const start = awaited.length
    ? t("lobby.startWithout", { names: listed(awaited.map(({ name }) => name)) })
    : t("lobby.startWith", { count });
  return [
    game.player_counts.includes(count) && button(start, actions.start),
    button(t("lobby.fillUp"), actions.startWithBots),
  ];
}
