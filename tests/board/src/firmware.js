import { readFileSync } from "node:fs";
import { Board } from "./board.js";
import { BadInput } from "./faults.js";
import { Flash } from "./parts/flash.js";
import { WIRINGS } from "./parts/wiring.js";

/** @import { Start } from "./board.js" */
/** @typedef {{name: string, address: number, bytes: number}} FunctionSymbol */

/** A UF2 file, with the sizes and function names that `cargo xtask firmware` leaves beside it. */
export class Firmware {
  /** @param {string} path of the UF2 @param {string} boardName what it is to run on */
  constructor(path, boardName) {
    if (!Object.hasOwn(WIRINGS, boardName)) {
      throw new BadInput(`no board ${boardName} is emulated; add it to src/parts/wiring.js`);
    }
    this.wiring = WIRINGS[boardName];
    this.uf2 = readFileSync(path);
    /** @type {{flash_bytes: number, ram_bytes: number, functions: FunctionSymbol[]}} */
    this.facts = JSON.parse(readFileSync(path.replace(/uf2$/, "json"), "utf8"));
  }

  /** A new board with this firmware on it. @param {Start & {saves?: Uint8Array}} start @returns {Board} */
  powerOn(start = {}) {
    const flash = new Flash();
    flash.install(this.uf2);
    if (start.saves) flash.saves.set(start.saves);
    return new Board(this.wiring, flash, start);
  }
}
