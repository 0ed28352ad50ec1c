import assert from "node:assert/strict";
import { test } from "node:test";
import { MS, SECOND } from "../src/units.js";
import { played, showsNotice, wire } from "./support/playing.js";
import {
  assertSamePixels,
  BUILDS,
  CHIPS,
  firmwareFor,
  firmwareOn,
  newGame,
  OPEN_SETTINGS,
  simulate,
} from "./support/programs.js";

/** Has the last word on the wire be a pixel, since the settings before it always go slowly. */
const MOVE = "wait 1\npress down";

for (const chip of CHIPS) {
  test(`${chip}: B at power-on gives safe mode, in which games keep their speed and pixels`, () => {
    const script = `${newGame("xonix")}wait 300\nhold down 30\n`;
    const board = played(firmwareOn(chip).powerOn({ held: ["b"] }), script);
    assert.equal(wire(board), "mode 0 at 8.9");
    assertSamePixels(board.picture(), simulate(script).picture);
    const fiveSeconds = board.frames[300].start - (board.litAt ?? 0);
    assert.ok(Math.abs(fiveSeconds - 5 * SECOND) < 20 * MS, `300 ticks took ${fiveSeconds} ns`);
  });
}

test("safe mode is remembered until it is turned off in the settings", () => {
  const firmware = firmwareFor();
  assert.equal(wire(played(firmware.powerOn(), MOVE)), "mode 3 at 62.5");
  const first = played(firmware.powerOn({ held: ["b"] }), "wait 2");
  const second = played(firmware.powerOn({ saves: first.flash.saves }), MOVE);
  assert.equal(wire(second), "mode 0 at 8.9");
  played(
    second,
    `press up\n${OPEN_SETTINGS}${"press down\n".repeat(3)}press right\npress down\npress a`,
  );
  const third = played(firmware.powerOn({ saves: second.flash.saves }), MOVE);
  assert.equal(wire(third), "mode 3 at 62.5");
});

for (const { name, chip } of BUILDS) {
  test(`${name} on the ${chip} follows the brightness, and dims while nothing moves or is pressed`, () => {
    const board = played(firmwareOn(chip, name).powerOn(), OPEN_SETTINGS);
    const usual = board.backlight;
    assert.equal(played(board, "press down\npress down\npress right").backlight, 1);
    assert.ok(usual > 0.5 && usual < 1);
    assert.equal(played(board, "wait 1790").backlight, 1);
    const dimmed = played(board, "wait 20").backlight;
    assert.ok(dimmed > 0 && dimmed < 0.05, `dimmed to ${dimmed}`);
    assert.equal(played(board, "press down").backlight, 1);
  });

  test(`${name} on the ${chip} greets, sounds a press at once, then leaves the pin low`, () => {
    const board = played(firmwareOn(chip, name).powerOn(), "wait 2");
    assert.equal(Math.round(board.tone), 784);
    assert.equal(played(board, "wait 28").tone, 0);
    board.hold(["down"]);
    board.chip.run(2 * MS);
    assert.ok(board.tone > 100 && board.tone < 5000, `the note is ${board.tone} Hz`);
    // A whole number of microseconds shows that the slice counts at the rate that was assumed.
    assert.equal(Math.round(1e9 / board.tone) % 1000, 0);
    board.runToNextFrame();
    played(board, "wait 30");
    assert.deepEqual(board.chip.pwm.wave(board.wiring.speaker), { duty: 0, hertz: 0 });
  });
}

test("each volume gives the buzzer's note that share of its full amplitude", () => {
  const board = played(firmwareFor().powerOn(), `wait 30\n${OPEN_SETTINGS}press down\nwait 5`);
  for (const wanted of [0.32, 0.1, 0, 1]) {
    played(board, "wait 1").hold(["left"]);
    board.chip.run(2 * MS);
    const amplitude = Math.sin(Math.PI * board.chip.pwm.wave(board.wiring.speaker).duty);
    assert.ok(Math.abs(amplitude - wanted) < 0.02, `${amplitude} for ${wanted}`);
    board.runToNextFrame();
  }
});

test("the PicoSystem warns of a low battery, but not of one dip, until it has recovered", () => {
  const board = firmwareFor("picosystem").powerOn();
  const usual = played(board, OPEN_SETTINGS).picture();
  /** @param {number} volts @param {number} frames @returns {boolean} */
  const warnsAt = (volts, frames) => {
    board.setBattery(volts);
    return !played(board, `wait ${frames}`).picture().equals(usual);
  };
  assert.equal(warnsAt(3.6, 60), false);
  assert.equal(warnsAt(3.0, 5), false);
  assert.equal(warnsAt(3.1, 60), true, "the warning must come though the ADC's reference sags");
  assert.ok(showsNotice(board, "hints"));
  assert.equal(warnsAt(3.6, 600), true);
  assert.equal(warnsAt(3.8, 2), false);
  assert.equal(warnsAt(3.45, 60), true);
});
