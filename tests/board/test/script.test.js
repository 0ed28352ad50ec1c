import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { parseScript, readScript } from "../src/script.js";
import { assertSamePixels, readPng, scratch, simulate, uf2Path } from "./support/programs.js";

/** @param {string[]} words @returns {{status: number | null, stdout: string, stderr: string}} */
function board(...words) {
  const main = fileURLToPath(new URL("../src/main.js", import.meta.url));
  const call = [main, uf2Path("pico-lcd"), "pico-lcd", ...words];
  return spawnSync(process.execPath, call, { encoding: "utf8" });
}

test("a script reads the same however it was saved", () => {
  const text = "\ufeffSEED 7 # lucky\r\n\r\n\tHold Right+A  3 \rpress b";
  const steps = [
    { buttons: ["right", "a"], frames: 3 },
    { buttons: ["b"], frames: 1 },
    { buttons: [], frames: 1 },
  ];
  const utf16 = () => Buffer.from(text, "utf16le");
  for (const bytes of [Buffer.from(text), utf16(), utf16().swap16(), utf16().subarray(2)]) {
    assert.deepEqual(readScript(scratch("saved.txt", bytes)), { seed: 7n, steps });
  }
});

test("a wrong line is named, with its cure", () => {
  const wrong = {
    "game xonix": /play.txt:2: a board cannot play "game"; use only seed, wait, hold and press/,
    "press start": /play.txt:2: "start" is no button; there are up, down/,
    "hold a": /play.txt:2: write it as "hold BUTTONS FRAMES"/,
    "wait -1": /play.txt:2: "-1" is not a whole number/,
    "seed 1": /play.txt:2: move the seed above the first frame/,
  };
  for (const [line, message] of Object.entries(wrong)) {
    assert.throws(() => parseScript(`wait 1\n${line}`, "play.txt"), message);
  }
});

test("the command writes the picture and the figures, and keeps the flash between runs", () => {
  const [png, flash] = [scratch("board.png"), scratch("board.flash")];
  const vietnamese = `press up\npress a\npress right\n${"press down\n".repeat(4)}press a\n`;
  assert.equal(board(scratch("first.txt", vietnamese), "--flash", flash).status, 0);
  const second = board(scratch("second.txt", "wait 3"), "--flash", flash, "--png", png, "--json");
  assertSamePixels(readPng(png), simulate("set language vi\nwait 3").picture);
  assertSamePixels(readPng(png), simulate("wait 3", readFileSync(flash)).picture);

  const figures = JSON.parse(second.stdout);
  assert.equal(figures.frames, 3);
  assert.equal(figures.bytes_per_frame.length, 3);
  assert.ok(figures.bytes_per_frame[0] >= 115_200 && figures.full_repaint_ms >= 14.745);
  for (const name of [
    "boot_ms",
    "worst_frame_ms",
    "flash_bytes",
    "ram_bytes",
    "stack_peak_bytes",
  ]) {
    assert.ok(figures[name] > 0, name);
  }
});

test("a file that is no image of the saves is refused and left alone", () => {
  const notes = scratch("notes.txt", "mine");
  const { status, stderr } = board(scratch("wait.txt", "wait 1"), "--flash", notes);
  assert.equal(status, 1);
  assert.match(stderr, /notes.txt is not an image of the saves/);
  assert.equal(readFileSync(notes, "utf8"), "mine");
});
