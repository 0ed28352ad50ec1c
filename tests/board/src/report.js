import { toMs } from "./units.js";

/** @import { Board, Frame } from "./board.js" */
/** @import { Firmware } from "./firmware.js" */

/** @param {Frame[]} frames @param {(frame: Frame) => number} measure @returns {number} */
export const most = (frames, measure) =>
  frames.reduce((a, frame) => Math.max(a, measure(frame)), 0);

/** @param {Frame[]} frames @param {(frame: Frame) => number} measure @returns {number} */
export const total = (frames, measure) => frames.reduce((a, frame) => a + measure(frame), 0);

/** @param {Frame[]} frames @returns {number} */
export const medianBytes = (frames) =>
  frames.map(({ bytes }) => bytes).sort((a, b) => a - b)[frames.length >> 1];

/**
 * The figures that `cargo xtask board --json` prints; docs/emulated-board.md explains each.
 * @param {Board} board @param {Firmware} firmware
 * @returns {Record<string, number | number[]>}
 */
export function report(board, { facts }) {
  const { frames } = board;
  // From outside, a change of screen is a frame that paints every pixel.
  const changes = frames.filter(({ whole }) => whole);
  const others = frames.filter(({ whole }) => !whole);
  return {
    frames: frames.length,
    boot_ms: toMs(board.litAt ?? 0),
    worst_frame_ms: toMs(most(others, ({ high }) => high)),
    full_repaint_ms: toMs(most(changes, ({ paint }) => paint)),
    worst_screen_change_ms: toMs(most(changes, ({ high }) => high)),
    worst_flash_write_ms: toMs(most(frames, ({ flash }) => flash)),
    worst_cycles_between_frames: most(frames, (frame) => (frame.flash ? 0 : frame.cyclesAfter)),
    flash_bytes: facts.flash_bytes,
    ram_bytes: facts.ram_bytes,
    stack_peak_bytes: board.chip.stackPeak,
    bytes_per_frame: frames.map(({ bytes }) => bytes),
    frame_ms: frames.map(({ high }) => toMs(high)),
    period_ms: frames.map(({ period }) => toMs(period)),
    cycles_between_frames: frames.map(({ cyclesAfter }) => cyclesAfter),
  };
}
