import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  button,
  drop,
  FROM_DISK,
  launch,
  newProfile,
  open,
  PHONE,
  press,
  seen,
  serve,
  state,
  until,
} from "./support/browser.js";
import { complaint, gridcade, map, pixelsOf, put, read } from "./support/desktop.js";

const browser = await launch();
after(() => browser.close());

const MOVES = "hold up+a 50\npress a\nhold right 40\npress a\nhold down+a 60\nwait 150\n";

async function screen(page) {
  const address = await page.locator("#screen").evaluate((canvas) => canvas.toDataURL());
  return pixelsOf(Buffer.from(address.split(",")[1], "base64"));
}

for (const place of ["from disk", "over loopback"]) {
  test(`each game gives the desktop's pixels for a script, ${place}`, async (t) => {
    const address = place === "from disk" ? FROM_DISK : await serve(t);
    const page = await open(await newProfile(t, browser), address);
    for (const game of ["survival", "caro", "xonix", "battle-city"]) {
      const files = { [`${game}.txt`]: `seed 7\ngame ${game}\n${MOVES}` };
      put(files);
      const desktop = gridcade("run", `${game}.txt`, "--png", "desktop.png", "--state");
      await drop(page, files);
      await seen(page, `Playing ${game}.txt`);
      await button(page, "Skip to the end").click();
      await seen(page, `${game}.txt has ended`);
      assert.deepEqual(await state(page), JSON.parse(desktop));
      assert.ok((await screen(page)).equals(pixelsOf(read("desktop.png"))), game);
    }
  });
}

test("a phone plays Battle City with two fingers at once", async (t) => {
  const profile = await newProfile(t, browser, PHONE);
  const page = await open(profile);
  const middleOf = async (name, id) => {
    const { x, y, width, height } = await page.locator(`[data-button=${name}]`).boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, `${name} is below the fold`);
    return { x: x + width / 2, y: y + height / 2, id };
  };
  for (const name of ["down", "down", "down", "a", "a"]) {
    const { x, y } = await middleOf(name);
    await page.touchscreen.tap(x, y);
  }
  const tank = ({ tanks }) => tanks?.find(({ kind }) => kind === "player");
  const start = tank(await until(page, tank));

  const screen = await profile.newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const fire = await middleOf("a", 1);
  await touch("touchStart", [await middleOf("up", 0), fire]);
  await until(page, (now) => tank(now)?.y < start.y);
  const isOwnShot = (now, { x, y }) =>
    Math.abs(x - tank(now).x) <= 16 && y < tank(now).y && y > tank(now).y - 64;
  await until(page, (now) => tank(now) && now.bullets.some((shot) => isOwnShot(now, shot)));
  await touch("touchMove", [await middleOf("left", 0), fire]);
  await page.locator("[data-button=left][data-held=true]").waitFor();
  assert.equal(await page.locator("[data-held=true]").count(), 2);
  await touch("touchEnd", []);
  await page.locator("[data-held=true]").first().waitFor({ state: "detached" });

  const { width } = await page.locator("#screen").boundingBox();
  assert.equal(Math.round(width * PHONE.deviceScaleFactor) % 240, 0, "its pixels are sharp");
});

test("a mouse and a gamepad work the console, and it makes sound", async (t) => {
  const profile = await newProfile(t, browser);
  await profile.addInitScript(() => {
    window.pad = { index: 0, axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [null, pad];
    window.loudest = 0;
    AudioParam.prototype.setTargetAtTime = (level) => {
      window.loudest = Math.max(loudest, level);
    };
  });
  const page = await open(profile);
  const { width } = await page.locator("#screen").boundingBox();
  await page.locator("#screen").click({ position: { x: width / 2, y: 0.56 * width } });
  await until(page, ({ game, phase }) => game === "xonix" && phase === "menu");

  await page.evaluate(() => pad.buttons.push({ pressed: true }));
  const { player } = await until(page, ({ player }) => player);
  await page.evaluate(() => Object.assign(pad, { buttons: [], axes: [0.2, 0.9] }));
  await until(page, (now) => now.player.y > player.y);
  assert.ok((await page.evaluate(() => loudest)) > 0);
});

test("two gamepads play Battle City together, over the full screen", async (t) => {
  const profile = await newProfile(t, browser);
  await profile.addInitScript(() => {
    window.pads = [0, 1].map((index) => ({ index, axes: [0, 0], buttons: [] }));
    navigator.getGamepads = () => pads;
  });
  const page = await open(profile);
  const side = async () => (await page.locator("#screen").boundingBox()).width;
  await page.setViewportSize({ width: 1366, height: 768 });
  await button(page, "Full screen").click();
  await page.locator(".stage:fullscreen").waitFor();

  const down = (times) => Array(times).fill("ArrowDown");
  await press(page, ...down(3), "Enter", ...down(1), "Enter");
  await press(page, ...down(3), "ArrowRight", ...down(1), "Enter", "Enter");
  const rows = ({ tanks = [] }) =>
    ["player", "player2"].map((kind) => tanks.find((tank) => tank.kind === kind)?.y);
  const [first, second] = rows(await until(page, (now) => rows(now).every(Boolean)));
  await page.evaluate(() => pads[1].axes.fill(-1, 1));
  assert.equal(rows(await until(page, (now) => rows(now)[1] < second))[0], first);
  await page.evaluate(() => pads[0].axes.fill(-1, 1));
  await until(page, (now) => rows(now)[0] < first);
  assert.equal(await side(), 720);
});

test("a second is 60 ticks at any refresh rate", async (t) => {
  const profile = await newProfile(t, browser);
  await profile.addInitScript(() => {
    window.requestAnimationFrame = (frame) => {
      window.nextFrames = [...(window.nextFrames ?? []), frame];
    };
  });
  const page = await profile.newPage();
  await page.goto(FROM_DISK);
  await page.locator("#screen").waitFor();
  const ticks = await page.evaluate(() => {
    let now = 1000;
    const refresh = () => {
      for (const frame of nextFrames.splice(0)) frame(now);
    };
    refresh();
    return [30, 60, 75, 144].map((hertz) => {
      const before = gridcade.state().frame;
      for (let count = 0; count < hertz; count++) {
        now += 1000 / hertz;
        refresh();
      }
      return gridcade.state().frame - before;
    });
  });
  assert.deepEqual(ticks, [60, 60, 60, 60]);
});

test("the page and the console keep to one language", async (t) => {
  const page = await open(await newProfile(t, browser, { locale: "vi-VN" }));
  await seen(page, "Bản đồ và loài của bạn");
  await press(page, "ArrowUp", "Enter", "ArrowRight");
  await seen(page, "Your maps and species");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

test("a file in UTF-16 is read in either byte order", async (t) => {
  const page = await open(await newProfile(t, browser));
  const utf16 = (name) => Buffer.from(`\ufeff${map(name)}`, "utf16le");
  await drop(page, { "little.txt": utf16("Hà Nội") });
  await seen(page, "Trying Hà Nội");
  await drop(page, { "big.txt": utf16("Huế").swap16() });
  await seen(page, "Trying Huế");
});

test("a bad file gets the command line's message, and play goes on", async (t) => {
  const page = await open(await newProfile(t, browser));
  const files = {
    "ragged.txt": map("Ragged").replace("PP..EE....\nPP", "PP..EE...\nPP"),
    "huge.txt": "0 ".repeat(2 ** 19 + 1),
    "essay.txt": "%PDF-1.7\n",
    "latin.txt": Buffer.from(map("Café"), "latin1"),
  };
  put(files);
  for (const [name, contents] of Object.entries(files)) {
    await drop(page, { [name]: contents });
    await seen(page, complaint("map", "check", name));
  }
  assert.equal((await press(page, "Enter")).phase, "menu");
});
