import { closeSync, openSync, readSync } from "node:fs";
import { BadInput } from "./faults.js";

/** @import { Board } from "./board.js" */
/** @typedef {{seed: bigint, steps: {buttons: string[], frames: number}[]}} Script */

export const BUTTONS = ["up", "down", "left", "right", "a", "b", "x", "y"];
const LARGEST_SCRIPT = 64 * 1024 * 1024;

/** At most `limit` bytes and one more, so that an endless file ends. @param {string} path @param {number} limit @returns {Buffer} */
export function readAtMost(path, limit) {
  const bytes = Buffer.allocUnsafe(limit + 1);
  const file = openSync(path, "r");
  let length = 0;
  for (let got = 1; got > 0 && length <= limit; length += got) {
    got = readSync(file, bytes, length, bytes.length - length, null);
  }
  closeSync(file);
  return bytes.subarray(0, length);
}

/** @param {string} path @returns {Script} */
export function readScript(path) {
  const bytes = readAtMost(path, LARGEST_SCRIPT);
  if (bytes.length > LARGEST_SCRIPT) throw new BadInput(`${path}: a script is at most 64 MiB`);
  // Without a byte order mark, UTF-16 shows itself by a zero in the first character.
  const little = bytes[0] === 0xff || bytes[1] === 0;
  const big = bytes[0] === 0xfe || bytes[0] === 0;
  const decoder = new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8");
  return parseScript(decoder.decode(bytes), path);
}

/** The part of the simulator's script language that a board can play. @param {string} text @param {string} name @returns {Script} */
export function parseScript(text, name = "script") {
  /** @type {Script} */
  const script = { seed: 0n, steps: [] };
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    const words = line.split("#")[0].trim().toLowerCase().split(/\s+/);
    try {
      if (words[0]) obey(script, words);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      throw new BadInput(`${name}:${index + 1}: ${error.message}`);
    }
  }
  return script;
}

/** @param {Script} script @param {string[]} words */
function obey(script, [command, ...rest]) {
  /** @param {string} form */
  const expect = (form) => {
    if (rest.length !== form.split(" ").length - 1) throw new BadInput(`write it as "${form}"`);
  };
  if (command === "seed") {
    expect("seed N");
    if (script.steps.length > 0) throw new BadInput("move the seed above the first frame");
    script.seed = wholeNumber(rest[0], 64n);
  } else if (command === "wait") {
    expect("wait FRAMES");
    script.steps.push({ buttons: [], frames: Number(wholeNumber(rest[0], 32n)) });
  } else if (command === "hold") {
    expect("hold BUTTONS FRAMES");
    script.steps.push({ buttons: buttons(rest[0]), frames: Number(wholeNumber(rest[1], 32n)) });
  } else if (command === "press") {
    expect("press BUTTONS");
    script.steps.push({ buttons: buttons(rest[0]), frames: 1 }, { buttons: [], frames: 1 });
  } else if (command !== "version") {
    throw new BadInput(
      `a board cannot play ${JSON.stringify(command)}; use only seed, wait, hold and press`,
    );
  }
}

/** @param {string} word @param {bigint} bits @returns {bigint} */
function wholeNumber(word, bits) {
  if (/^\d+$/.test(word) && BigInt(word) >> bits === 0n) return BigInt(word);
  throw new BadInput(`${JSON.stringify(word)} is not a whole number from 0 to ${2n ** bits - 1n}`);
}

/** @param {string} word @returns {string[]} */
function buttons(word) {
  const names = word.split("+");
  const wrong = names.find((name) => !BUTTONS.includes(name));
  if (wrong === undefined) return names;
  throw new BadInput(`${JSON.stringify(wrong)} is no button; there are ${BUTTONS.join(", ")}`);
}

/** Plays the script's frames, and leaves the last one on the panel. @param {Board} board @param {Script} script */
export function play(board, { steps }) {
  let left = steps.reduce((total, { frames }) => total + frames, 0);
  for (const { buttons, frames } of steps) {
    for (let frame = 0; frame < frames && !board.chip.halted; frame++) {
      board.step(buttons, --left === 0);
    }
  }
}
