// Just enough of QR for a join link: byte mode, error correction level L, versions 1 to 6, mask 0.

const VERSIONS = [
  { size: 21, blocks: 1, data: 19, checks: 7 },
  { size: 25, blocks: 1, data: 34, checks: 10 },
  { size: 29, blocks: 1, data: 55, checks: 15 },
  { size: 33, blocks: 1, data: 80, checks: 20 },
  { size: 37, blocks: 1, data: 108, checks: 26 },
  { size: 41, blocks: 2, data: 68, checks: 18 },
];
const BYTE_MODE = "0100";
const TERMINATOR = "0000";
const PADDING = [0xec, 0x11];
const LEVEL_L_MASK_0 = "111011111000100";
const TIMING = 6;
const QUIET_ZONE = 4;

const range = (length) => Array.from({ length }, (_, index) => index);
const toBits = (bytes) => [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");

/** The address of an SVG picture of the code, or undefined if `text` is over 134 bytes. */
export function qrImage(text) {
  const bytes = new TextEncoder().encode(text);
  const version = VERSIONS.find(({ blocks, data }) => blocks * data >= bytes.length + 2);
  if (!version) return undefined;
  const grid = fixedPatterns(version.size);
  fill(grid, toBits(codewords(bytes, version)));
  return `data:image/svg+xml,${encodeURIComponent(svg(grid))}`;
}

function codewords(bytes, { blocks, data, checks }) {
  const bits = BYTE_MODE + toBits([bytes.length, ...bytes]) + TERMINATOR;
  const message = bits.match(/.{8}/g).map((byte) => parseInt(byte, 2));
  message.push(...range(blocks * data - message.length).map((index) => PADDING[index % 2]));
  const parts = range(blocks).map((block) => message.slice(block * data, (block + 1) * data));
  const interleaved = (lists) => lists[0].flatMap((_, index) => lists.map((list) => list[index]));
  return [...interleaved(parts), ...interleaved(parts.map((part) => reedSolomon(part, checks)))];
}

/** The remainder of the message after division by (x - 1)(x - 2)(x - 4)..., in GF(256). */
function reedSolomon(message, count) {
  let divisor = [1];
  for (let root = 1; divisor.length <= count; root = times(root, 2)) {
    divisor = [...divisor, 0].map((term, index) => term ^ times(divisor[index - 1] ?? 0, root));
  }
  let remainder = Array(count).fill(0);
  for (const byte of message) {
    const factor = byte ^ remainder[0];
    remainder = [...remainder.slice(1), 0].map((term, i) => term ^ times(divisor[i + 1], factor));
  }
  return remainder;
}

function times(a, b) {
  let product = 0;
  for (; b; b >>= 1, a = (a << 1) ^ (a & 0x80 ? 0x11d : 0)) if (b & 1) product ^= a;
  return product;
}

/** Rows of modules: true for dark, false for light, and undefined where data goes. */
function fixedPatterns(size) {
  const grid = range(size).map(() => Array(size).fill(undefined));
  function rings(row, column, pattern) {
    const ring = (y, x) => pattern[Math.max(Math.abs(y - row), Math.abs(x - column))];
    for (const y of range(size)) {
      for (const x of range(size)) if (ring(y, x)) grid[y][x] = ring(y, x) === "#";
    }
  }
  for (const index of range(size)) grid[TIMING][index] = grid[index][TIMING] = index % 2 === 0;
  rings(3, 3, "##.#.");
  rings(3, size - 4, "##.#.");
  rings(size - 4, 3, "##.#.");
  if (size > VERSIONS[0].size) rings(size - 7, size - 7, "#.#");

  const across = [0, 1, 2, 3, 4, 5, 7, ...range(8).map((index) => size - 8 + index)];
  const up = [...range(7).map((index) => size - 1 - index), 8, 7, 5, 4, 3, 2, 1, 0];
  [...LEVEL_L_MASK_0].forEach((bit, i) => (grid[8][across[i]] = grid[up[i]][8] = bit === "1"));
  grid[size - 8][8] = true;
  return grid;
}

/** Data snakes up and down in strips two modules wide, from the bottom right corner. */
function fill(grid, bits) {
  const rows = range(grid.length);
  const columns = rows.filter((column) => column !== TIMING).reverse();
  let next = 0;
  while (columns.length) {
    const strip = columns.splice(0, 2);
    for (const y of rows.reverse()) {
      for (const x of strip) grid[y][x] ??= (bits[next++] === "1") !== ((x + y) % 2 === 0);
    }
  }
}

function svg(grid) {
  const side = grid.length + 2 * QUIET_ZONE;
  const square = (x, y) => `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
  const dark = grid.flatMap((row, y) => row.map((isDark, x) => (isDark ? square(x, y) : "")));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}"
    shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${side}v${side}H0z"/>
    <path d="${dark.join("")}"/></svg>`;
}
