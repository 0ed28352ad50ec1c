import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  button,
  downloaded,
  drop,
  FROM_DISK,
  goTo,
  launch,
  newProfile,
  open,
  press,
  seen,
  serve,
  state,
  until,
} from "./support/browser.js";
import { gridcade, map, put, read } from "./support/desktop.js";

const browser = await launch();
after(() => browser.close());

const OPEN_XONIX = ["ArrowDown", "ArrowDown", "Enter", "Enter"];
/** The launcher reopens on the last game. */
const CONTINUE = ["Enter", "Enter"];

/** Starts Xonix, moves, and hides the page. Gives the paused game. */
async function playThenHide(page) {
  const { player } = await press(page, ...OPEN_XONIX);
  await page.keyboard.down("ArrowRight");
  await until(page, (now) => now.player.x > player.x + 1);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.keyboard.up("ArrowRight");
  const paused = await state(page);
  assert.equal(paused.phase, "paused");
  return { ...paused, frame: 0 };
}

async function keep(page, name, file = map(name)) {
  await drop(page, { "map.txt": file });
  await button(page, "Keep").click();
  await seen(page, `${name} is on your console`);
}

const shelf = (page) => page.locator(".shelf .documents bdi").allTextContents();

for (const place of ["from disk", "over loopback"]) {
  test(`a hidden page saves, and the game continues after a reload, ${place}`, async (t) => {
    const address = place === "from disk" ? FROM_DISK : await serve(t);
    const page = await open(await newProfile(t, browser), address);
    const paused = await playThenHide(page);
    await page.reload();
    await page.locator("#screen").waitFor();
    assert.deepEqual({ ...(await press(page, ...CONTINUE)), frame: 0 }, paused);
  });
}

test("saves go to the desktop and come back", async (t) => {
  const page = await open(await newProfile(t, browser));
  const paused = await playThenHide(page);
  const saves = await downloaded(page, button(page, "Download"));
  put({ "saves.bin": saves, "continue.txt": "continue xonix\nwait 1" });
  const desktop = JSON.parse(gridcade("run", "continue.txt", "--save", "saves.bin", "--state"));
  assert.deepEqual({ ...desktop, frame: 0 }, paused);

  const other = await open(await newProfile(t, browser));
  await keep(other, "Mine");
  await drop(other, { "saves.bin": read("saves.bin") });
  await button(other, "Cancel").click();
  assert.deepEqual(await shelf(other), ["Mine"]);
  await drop(other, { "saves.bin": read("saves.bin") });
  await button(other, "Replace").click();
  await seen(other, "Loaded saves.bin");
  await other.locator("#screen").focus();
  assert.deepEqual({ ...(await press(other, ...CONTINUE)), frame: 0 }, paused);
});

test("a dropped map is played at once, kept only when asked, and downloaded", async (t) => {
  const page = await open(await newProfile(t, browser));
  await drop(page, { "harbour.txt": map("Harbour") });
  assert.equal((await until(page, ({ terrain }) => terrain)).game, "battle-city");
  assert.deepEqual(await shelf(page), []);
  await button(page, "Keep").click();
  assert.equal(`${await downloaded(page, button(page, "Download Harbour"))}`, map("Harbour"));
});

test("a dropped species joins Survival", async (t) => {
  const page = await open(await newProfile(t, browser));
  await drop(page, { "shark.txt": "name: Cá Mập\nhop\n" });
  await until(page, ({ counts }) => counts?.["Cá Mập"] > 0);
});

test("two tabs keep each other's saves", async (t) => {
  const profile = await newProfile(t, browser);
  const address = await serve(t);
  const [one, other] = [await open(profile, address), await open(profile, address)];
  await keep(other, "Harbour");
  await button(one, "Download Harbour").waitFor();
  await one.bringToFront();
  const paused = await playThenHide(one);
  await one.close();
  await keep(other, "Forest");

  const later = await open(profile, address);
  assert.deepEqual(await shelf(later), ["Harbour", "Forest"]);
  assert.deepEqual({ ...(await press(later, ...CONTINUE)), frame: 0 }, paused);
});

const SPOILERS = {
  "blocks storage": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("access is denied", "SecurityError");
      },
    }),
  "storage is full": () => {
    for (let size = 2 ** 22, key = 0; size > 1000; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [message, spoil] of Object.entries(SPOILERS)) {
  test(`it says that the browser ${message}, and play goes on`, async (t) => {
    const profile = await newProfile(t, browser);
    await profile.addInitScript(spoil);
    const page = await open(profile);
    await keep(page, "Harbour");
    await seen(page, message);
    await goTo(page, "Lab");
    await goTo(page, "Play");
    assert.equal(`${await downloaded(page, button(page, "Download Harbour"))}`, map("Harbour"));
    await page.locator("#screen").focus();
    assert.equal((await playThenHide(page)).game, "xonix");
  });
}
