import { GPIOPinState } from "rp2040js";
import { Registers } from "./registers.js";

/** @import { RP2040 } from "rp2040js" */

const [CSR, DIV, CC, TOP] = [0x00, 0x04, 0x0c, 0x10];
const SLICE_BYTES = 0x14;
const PWM_FUNCTION = 4;

/** The PWM unit. Waves are worked out from its registers, since emulating each edge is slow. */
export class Pwm extends Registers {
  /** @param {RP2040} mcu @param {() => void} changed */
  constructor(mcu, changed) {
    super();
    this.mcu = mcu;
    this.changed = changed;
  }

  /** @param {number} offset @param {number} value */
  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    this.changed();
  }

  /** @param {number} pin @returns {{duty: number, hertz: number}} what the pin carries */
  wave(pin) {
    const gpio = this.mcu.gpio[pin];
    const slice = ((pin >> 1) & 7) * SLICE_BYTES;
    const control = this.stored(slice + CSR);
    if (gpio.functionSelect !== PWM_FUNCTION || !(control & 1)) {
      return { duty: Number(gpio.value === GPIOPinState.High), hertz: 0 };
    }
    const period = this.stored(slice + TOP) + 1;
    const high = (this.stored(slice + CC) >>> (pin & 1 ? 16 : 0)) & 0xffff;
    const duty = Math.min(high / period, 1);
    const clocks = (this.stored(slice + DIV) / 16) * period * (control & 2 ? 2 : 1);
    return { duty, hertz: duty > 0 && duty < 1 ? this.mcu.clkSys / clocks : 0 };
  }
}
