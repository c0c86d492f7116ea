// The players round the table, each with the zones that lie in front of them.

import { decoration, h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { card } from "../parts/cards.js";
import { avatar, emoji } from "../parts/people.js";
import { isCentered } from "./center.js";
import { cardsOf, drawZone, fanOf, list, pile, tokens } from "./zones.js";

const MOST_WITH_ROOM = 3;
const MOST_IN_ONE_ROW = 5;
const WIDE_SEAT_PX = 160;

/** In the order of play, from the player's left, in at most two rows. */
export function otherSeats(stage, isSideways) {
  const { seats, you = -1 } = stage.view;
  const others = [...seats.slice(you + 1), ...seats.slice(0, Math.max(you, 0))];
  const across = others.length > MOST_IN_ONE_ROW ? Math.ceil(others.length / 2) : others.length;
  const isNarrow = isSideways || innerWidth / across < WIDE_SEAT_PX;
  const kind = others.length > MOST_WITH_ROOM ? "crowded" : isNarrow && "narrow";
  return h(
    "div.seats.others",
    { class: kind, style: { "--across": across } },
    others.map((each) => seatTile(stage, each)),
  );
}

export const ownSeat = (stage) =>
  h("div.seats.own", seatTile(stage, stage.view.seats[stage.view.you]));

/** A picture and words for a seat whose person is not playing it. */
export function standIn({ table }, { seat, kind, left, forfeited }) {
  if (forfeited) return ["🏳️", t("seat.forfeited")];
  if (kind === "bot") return left ? ["🚪", t("seat.left")] : ["🤖", t("seat.bot")];
  return table?.away.includes(seat) ? ["📴", t("seat.away")] : undefined;
}

function seatTile(stage, state) {
  const { view, look, board, place, who, tap } = stage;
  const { seat, score, out } = state;
  const zones = stage.zones.filter((zone) => zone.seat === seat && !isCentered(stage, zone));
  const held = zones.find(({ kind }) => kind === "seat" || kind === "hand");
  const label = (held ?? zones[0])?.label ?? who(seat);
  const isAwaited = stage.isAwaited(seat);
  const absence = !(place?.tokens && state.kind === "player") && standIn(stage, state);
  const isPartner = view.teams?.some((team) => team.includes(seat) && team.includes(view.you));
  const target = tap(held?.pick);
  return h(
    "div.seat",
    {
      key: seat,
      role: "group",
      "aria-label": isAwaited ? t("seat.toPlay", { name: label }) : label,
      "data-seat": seat,
      class: isAwaited ? "awaited" : out && "out",
    },
    h(
      "div.person",
      avatar(seat),
      absence && h("span.stand-in", emoji(...absence)),
      h("b.name", { dir: "auto" }, who(seat)),
      h(
        "span.figures",
        isPartner && emoji("🤝", t("seat.team")),
        out && emoji(look.loserMark === "👵" ? "🎉" : "💤", t("seat.out")),
        held?.count > 0 && h("span.held", card(stage.back, t("seat.cards")), held.count),
        board && decoration(look.badge(score, view)),
      ),
    ),
    h(
      "div.belongings",
      zones.filter((zone) => zone !== held).map((z) => drawZone(stage, z, belonging(stage, z))),
      board && look.atSeat?.(stage, seat),
    ),
    decoration(board && look.mark?.(board, seat), "mark"),
    target.onclick && h("button.target", { ...target, "aria-label": who(seat) }, h("span", "👆")),
  );
}

function belonging(stage, zone) {
  const { id, kind, label, columns, pick, cards } = zone;
  if (kind === "pile" || (pick && !cards.length)) return pile(stage, zone);
  if (kind === "tokens") return tokens(stage, zone);
  if (kind === "list") return list(zone);
  if (kind === "grid" || cards.some((each) => each.pick)) {
    const style = { "--columns": columns ?? cards.length };
    return h("div.square", { style }, cardsOf(stage, zone));
  }
  const props = { ...stage.tap(pick), key: id, "data-zone": id, title: label };
  return cards.length > 0 && h("button.meld", props, fanOf(stage, zone));
}
