// What the bench plays. A board has only buttons, so a scene that needs options
// is set up on the desktop, paused, and carried over in the saves.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES, ROOT } from "../test/support/programs.js";

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {string} [game] if it is continued from `setup`; else the scene starts in the launcher
 * @property {string} [setup] a script for the desktop
 * @property {string} [phase] where that leaves the game, if it is not `playing`
 * @property {string[]} [put] files that are sent over USB before that
 * @property {string} buttons what the board plays
 * @property {boolean} [usual] at its defaults on level 1, where the median frame has a budget
 * @property {number} [longestWaitMs] the most that Caro may think
 */

/** @param {string} button @param {number} times @param {number} rest @returns {string} */
const presses = (button, times, rest = 0) =>
  `press ${button}\n${rest ? `wait ${rest}\n` : ""}`.repeat(times);

/** Parts a recording into its first lines, and its frames. @param {string} file @returns {{setup: string, buttons: string}} */
function setUpOnTheDesktop(file) {
  const text = recording(file);
  const firstFrame = text.search(/^(wait|hold|press) /m);
  return { setup: text.slice(0, firstFrame), buttons: text.slice(firstFrame) };
}

/** Each game's menu and every page of its help, then the settings. @returns {string} */
function tourOfMenus() {
  const help = `${presses("down", 2)}press a\n${presses("right", 6)}${presses("b", 1)}`;
  const game = `press a\n${help}press up\npress a\n${presses("b", 2)}press down\n`;
  return `${game.repeat(GAMES.length)}press a\npress right\n`;
}

/** @param {string} file @returns {string} */
const recording = (file) => readFileSync(join(ROOT, "tests/data/recordings", file), "utf8");

/** @param {number} level @param {number} longestWaitMs @returns {Scene} */
function caroOnItsLargestBoard(level, longestWaitMs) {
  const answer = `wait ${Math.ceil(longestWaitMs * 0.06) + 10}\n`;
  return {
    name: `caro-20x20-level-${level}`,
    game: "caro",
    setup: `game caro\nset size 20x20\nset level ${level}\npress a\nwait 200\n`,
    // The cursor keeps moving while the computer thinks.
    buttons: `${presses("down", 2)}press right\npress a\nhold left 40\n${answer}`,
    longestWaitMs,
  };
}

/** @param {number} row counted from the bottom @returns {string} from the launcher, past that entry */
const fromCarosMenu = (row) =>
  `${presses("down", GAMES.indexOf("caro"))}press a\n${presses("up", row)}press a\n`;

/** @param {string} game @param {string} buttons @returns {Scene} */
const atItsDefaults = (game, buttons) => ({
  name: game,
  game,
  setup: `game ${game}\n`,
  buttons,
  usual: true,
});

/** @returns {Scene[]} */
export const scenes = () => [
  { name: "menus", buttons: tourOfMenus() },
  // A menu waits 8 s before its demo, and the board sleeps through most of that.
  ...GAMES.map((game, place) => ({
    name: `${game}-demo`,
    buttons: `seed 3\n${presses("down", place)}press a\nwait ${8 * 60 + 240}\n`,
  })),
  atItsDefaults("survival", "wait 300\n"),
  {
    name: "survival-crowded",
    game: "survival",
    setup: "game survival\nset size 22x22\nset each 96\n",
    // B swaps the field for the graph and back.
    buttons: `${presses("right", 4)}wait 90\npress b\nwait 30\npress b\npress a\n${presses("down", 5)}`,
  },
  {
    name: "survival-editor",
    game: "survival",
    setup: "game survival\nset size 22x22\nset each 96\n",
    // It turns a creature, goes through the tools, and erases along a row.
    buttons: `press a\nwait 20\nhold b 35\npress a\n${presses("x", 5)}hold a+right 40\npress b\n`,
  },
  {
    name: "survival-programs",
    game: "survival",
    setup: `game survival\nset size 22x22\nset each 40\n`,
    put: readdirSync(join(ROOT, "species")).map((file) => join(ROOT, "species", file)),
    // At the slower speeds, births and attacks are animated too.
    buttons: `wait 40\n${presses("right", 4, 15)}wait 40\n`,
  },
  atItsDefaults("caro", "press a\nwait 40\npress left\npress left\npress up\n".repeat(4)),
  caroOnItsLargestBoard(1, 300),
  caroOnItsLargestBoard(2, 1000),
  caroOnItsLargestBoard(3, 3000),
  // A hint is level 3's search, so it times the engine on boards that no game of its own reaches.
  ...["caro-crowded", "caro-scattered"].map((name) => ({
    name,
    game: "caro",
    setup: recording(`${name}.txt`),
    buttons: "press x\nwait 50\n",
    longestWaitMs: 3000,
  })),
  // Every cell has two digits to paint.
  {
    name: "caro-numbers",
    game: "caro",
    setup: recording("caro-crowded.txt"),
    buttons: "hold x+up 1\nwait 2\npress b\nhold x+right 1\nwait 2\n",
  },
  {
    name: "caro-review",
    game: "caro",
    setup: readFileSync(join(ROOT, "docs/images/caro-review.txt"), "utf8"),
    phase: "review",
    buttons: "wait 15\npress left\npress x\npress down\nwait 15\npress a\npress x\nwait 4\n",
    longestWaitMs: 3000,
  },
  // A win in 3 is solved by its hints, and then the list shows it.
  {
    name: "caro-puzzle",
    buttons: `${fromCarosMenu(2)}press x\npress a\n${"press x\nwait 15\npress a\nwait 15\n".repeat(3)}wait 30\npress y\n`,
    longestWaitMs: 3000,
  },
  { name: "caro-ladder", buttons: `${fromCarosMenu(1)}press a\npress a\nwait 20\npress y\n` },
  atItsDefaults(
    "xonix",
    "hold down 30\nhold left 30\nhold up 40\nwait 60\nhold left 20\nhold down 100\n",
  ),
  { name: "xonix-largest-capture", buttons: `${recording("xonix-largest-capture.txt")}press y` },
  // The flood fill visits all the sea that is left, so the smallest capture takes longest.
  {
    name: "xonix-smallest-capture",
    game: "xonix",
    setup: "game xonix\n",
    buttons: "hold down 4\nhold left 4\nhold up 4\nwait 40\n",
  },
  // Level 9 has five balls, an eater and two crawlers. Two small cuts give the eater land to bite.
  {
    name: "xonix-arcade",
    game: "xonix",
    setup: "game xonix\nset mode arcade\nset level 9\nset lives 5\n",
    buttons: `${"hold down 8\nhold left 16\nhold up 12\nhold left 5\nwait 30\n".repeat(2)}wait 300\n`,
  },
  // One cut wins the level: the fireworks, the card of bonuses, and the next sea's banner.
  {
    name: "xonix-arcade-won",
    game: "xonix",
    setup: "seed 241\ngame xonix\nset mode arcade\n",
    buttons: "hold right 42\nhold down 100\nwait 420\n",
  },
  atItsDefaults("battle-city", "hold up+a 150\nhold left+a 100\nhold up+a 150\n"),
  {
    name: "battle-city-scrolling",
    game: "battle-city",
    ...setUpOnTheDesktop("battle-city-scrolling.txt"),
  },
  { name: "battle-city-four-bosses", buttons: recording("battle-city-large.txt") },
  { name: "battle-city-editor", buttons: recording("battle-city-editor.txt") },
  { name: "battle-city-own-maps", buttons: recording("battle-city-own-maps.txt") },
  {
    name: "battle-city-second-round",
    game: "battle-city",
    setup: recording("battle-city-last-city.txt"),
    phase: "cleared",
    // The tally with its bonuses, the ending, the postcard, and the battle.
    buttons: "wait 240\npress a\nwait 130\npress a\nwait 40\npress a\nhold up+a 300\n",
  },
];
