// Pulling the cable while a board writes to flash.

import assert from "node:assert/strict";
import { Board } from "../../src/board.js";
import { PowerCut } from "../../src/faults.js";
import { parseScript, play } from "../../src/script.js";
import { assertSamePixels, simulate } from "./programs.js";

/**
 * Plays `script` until the power is cut. Then it powers the same flash on again, and checks that
 * the script now gives the desktop's pixels.
 * @param {Board} board just powered on
 * @param {string} script
 * @param {{write: number, share: number}} cut which write, and how much of it is done
 * @returns the saves that the cut left, and the board and the desktop after the second play
 */
export function cutAndPlayAgain(board, script, cut) {
  board.flash.cut = cut;
  assert.throws(() => play(board, parseScript(script)), PowerCut);
  const left = Uint8Array.from(board.flash.saves);
  const desktop = simulate(script, left);
  const again = new Board(board.wiring, board.flash);
  play(again, parseScript(script));
  assertSamePixels(again.picture(), desktop.picture, `after a cut in write ${cut.write}`);
  return { left, again, desktop };
}
