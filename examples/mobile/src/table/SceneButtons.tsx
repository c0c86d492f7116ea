import type { Picker } from "cardtable";

import { notify } from "../parts/Notice";
import { Button } from "../parts/Tappable";
import { words } from "../words";

const MOST_IN_A_ROW = 2;

/** A few buttons lie under the prompt, and many on the felt. */
export const areMany = ({ buttons }: Picker) => buttons.length > MOST_IN_A_ROW;

export async function tap(picker: Picker, pick: string) {
  if ((await picker.tap(pick)) === "late") notify(words().tooLate);
}

export function SceneButtons({ picker }: { picker: Picker }) {
  return picker.buttons.map(({ pick, label, symbol }) => (
    <Button
      key={pick}
      testID={pick}
      label={label}
      symbol={symbol}
      wide={!areMany(picker)}
      onTap={() => tap(picker, pick)}
    />
  ));
}
