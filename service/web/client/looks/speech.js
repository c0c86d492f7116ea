// Speech bubbles, for those who cannot read the news.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { card, fan, portrait } from "../parts/cards.js";
import { speaker } from "./pieces.js";

/** A new `key` makes it pop up afresh. */
const speech = (stage, seat, key, ...words) =>
  h("div.speech", { key }, speaker(stage, seat), h("p.bubble", words));

/** The last question and its answer. */
export function conversation(stage, picture, refusal) {
  const asked = stage.latest("asked");
  if (!asked) return undefined;
  const { version, seat, target, character } = asked;
  const given = stage.latest("handed_over");
  const wanted = asked.card ? card(asked.card) : portrait(`blue-${character}`);
  const answer =
    given?.version === version
      ? [fan(given.cards.map((id) => card(id))), t("say.hereYouGo")]
      : `${picture} ${t(`say.${refusal}`)}`;
  return h(
    "div.conversation",
    speech(stage, seat, version, wanted, h("span.sign", "?")),
    speech(stage, target, version, answer),
  );
}

/** What the cards in the middle are said to be, and who doubts it. */
export function claim(stage) {
  const [said, doubt] = ["claimed", "doubted"].map(stage.latest);
  if (!said || stage.latest("put_down")?.version > said.version) return undefined;
  const isDoubted = doubt?.version > said.version;
  const pictures = Array.from({ length: said.count }, () => portrait(`blue-${said.character}`));
  return (
    (isDoubted || stage.board.play) &&
    h(
      "div.conversation.brief",
      speech(stage, said.seat, said.version, pictures),
      isDoubted && speech(stage, doubt.seat, said.version, h("span.sign", "🤨")),
    )
  );
}
