import { Fault, hex } from "../faults.js";
import { FLASH_BASE } from "../units.js";

const SETS = 1024;

/** A quad read of one line: 8 flash clocks of address and mode, 4 dummy, and 16 of data. */
const FLASH_CLOCKS_PER_MISS = 28;

/** The RP2040's execute-in-place cache: 16 KiB, two-way, in lines of 8 bytes. */
export class FlashCache {
  /** Two lines for each set, the more recently used first. */
  lines = new Int32Array(SETS * 2).fill(-1);
  misses = 0;
  missCycles = 0;
  /** False while the flash is being written, when reading it gives rubbish. */
  readable = true;

  /** @param {number} divider system clocks for each flash clock */
  setFlashClock(divider) {
    this.missCycles = FLASH_CLOCKS_PER_MISS * divider;
  }

  flush() {
    this.lines.fill(-1);
  }

  /** @param {number} line an offset in flash, over 8 @returns {number} cycles spent waiting */
  access(line) {
    const lines = this.lines;
    const first = (line & (SETS - 1)) << 1;
    const recent = lines[first];
    if (recent === line) return 0;
    const older = lines[first + 1];
    lines[first] = line;
    lines[first + 1] = recent;
    return older === line ? 0 : this.miss(line);
  }

  /** @param {number} line @returns {number} */
  miss(line) {
    if (!this.readable) {
      throw new Fault(`${hex(FLASH_BASE + line * 8)} was read while the flash was being written`);
    }
    this.misses++;
    return this.missCycles;
  }
}
