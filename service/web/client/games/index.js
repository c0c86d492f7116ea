import authors from "./authors.js";
import { defaults } from "./common/defaults.js";
import crazy_cows from "./crazy_cows.js";
import go_fish from "./go_fish.js";
import i_doubt_it from "./i_doubt_it.js";
import kings from "./kings.js";
import memory from "./memory.js";
import old_maid from "./old_maid.js";
import pig from "./pig.js";
import rummy from "./rummy.js";
import slap_sloth from "./slap_sloth.js";
import snap from "./snap.js";
import spoons from "./spoons.js";
import stealing_bundles from "./stealing_bundles.js";
import unknown from "./unknown.js";
import war from "./war.js";

const LAYOUTS = {
  authors,
  crazy_cows,
  go_fish,
  i_doubt_it,
  kings,
  memory,
  old_maid,
  pig,
  rummy,
  slap_sloth,
  snap,
  spoons,
  stealing_bundles,
  war,
};

export const layoutOf = (gameId) => ({ ...defaults, ...(LAYOUTS[gameId] ?? unknown) });
