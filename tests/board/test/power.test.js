import assert from "node:assert/strict";
import { test } from "node:test";
import { SAVES_BYTES } from "../src/parts/flash.js";
import { parseScript, play } from "../src/script.js";
import { MS } from "../src/units.js";
import { cutAndPlayAgain } from "./support/power.js";
import { assertSamePixels, CHIPS, firmwareOn, simulate } from "./support/programs.js";
import { seededRandom } from "./support/random.js";

/** From power-on: Survival's saved game, paused. */
const CONTINUE = "press a\npress a\n";
/** From paused: play a little, and pause again, which saves. */
const PLAY_AND_SAVE = "press y\nwait 20\npress y\n";

/** @param {string} chip @param {Uint8Array} saves @returns the board, after it has saved over them */
function savedAgain(chip, saves) {
  const board = firmwareOn(chip).powerOn({ saves });
  play(board, parseScript(CONTINUE + PLAY_AND_SAVE));
  return board;
}

/** @param {Uint8Array} saves @returns {string} */
const savedGame = (saves) => JSON.stringify(simulate("continue survival\nwait 1", saves).state);

/**
 * Two stores with the same items give the same bytes here, since a file cut short is repaired.
 * @param {Uint8Array} saves @returns {Buffer}
 */
const laidOutAfresh = (saves) =>
  simulate("game caro\npress a\npress y", saves.subarray(0, -1)).saves;

/** @returns {Uint8Array} a store that has been round once, and whose next save must erase */
function wornSaves() {
  const often = "press y\nwait 1\npress y\n".repeat(SAVES_BYTES / 256);
  /** @type {Uint8Array} */
  let saves = simulate(`game survival\n${often}press y`).saves;
  for (let tries = 0; tries < 20; tries++) {
    const { flash } = savedAgain(CHIPS[0], saves);
    if (flash.busyNanos > 45 * MS) return saves;
    saves = flash.saves;
  }
  assert.fail("no save erased a sector");
}

const worn = wornSaves();

for (const chip of CHIPS) {
  test(`${chip}: after a cut in any write or erase, the game is the old or the new`, (context) => {
    const [firmware, saves] = [firmwareOn(chip), worn];
    const { flash: whole } = savedAgain(chip, saves);
    const [before, after] = [savedGame(saves), savedGame(whole.saves)];
    assert.notEqual(before, after);
    assert.ok(!laidOutAfresh(saves).equals(laidOutAfresh(whole.saves)));
    let cuts = 0;
    for (let write = 0; write < whole.writes; write++) {
      for (const share of [0, 0.6]) {
        const { left, again, desktop } = cutAndPlayAgain(
          firmware.powerOn({ saves }),
          CONTINUE + PLAY_AND_SAVE,
          { write, share },
        );
        const survivor = savedGame(left);
        assert.ok(survivor === before || survivor === after, `write ${write}, share ${share}`);
        // A board leaves a torn record where it lies, and the desktop does not.
        const comparable = desktop.isRepaired ? laidOutAfresh : Buffer.from;
        assert.ok(comparable(desktop.saves).equals(comparable(again.flash.saves)));
        assert.notEqual(savedGame(again.flash.saves), survivor, "saving should work again");
        cuts++;
      }
    }
    context.diagnostic(`${cuts} cuts`);
  });

  test(`${chip}: flash full of another program's data boots to a console that saves`, () => {
    const random = seededRandom(9);
    const saves = Uint8Array.from({ length: SAVES_BYTES }, () => random(256));
    const board = savedAgain(chip, saves);
    // The desktop refuses such a file. To a board it is the same as blank flash.
    const desktop = simulate(CONTINUE + PLAY_AND_SAVE);
    assertSamePixels(board.picture(), desktop.picture);
    assert.match(savedGame(board.flash.saves), /"phase":"paused"/);
  });
}
