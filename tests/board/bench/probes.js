// The measurements that are not of a scene.

import { most, total } from "../src/report.js";
import { parseScript, play } from "../src/script.js";
import { MS } from "../src/units.js";
import { assertSamePixels, newGame } from "../test/support/programs.js";

/** @import { Board } from "../src/board.js" */
/** @import { Firmware } from "../src/firmware.js" */

/** @param {Firmware} firmware @param {string} script @returns {Board} */
function after(firmware, script) {
  const board = firmware.powerOn();
  play(board, parseScript(script));
  return board;
}

/** @param {Firmware} firmware @returns {{bytes: number, percentAwake: number}} over two seconds */
export function stillScreen(firmware) {
  const frames = after(firmware, "press up\npress a\nwait 150").frames.slice(-120);
  const asleep = total(frames, ({ asleep }) => asleep) / total(frames, ({ period }) => period);
  return { bytes: total(frames, ({ bytes }) => bytes), percentAwake: 100 * (1 - asleep) };
}

/**
 * The frames until a board whose button is pressed looks different from one whose button is not.
 * The press comes at the worst moment, just after the buttons were read, which costs one frame.
 * @param {Firmware} firmware @returns {[string, number][]}
 */
export function framesToRespond(firmware) {
  const places = {
    launcher: ["wait 1", "down"],
    survival: [`${newGame("survival")}wait 5`, "right"],
    caro: [`${newGame("caro")}wait 5`, "right"],
    xonix: [`${newGame("xonix")}wait 5`, "right"],
    "battle-city": [`${newGame("battle-city")}wait 5`, "right"],
  };
  return Object.entries(places).map(([name, [script, button]]) => {
    const [pressed, idle] = [after(firmware, script), after(firmware, script)];
    let frames = 1;
    for (; frames < 60 && pressed.picture().equals(idle.picture()); frames++) {
      pressed.step([button]);
      idle.step();
    }
    return [name, frames];
  });
}

/** @param {Firmware} firmware @param {Firmware} baseline @returns {(string | number)[][]} */
export function compareWithBaseline(firmware, baseline) {
  const [ours, theirs] = [firmware, baseline].map((each) =>
    after(each, `${newGame("xonix")}wait 6`),
  );
  assertSamePixels(theirs.picture(), ours.picture(), "in the baseline");
  /** @type {[string, (board: Board) => number][]} */
  const figures = [
    ["Power-on to launcher, ms", ({ litAt }) => (litAt ?? 0) / MS],
    ["Full repaint, ms", ({ frames }) => most(frames, ({ paint }) => paint) / MS],
    [
      "Mean frame of play, ms",
      ({ frames }) => total(frames.slice(-6), ({ high }) => high) / 6 / MS,
    ],
    [
      "Mean frame of play, bytes",
      ({ frames }) => total(frames.slice(-6), ({ bytes }) => bytes) / 6,
    ],
  ];
  const rows = figures.map(([name, of]) => [name, of(ours), of(theirs), of(theirs) / of(ours)]);
  return [["starting Xonix", "firmware", "mipidsi, whole screen", "ratio"], ...rows];
}
