import { FLASH_BASE, RAM_BASE } from "./units.js";

/** @import { FunctionSymbol } from "./firmware.js" */

/** More than either the firmware or the RAM. */
const SPAN = 1024 * 1024;

/** @param {number} address @returns {number} */
const slot = (address) =>
  (address < RAM_BASE ? address - FLASH_BASE : address - RAM_BASE + SPAN) >> 1;

/** Where the cycles went, waits for the flash included. */
export class Profile {
  cycles = new Float64Array(SPAN);

  /** @param {number} address @param {number} cycles */
  add(address, cycles) {
    if (address >= FLASH_BASE) this.cycles[slot(address)] += cycles;
  }

  /** @param {FunctionSymbol[]} functions @param {number} frames @param {number} rows @returns {string} */
  table(functions, frames, rows) {
    /** @param {Float64Array} cycles @returns {number} */
    const sum = (cycles) => cycles.reduce((total, each) => total + each, 0);
    const total = sum(this.cycles);
    const lines = functions
      .map((symbol) => {
        const { address, bytes } = symbol;
        return {
          ...symbol,
          cycles: sum(this.cycles.subarray(slot(address), slot(address + bytes))),
        };
      })
      .filter(({ cycles }) => cycles > 0)
      .sort((a, b) => b.cycles - a.cycles)
      .slice(0, rows)
      .map(({ name, address, bytes, cycles }) =>
        [
          `${((100 * cycles) / total).toFixed(1)}%`.padStart(6),
          `${Math.round(cycles / frames)}`.padStart(12),
          `${bytes}`.padStart(6),
          address < RAM_BASE ? "flash" : "RAM  ",
          name,
        ].join("  "),
      );
    return [" share  cycles/frame   bytes  in     function", ...lines].join("\n");
  }
}
