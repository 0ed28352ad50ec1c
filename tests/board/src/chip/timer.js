import { US } from "../units.js";
import { Registers } from "./registers.js";

/** @import { RP2040 } from "rp2040js" */

const [ALARM0, ARMED, RAW_HIGH, RAW_LOW, INTR, INTE] = [0x10, 0x20, 0x24, 0x28, 0x34, 0x38];
const TIMER_IRQ = 0;
const WRAP = 2 ** 32;

/** The microsecond timer, with the one alarm that embassy uses. */
export class Timer extends Registers {
  /** While set, the timer reads zero, so that the firmware cannot find itself late. */
  rewound = false;
  fired = false;

  /** @param {RP2040} mcu @param {number} startMicros what it reads at power-on */
  constructor(mcu, startMicros) {
    super();
    this.mcu = mcu;
    this.startMicros = startMicros;
    this.alarm = mcu.clock.createAlarm(() => this.setFired(true));
  }

  /** @returns {number} */
  get micros() {
    return this.startMicros + Math.floor(this.mcu.clock.nanos / US);
  }

  /** @param {boolean} fired */
  setFired(fired) {
    this.fired = fired;
    this.mcu.setInterrupt(TIMER_IRQ, fired && (this.stored(INTE) & 1) === 1);
  }

  /** @param {number} offset @returns {number} */
  readUint32(offset) {
    const micros = this.rewound ? 0 : this.micros;
    if (offset === RAW_LOW) return micros % WRAP;
    if (offset === RAW_HIGH) return Math.floor(micros / WRAP);
    return offset === INTR ? Number(this.fired) : this.stored(offset);
  }

  /** @param {number} offset @param {number} value */
  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    if (offset === ALARM0) {
      const wait = ((value - this.micros) >>> 0) * US - (this.mcu.clock.nanos % US);
      this.alarm.schedule(Math.max(wait, 0));
    }
    if (offset === ARMED && value & 1) this.alarm.cancel();
    if (offset === INTR && value & 1) this.setFired(false);
    if (offset === INTE) this.setFired(this.fired);
  }
}
