import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Board } from "../src/board.js";
import { PowerCut } from "../src/faults.js";
import { parseScript, play } from "../src/script.js";
import { device } from "./support/cable.js";
import {
  assertSamePixels,
  CHIPS,
  firmwareOn,
  newGame,
  readPng,
  scratch,
  simulate,
} from "./support/programs.js";
import { randomButtons, seededRandom } from "./support/random.js";

/** @import { UsbHost } from "../src/parts/usb-host.js" */

const needsPty = { skip: process.platform === "win32" };
/** @type {Record<string, number>} */
const PRODUCT_IDS = { rp2040: 0x000a, rp2350: 0x0009 };

/** A map in its plain form, which is how `device get` gives it back. @param {string} name @param {string} ground */
const map = (name, ground) => `name: ${name}
enemies: 6 basic, 1 boss
SS......SS
SS......SS
..${ground}..
..${ground}..
..........
..........
...####...
...####...
PP..EE....
PP..EE....
`;
const HARBOUR = map("Harbour", "##@@~~");

/** @param {Board} board @returns {Board} the same one, switched off and on */
const restarted = ({ wiring, flash }) => new Board(wiring, flash);

/** @param {Board} board @param {string[]} words @returns {Promise<string>} what it printed */
async function succeed(board, ...words) {
  const { code, out, err } = await device(board, words);
  assert.equal(code, 0, err);
  return out;
}

/** @param {string} chip @returns {Promise<Board>} */
async function boardWithHarbour(chip) {
  const board = firmwareOn(chip).powerOn();
  await succeed(board, "put", scratch("harbour.txt", HARBOUR));
  return restarted(board);
}

/** @param {Board} board @param {string} name @returns {Promise<string>} */
async function fetched(board, name) {
  await succeed(board, "get", name, scratch("fetched.txt"));
  return readFileSync(scratch("fetched.txt"), "utf8");
}

for (const chip of CHIPS) {
  test(`${chip}: the board is a serial port that programs can find, and 1200 baud leaves it`, () => {
    const board = firmwareOn(chip).powerOn();
    const host = board.plugIn();
    play(board, parseScript("wait 20"));
    assert.ok(host.identity);
    const { serial, ...rest } = host.identity;
    assert.deepEqual(rest, { vendor: 0x2e8a, product: PRODUCT_IDS[chip], name: "gridcade" });
    assert.match(serial, /^GRIDCADE[0-9A-F]{16}$/);
    assert.equal(board.chip.halted, undefined);
    host.baud = 1200;
    play(board, parseScript("wait 20"));
    assert.equal(board.chip.halted, "bootloader");
  });

  test(`${chip}: a stray program on the port changes no pixel and no save`, () => {
    const script = newGame("xonix") + randomButtons(5, 120);
    const board = firmwareOn(chip).powerOn();
    const host = board.plugIn();
    const random = seededRandom(5);
    host.write(Buffer.from("AT+GCAP\r\n".repeat(100)));
    host.write(Array.from({ length: 10_000 }, () => random(256)));
    play(board, parseScript(script));
    assert.equal(host.unsent.length, 0);
    const desktop = simulate(script);
    assertSamePixels(board.picture(), desktop.picture);
    assert.ok(desktop.saves.equals(board.flash.saves));
  });

  test(
    `${chip}: a host that stops reading changes no pixel and delays no tick`,
    needsPty,
    async () => {
      /** @type {number[]} */
      const requests = [];
      await device(firmwareOn(chip).powerOn(), ["list"], undefined, (bytes) =>
        requests.push(...bytes),
      );

      const board = firmwareOn(chip).powerOn();
      const host = board.plugIn();
      host.reading = false;
      for (let repeat = 0; repeat < 300; repeat++) host.write(requests);
      const script = `${newGame("xonix")}wait 300\nhold down 30`;
      play(board, parseScript(script));
      assert.ok(host.unsent.length > 0, "the board should have stopped taking requests");
      assertSamePixels(board.picture(), simulate(script).picture);
      assert.ok(board.frames.slice(10).every(({ period }) => period < 17e6));
    },
  );

  test(
    `${chip}: a map is put, outlasts a restart, is played, and comes back`,
    needsPty,
    async () => {
      const board = await boardWithHarbour(chip);
      const openMaps = `${"press down\n".repeat(3)}press a\n${"press down\n".repeat(4)}press a\n`;
      const asLevelOne = "press a\npress down\npress down\npress a\n";
      const makeLevelOne = `wait 2\npress down\nwait 2\n${asLevelOne}wait 2\npress b\n`;
      const script = `${openMaps}${makeLevelOne}${"press up\n".repeat(4)}press a\nhold up+a 100`;
      const desktop = simulate(script, board.flash.saves);
      play(board, parseScript(script));
      assert.equal(/** @type {string[]} */ (desktop.state.terrain).length, 20);
      assertSamePixels(board.picture(), desktop.picture);

      assert.match(await succeed(board, "list"), /map:1 +Harbour/);
      assert.equal(await fetched(board, "Harbour"), HARBOUR);
      await succeed(board, "remove", "Harbour");
      assert.doesNotMatch(await succeed(restarted(board), "list"), /Harbour/);
    },
  );

  test(`${chip}: a screenshot is what the panel shows`, needsPty, async () => {
    const board = firmwareOn(chip, "picopad").powerOn();
    play(board, parseScript(`${newGame("battle-city")}wait 200\npress y\nwait 30`));
    await succeed(board, "screenshot", scratch("shot.png"));
    assertSamePixels(board.picture(), readPng(scratch("shot.png")));
  });

  test(
    `${chip}: a backup opens on the desktop, and restores on the other chip`,
    needsPty,
    async () => {
      const first = await boardWithHarbour(chip);
      play(first, parseScript(`${newGame("xonix")}hold down 40\npress y\nwait 2`));
      await succeed(first, "backup", scratch("backup.bin"));
      const resume = "continue xonix\nwait 1";
      const fromBackup = simulate(resume, readFileSync(scratch("backup.bin")));
      assert.deepEqual(fromBackup.state, simulate(resume, first.flash.saves).state);

      const second = (
        chip === "rp2040" ? firmwareOn("rp2350") : firmwareOn("rp2040", "picosystem")
      ).powerOn();
      await succeed(second, "restore", scratch("backup.bin"));
      assert.equal(await fetched(restarted(second), "Harbour"), HARBOUR);
      assert.deepEqual(simulate(resume, second.flash.saves).state, fromBackup.state);
    },
  );

  test(`${chip}: a cable pulled in the middle of a transfer loses nothing`, needsPty, async () => {
    const other = firmwareOn(chip).powerOn();
    await succeed(other, "put", scratch("other.txt", map("Forest", "%%%%%%")));
    const calls = [
      ["put", scratch("new-harbour.txt", map("Harbour", "------"))],
      ["restore", scratch("other.bin", other.flash.saves)],
    ];
    let board = await boardWithHarbour(chip);
    for (const call of calls) {
      const { code } = await device(board, call, (bytesSent) => bytesSent > 40);
      assert.equal(code, 1);
      board = restarted(board);

      // A board that has no battery loses its power too, here as it starts to write.
      board.flash.cut = { write: board.flash.writes, share: 0.5 };
      await assert.rejects(device(board, call), PowerCut);
      board = restarted(board);
      assert.equal(await fetched(board, "Harbour"), HARBOUR);
    }
  });

  test(`${chip}: a species sent over USB runs with the desktop's pixels`, needsPty, async () => {
    const rover = `Rover
      season: 4, hunger: 9
      start: ifenemy within 2 away
      ifsame behind rest
      ifempty walk
      left
      walk: hop
      go start
      away: flee enemy
      rest: wait`;
    const sent = firmwareOn(chip).powerOn();
    await succeed(sent, "put", scratch("rover.txt", rover));
    const board = restarted(sent);
    const script = `${newGame("survival")}wait 200`;
    const desktop = simulate(script, board.flash.saves);
    assert.ok("Rover" in /** @type {object} */ (desktop.state.counts));
    play(board, parseScript(script));
    assertSamePixels(board.picture(), desktop.picture);
  });

  test(`${chip}: a lost packet fails no command, and repeats no change`, needsPty, async () => {
    const board = firmwareOn(chip).powerOn();
    /**
     * Loses the packet of that number, from 1, in each direction, or with 0 every other reply. The
     * board has then done each request already when it comes again.
     * @param {number} nth @param {string[]} words
     */
    const despiteLosses = async (nth, ...words) => {
      const counts = { "to board": 0, "from board": 0 };
      let lost = 0;
      /** @type {UsbHost["loses"]} */
      const loses = (direction) => {
        const count = ++counts[direction];
        const lose = nth ? count === nth : direction === "from board" && count % 2 === 1;
        lost += Number(lose);
        return lose;
      };
      const { code, err } = await device(board, words, undefined, undefined, loses);
      assert.equal(code, 0, err);
      assert.ok(lost >= 2, `only ${lost} were lost in ${words[0]}`);
    };
    await despiteLosses(0, "put", scratch("harbour.txt", HARBOUR));
    await despiteLosses(2, "backup", scratch("backup.bin"));
    await despiteLosses(0, "remove", "Harbour");
    assert.doesNotMatch(await succeed(board, "list"), /Harbour/);
    await despiteLosses(0, "restore", scratch("backup.bin"));
    assert.equal((await succeed(board, "list")).match(/Harbour/g)?.length, 1);
    assert.equal(await fetched(board, "Harbour"), HARBOUR);
    await despiteLosses(5, "screenshot", scratch("shot.png"));
    assertSamePixels(board.picture(), readPng(scratch("shot.png")));
  });
}
