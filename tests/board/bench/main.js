// What `cargo xtask bench` runs. docs/performance.md has the method. Every figure is a count of
// emulated cycles or bytes, so it is the same on every run, and CI can hold it to a budget.

import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { Profile } from "../src/profile.js";
import { medianBytes, most, total } from "../src/report.js";
import { parseScript, play } from "../src/script.js";
import { FULL_FRAME_BYTES, MS, SECOND } from "../src/units.js";
import { device } from "../test/support/cable.js";
import { assertSamePixels, firmwareFor, simulate } from "../test/support/programs.js";
import { compareWithBaseline, framesToRespond, stillScreen } from "./probes.js";
import { scenes } from "./scenes.js";
import { Budgets, printTable } from "./tables.js";

/** @import { Board, Frame } from "../src/board.js" */
/** @import { Scene } from "./scenes.js" */

const TICK = SECOND / 60;
const KIB = 1024;
/** Far more than the loop needs between frames, and far less than a slice of Caro's search. */
const THINKING_CYCLES = 100_000;
/** From the launcher, which is on the last game, to its saved game, playing. */
const RESUME = "press a\npress a\nhold y 1\n";

const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { profile: { type: "boolean" } },
});
const firmware = firmwareFor();
const budgets = new Budgets();

/**
 * How far behind its time the latest tick began. A write to flash starts the count anew.
 * @param {Frame[]} frames @returns {number}
 */
function mostBehind(frames) {
  let [behind, worst, excused] = [0, 0, false];
  for (const { period, flash, asleep, bytes } of frames) {
    excused = flash > 0 || (excused && bytes === 0 && asleep === 0);
    behind = excused ? 0 : Math.max(behind + period - TICK, 0);
    worst = Math.max(worst, behind);
  }
  return worst;
}

/** @param {Frame[]} frames @returns {number} the longest run of them with long work after the paint */
function longestThought(frames) {
  let [run, longest] = [0, 0];
  for (const { cyclesAfter, period } of frames) {
    run = cyclesAfter > THINKING_CYCLES ? run + period : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Plays the scene and pauses it. @param {Scene} scene @returns {Promise<{board: Board, played: Frame[]}>} */
async function playScene({ name, game, put = [], setup, phase = "playing", buttons }) {
  const blank = firmware.powerOn();
  for (const file of put) assert.equal((await device(blank, ["put", file])).code, 0, file);
  const saves = setup ? simulate(`${setup}press y`, blank.flash.saves).saves : undefined;
  const [lead, tail] = game ? [RESUME, "wait 1\npress y\n"] : ["", ""];
  const { seed } = parseScript(buttons);
  const board = firmware.powerOn({ saves, seed });
  play(board, parseScript(lead));
  if (game) assert.equal(simulate(lead, saves).state.phase, phase, `${name} did not resume`);
  const first = board.frames.length;
  const profile = options.profile ? new Profile() : undefined;
  board.chip.thumb.profile = profile;
  play(board, parseScript(buttons));
  const played = board.frames.slice(first);
  if (profile)
    console.log(`${name}\n${profile.table(firmware.facts.functions, played.length, 25)}\n`);
  assertSamePixels(board.picture(), simulate(lead + buttons, saves).picture, `in ${name}`);
  play(board, parseScript(tail));
  return { board, played };
}

/** @param {Scene} scene @returns {Promise<(string | number)[]>} its row of the table */
async function measure(scene) {
  const { board, played } = await playScene(scene);
  const { name } = scene;
  const repaints = board.frames.filter(({ whole }) => whole);
  const others = board.frames.filter(({ whole }) => !whole);
  const median = (100 * medianBytes(played)) / FULL_FRAME_BYTES;
  if (scene.usual) budgets.atMost("Median frame, % of a full one", name, median, 5);
  if (scene.longestWaitMs) {
    const wait = longestThought(played) / MS;
    assert.ok(wait > 0, `the computer never thought in ${name}`);
    budgets.atMost(`Caro's wait, of ${scene.longestWaitMs} ms`, name, wait, scene.longestWaitMs);
    const slice = most(played, ({ flash, cyclesAfter }) => (flash ? 0 : cyclesAfter));
    budgets.atMost("Caro's slice of a frame, cycles", name, slice, 1_500_000);
  }
  budgets.atMost("Power-on to launcher, ms", name, (board.litAt ?? 0) / MS, 200);
  const ram = (firmware.facts.ram_bytes + board.chip.stackPeak) / KIB;
  budgets.atMost("RAM with the deepest stack, KiB", name, ram, 160);
  budgets.atMost("Latest tick, ms behind", name, mostBehind(played.slice(1)) / MS, 8);
  return [
    name,
    played.length,
    budgets.atMost("Full repaint, ms", name, most(repaints, ({ paint }) => paint) / MS, 16.2),
    budgets.atMost("Worst frame, ms", name, most(others, ({ high }) => high) / MS, 16.7),
    budgets.atMost("Change of screen, ms", name, most(repaints, ({ high }) => high) / MS, 20),
    median,
    (100 * total(played, ({ asleep }) => asleep)) / total(played, ({ period }) => period),
    most(board.frames, ({ flash }) => flash) / MS,
    board.chip.stackPeak,
  ];
}

const chosen = scenes().filter(
  ({ name }) => !wanted.length || wanted.some((w) => name.includes(w)),
);
const times = ["Full repaint, ms", "Worst frame, ms", "Change of screen, ms"];
/** @type {(string | number)[][]} */
const rows = [
  ["Scene", "Frames", ...times, "Median bytes, %", "Asleep, %", "Flash write, ms", "Stack, bytes"],
];
for (const scene of chosen) {
  if (scene.put && process.platform === "win32")
    console.log(`${scene.name} needs a pseudo-terminal`);
  else rows.push(await measure(scene));
}
printTable(rows);

if (wanted.length === 0) {
  const still = stillScreen(firmware);
  budgets.atMost("A still screen, bytes", "settings", still.bytes, 0);
  budgets.atMost("A still screen, % awake", "settings", still.percentAwake, 5);
  for (const [name, frames] of framesToRespond(firmware)) {
    budgets.atMost("Button to changed pixels, frames", name, frames, 2);
  }
  budgets.atMost("Flash, KiB", "pico-lcd", firmware.facts.flash_bytes / KIB, 576);
  printTable(compareWithBaseline(firmware, firmwareFor("pico-lcd", "baseline")));
}
budgets.print();
process.exitCode = budgets.failures.length > 0 ? 1 : 0;
