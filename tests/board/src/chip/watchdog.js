import { US } from "../units.js";
import { Registers } from "./registers.js";

/** @import { RP2040 } from "rp2040js" */

const [CTRL, LOAD, REASON, SCRATCH, TICK] = [0x00, 0x04, 0x08, 0x0c, 0x2c];
const TRIGGER = 1 << 31;
const ENABLE = 1 << 30;
const [TIMED_OUT, FORCED] = [1, 2];

export class Watchdog extends Registers {
  /** @param {RP2040} mcu @param {() => void} restart */
  constructor(mcu, restart) {
    super();
    this.restart = restart;
    this.alarm = mcu.clock.createAlarm(() => this.bite(TIMED_OUT));
  }

  /** Takes over what outlasts a restart. @param {Watchdog} earlier */
  inherit(earlier) {
    this.values.set(earlier.values.subarray(REASON >> 2, TICK >> 2), REASON >> 2);
  }

  /** @param {number} reason */
  bite(reason) {
    this.values[REASON >> 2] = reason;
    this.restart();
  }

  /** @param {number} offset @param {number} value */
  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    if (offset >= SCRATCH) return;
    if (offset === CTRL && value & TRIGGER) this.bite(FORCED);
    // By erratum RP2040-E1 it counts down twice in a microsecond.
    else if (this.stored(CTRL) & ENABLE) this.alarm.schedule((this.stored(LOAD) / 2) * US);
    else this.alarm.cancel();
  }
}
