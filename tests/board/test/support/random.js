/** @param {number} seed @returns {(below: number) => number} whole numbers from 0, the same each run */
export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const final = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((final ^ (final >>> 15)) >>> 0) % below;
  };
}

/** Mostly what a player does in a game, and now and then what leads to a menu. */
const HELD = "up down left right a a up+a left+a down+a right+a down+right x b y".split(" ");

/** @param {number} seed @param {number} frames at least @returns {string} a script's lines */
export function randomButtons(seed, frames) {
  const random = seededRandom(seed);
  let script = "";
  for (let left = frames; left > 0; ) {
    const [held, rest] = [1 + random(12), random(4)];
    script += `hold ${HELD[random(HELD.length)]} ${held}\n${rest ? `wait ${rest}\n` : ""}`;
    left -= held + rest;
  }
  return script;
}
