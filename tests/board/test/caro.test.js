// What Caro remembers, through a power cut in each write.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseScript, play } from "../src/script.js";
import { cutAndPlayAgain } from "./support/power.js";
import { assertSamePixels, firmwareFor, ROOT, simulate } from "./support/programs.js";

/** From the launcher, which is on Caro, to its saved game, playing. */
const RESUME = "press a\npress a\npress y\n";
const HINT = "press x\nwait 50\n";
/** From the launcher, which is on Caro. */
const OPEN_PUZZLES = "press a\npress up\npress up\npress a\n";

/** @returns {Buffer} saves with a game on the first rung, in which A wins */
function aboutToClimb() {
  let script = "game caro\nset mode ladder\npress a\nwait 20\n";
  for (let moves = 0; moves < 40; moves++) {
    script += HINT;
    if (simulate(`${script}press a`).state.result === "X")
      return simulate(`${script}press y`).saves;
    script += "press a\nwait 20\n";
  }
  assert.fail("the hints did not beat the first rung");
}

/** What to do on the board from `saves`, and a script whose state tells what is remembered. */
const DEEDS = {
  "a solved puzzle": {
    saves: () => simulate(`press down\n${OPEN_PUZZLES}`).saves,
    buttons: `${OPEN_PUZZLES}press a\n${"press x\nwait 12\npress a\nwait 12\n".repeat(2)}`,
    recall: [OPEN_PUZZLES, "solved"],
  },
  "the rung that a win reaches": {
    saves: aboutToClimb,
    buttons: `${RESUME}press a\nwait 2\n`,
    recall: ["game caro\nset mode ladder\nwait 1", "rung"],
  },
  "the place in a review": {
    saves: () =>
      simulate(`${readFileSync(join(ROOT, "docs/images/caro-review.txt"), "utf8")}press y`).saves,
    buttons: `${RESUME}press left\npress y\n`,
    recall: [`${RESUME}wait 300`, "review"],
  },
};

for (const [name, deed] of Object.entries(DEEDS)) {
  test(`after a cut in any write, ${name} is the old or the new`, () => {
    const [firmware, saves] = [firmwareFor(), deed.saves()];
    const [script, field] = deed.recall;
    const recall = (/** @type {Uint8Array} */ store) =>
      JSON.stringify(simulate(script, store).state[field]);
    const whole = firmware.powerOn({ saves });
    play(whole, parseScript(deed.buttons));
    assertSamePixels(whole.picture(), simulate(deed.buttons, saves).picture);
    const [before, after] = [recall(saves), recall(whole.flash.saves)];
    assert.notEqual(before, after);

    for (let write = 0; write < whole.flash.writes; write++) {
      const cut = { write, share: 0.6 };
      const { left } = cutAndPlayAgain(firmware.powerOn({ saves }), deed.buttons, cut);
      assert.ok([before, after].includes(recall(left)), `write ${write}`);
    }
  });
}
