import { parseScript, play } from "../../src/script.js";
import { SIDE } from "../../src/units.js";

/** @import { Board } from "../../src/board.js" */

/** @param {Board} board @param {string} script @returns {Board} */
export function played(board, script) {
  play(board, parseScript(script));
  return board;
}

/**
 * Whether there is a yellow band where a notice goes: over the launcher's logo, or else the hints.
 * @param {Board} board @param {"logo" | "hints"} place @returns {boolean}
 */
export function showsNotice(board, place = "logo") {
  const y = place === "logo" ? 5 : SIDE - 5;
  const [red, green, blue] = board.picture().subarray((y * SIDE + 1) * 3);
  return red > 200 && green > 180 && blue < 140;
}

/** @param {Board} board @returns {string} how its last pixels were sent */
export const wire = ({ lastBurst }) =>
  `mode ${lastBurst?.mode} at ${((lastBurst?.hertz ?? 0) / 1e6).toFixed(1)}`;
