// The emulated parts stand in for hardware, so each of their checks must be able to fail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../src/board.js";
import { PowerCut } from "../src/faults.js";
import { Flash, SAVES_START } from "../src/parts/flash.js";
import { Panel } from "../src/parts/panel.js";
import { WIRINGS } from "../src/parts/wiring.js";
import { MS, SIDE, US } from "../src/units.js";
import { firmwareFor } from "./support/programs.js";

/** @import { Wiring } from "../src/parts/wiring.js" */

/** @param {Panel} panel @param {number} ms @param {number[]} bytes a command and its data @param {number} hertz */
function send(panel, ms, [command, ...data], hertz = 62.5e6) {
  const wire = { bits: 8, hertz, mode: 3, end: ms * MS };
  panel.receive({ ...wire, words: [command] }, false, ms * MS);
  panel.receive({ ...wire, words: data }, true, ms * MS + 6 * MS);
}

/** @param {boolean} quarterTurned @returns {Panel} */
function justReset(quarterTurned = false) {
  const panel = new Panel(quarterTurned);
  panel.setReset(true, -10 * US);
  panel.setReset(false, 0);
  return panel;
}

test("the panel refuses what comes too soon, too fast or malformed", () => {
  assert.throws(() => send(new Panel(false), 500, [0x29]), /no reset/);
  assert.throws(() => send(justReset(), 4.9, [0x29]), /too soon after its reset/);
  assert.throws(() => send(justReset(), 119, [0x11]), /119 ms after reset/);
  assert.throws(() => send(justReset(), 5, [0x29], 63e6), /clocked at/);
  assert.throws(() => send(justReset(), 5, [0x36, 0, 0]), /too many parameters/);
  assert.throws(() => send(justReset(), 5, [0x2c]), /not set to 16 bits/);

  const woken = justReset();
  send(woken, 120, [0x11]);
  assert.throws(() => send(woken, 124, [0x29]), /too soon after SLPIN or SLPOUT/);

  const brief = new Panel(false);
  brief.setReset(true, 0);
  assert.throws(() => brief.setReset(false, 9 * US), /under 10 µs/);
});

test("a red dot at 1,0 shows where, and as, the panel's settings say", () => {
  /** @param {boolean} turned @param {number} madctl @param {number} inversion @returns {string} */
  const seen = (turned, madctl, inversion = 0x21) => {
    const panel = justReset(turned);
    panel.memory.fill(inversion === 0x21 ? 0 : 0xffff);
    send(panel, 120, [0x11]);
    const commands = [[0x29], [inversion], [0x3a, 0x55], [0x36, madctl], [0x2c, 0, 0, 0xf8, 0]];
    for (const command of commands) send(panel, 130, command);
    const picture = panel.picture();
    const at = Math.floor(picture.findLastIndex((byte) => byte > 0) / 3);
    const colour = picture.toString("hex", at * 3, at * 3 + 3);
    return at < 0 ? "nothing" : `${colour} at ${at % SIDE},${Math.floor(at / SIDE)}`;
  };
  assert.equal(seen(false, 0x04), "ff0000 at 1,0");
  assert.equal(seen(true, 0x70), "ff0000 at 1,0");
  assert.equal(seen(true, 0x60), "ff0000 at 1,0");
  assert.equal(seen(true, 0x00), "ff0000 at 0,238");
  assert.equal(seen(false, 0x40), "ff0000 at 238,0");
  assert.equal(seen(false, 0x80), "nothing", "MY moves the picture 80 rows off the glass");
  assert.equal(seen(false, 0x08), "0000ff at 1,0");
  assert.equal(seen(false, 0x00, 0x20), "00ffff at 1,0");
});

test("the flash only clears bits, in whole pages, within the saves", () => {
  const flash = new Flash();
  const page = (/** @type {number} */ byte) => new Uint8Array(256).fill(byte);
  flash.program(SAVES_START, page(0x0f));
  assert.throws(() => flash.program(SAVES_START, page(0x1f)), /without being erased/);
  assert.throws(() => flash.program(SAVES_START + 1, page(0)), /misaligned/);
  assert.throws(() => flash.erase(SAVES_START - 4096, 4096), /outside the saves/);

  flash.cut = { write: flash.writes, share: 2 / 256 };
  assert.throws(() => flash.erase(SAVES_START, 4096), PowerCut);
  assert.deepEqual([...flash.saves.subarray(0, 4)], [0xff, 0xff, 0x5f, 0x0f]);
});

test("the firmware fails on a board where any one wire is elsewhere", () => {
  const { uf2 } = firmwareFor();
  const right = WIRINGS["pico-lcd"];
  const SPARE = 22;
  /** @type {[Partial<Wiring>, RegExp][]} */
  const mistakes = [
    [{ spi: { ...right.spi, clock: SPARE } }, /the panel is on SPI1/],
    [{ spi: { ...right.spi, select: SPARE } }, /CS, not low/],
    [{ panel: { ...right.panel, dc: SPARE } }, /DC, is not driven/],
    [{ panel: { ...right.panel, reset: SPARE } }, /no reset/],
    [{ panel: { ...right.panel, backlight: SPARE } }, /backlight is off/],
    [{ buttons: { ...right.buttons, x: SPARE } }, /button x, is not an input with its pull-up/],
    [{ driven: [right.panel.reset] }, /must stay an input/],
  ];
  for (const [mistake, complaint] of mistakes) {
    const flash = new Flash();
    flash.install(uf2);
    const board = new Board({ ...right, ...mistake }, flash);
    assert.throws(() => [board.step(), board.picture()], complaint);
  }
});

test("a damaged second-stage loader does not start", () => {
  const firmware = firmwareFor();
  firmware.uf2[40] ^= 1;
  assert.throws(() => firmware.powerOn(), /loader's checksum/);
});
