import { Simulator } from "rp2040js";
import { Fault, hex } from "../faults.js";
import { FLASH_BASE, RAM_BASE, SECOND } from "../units.js";
import { boot, callRom, ROM_END } from "./boot-rom.js";
import { FlashCache } from "./flash-cache.js";
import { Crystal, Ring } from "./oscillators.js";
import { Pwm } from "./pwm.js";
import { Registers } from "./registers.js";
import { Dma, Spi } from "./spi.js";
import { Thumb } from "./thumb.js";
import { Timer } from "./timer.js";
import { UsbController } from "./usb.js";
import { Watchdog } from "./watchdog.js";

/** @import { Flash } from "../parts/flash.js" */
/** @import { Burst } from "./spi.js" */

const EXCEPTION_CYCLES = 15;
const [SSI_DIVIDER, SSI_STATUS, SSI_DATA] = [0x14, 0x28, 0x60];

/** The port to the flash chip, which only has to answer the second-stage loader. */
class FlashPort extends Registers {
  /** @param {FlashCache} cache */
  constructor(cache) {
    super();
    this.cache = cache;
  }

  /** @param {number} offset @returns {number} */
  readUint32(offset) {
    // Always idle, and every byte from the flash is 2: quad mode is on, and no write is running.
    if (offset === SSI_STATUS) return 0b1110;
    return offset === SSI_DATA ? 2 : this.stored(offset);
  }

  /** @param {number} offset @param {number} value */
  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    if (offset !== SSI_DIVIDER) return;
    // Only the loader sets the divider, and it leaves the flash readable.
    this.cache.setFlashClock(value);
    this.cache.readable = true;
  }
}

/** An RP2040 from one reset to the next: rp2040js, with what it lacks or does too slowly replaced. */
export class Chip {
  /** @type {"restart" | "bootloader" | undefined} why it no longer runs the firmware */
  halted = undefined;
  paused = false;
  /** Cycles for which the processor was awake, and nanoseconds for which it slept. */
  cycles = 0;
  asleep = 0;
  exceptionCycles = 0;
  /** @type {(unit: number, burst: Burst) => void} */
  onSpi = () => {};
  onPwm = () => {};

  /** @param {Flash} flash @param {bigint} seed @param {number} timerStart in microseconds */
  constructor(flash, seed, timerStart) {
    const { rp2040: mcu, clock } = new Simulator();
    this.mcu = mcu;
    this.clock = clock;
    this.flash = flash;
    this.cache = new FlashCache();
    this.thumb = new Thumb(mcu, this.cache);
    this.spis = [0, 1].map((unit) => new Spi(mcu, (burst) => this.onSpi(unit, burst)));
    this.pwm = new Pwm(mcu, () => this.onPwm());
    this.timer = new Timer(mcu, timerStart);
    this.usb = new UsbController(mcu);
    this.watchdog = new Watchdog(mcu, () => this.halt("restart"));
    this.deadline = clock.createAlarm(() => this.pause());
    this.attach(0x14000000, new Registers()); // The flash cache's controls
    this.attach(0x18000000, new FlashPort(this.cache));
    this.attach(0x40024000, new Crystal(mcu));
    this.attach(0x4003c000, this.spis[0]);
    this.attach(0x40040000, this.spis[1]);
    this.attach(0x40050000, this.pwm);
    this.attach(0x40054000, this.timer);
    this.attach(0x40058000, this.watchdog);
    this.attach(0x40060000, new Ring(seed));
    this.attach(0x40064000, new Registers()); // The voltage regulator
    this.attach(0x50000000, new Dma(mcu, this.spis));
    this.attach(0x50110000, this.usb);
    this.hookProcessor();
    flash.mapInto(mcu.flash);
    // The RAM wakes up holding anything, and the clock is the ring oscillator's.
    mcu.sram.fill(0xa5);
    mcu.clkSys = mcu.roscFreq;
    boot(this);
  }

  /** @param {number} address its base, as in the data sheet @param {Registers} peripheral */
  attach(address, peripheral) {
    this.mcu.peripherals[address >>> 12] = peripheral;
  }

  hookProcessor() {
    const { mcu } = this;
    const { core } = mcu;
    /** @param {string} part @param {string} message */
    const fail = (part, message) => {
      throw new Fault(`${part}: ${message} (near ${hex(core.PC)})`);
    };
    mcu.logger = {
      debug() {},
      // rp2040js only logs SEV, and an executor that has woken itself would sleep for ever.
      info: (_, message) => {
        if (message === "SEV") core.eventRegistered = true;
      },
      // It warns of each register of the clocks that it does not model. None of those matters.
      warn: (part, message) => part !== "CLOCKS_BASE" && fail(part, message),
      error: fail,
    };
    mcu.onBreak = () => fail("processor", "an undefined instruction");
    const [enter, leave] = [core.exceptionEntry.bind(core), core.exceptionReturn.bind(core)];
    core.exceptionEntry = (number) => {
      this.exceptionCycles += EXCEPTION_CYCLES;
      enter(number);
    };
    core.exceptionReturn = (kind) => {
      this.exceptionCycles += EXCEPTION_CYCLES;
      leave(kind);
    };
  }

  /** @returns {number} the deepest that the stack has been, in bytes */
  get stackPeak() {
    return this.mcu.flashView.getUint32(0x100, true) - this.thumb.lowestStack;
  }

  /** @param {number} address @param {number} length @param {"read" | "write"} use @returns {Uint8Array} */
  memory(address, length, use) {
    const { sram, flash, usbDPRAM } = this.mcu;
    /** @type {[number, Uint8Array][]} */
    const regions = [
      [RAM_BASE, sram],
      [0x50100000, usbDPRAM],
      [FLASH_BASE, use === "read" ? flash : new Uint8Array()],
    ];
    for (const [base, bytes] of regions) {
      const start = address - base;
      if (start >= 0 && start + length <= bytes.length)
        return bytes.subarray(start, start + length);
    }
    throw new Fault(`cannot ${use} ${length} bytes at ${hex(address)}`);
  }

  /** Makes `run` return after this instruction. */
  pause() {
    this.paused = true;
  }

  /** @param {"restart" | "bootloader"} why */
  halt(why) {
    this.halted = why;
    this.pause();
  }

  /** Runs for `nanos`, or until it is paused or halts. @param {number} nanos */
  run(nanos) {
    const { clock, mcu, thumb } = this;
    const { core } = mcu;
    this.paused = this.halted !== undefined;
    this.deadline.schedule(nanos);
    while (!this.paused) {
      if (core.interruptsUpdated && core.checkForInterrupts()) core.waiting = false;
      if (core.waiting) {
        this.asleep += clock.nanosToNextAlarm;
        clock.tick(clock.nanosToNextAlarm);
        continue;
      }
      const budget = Math.min((clock.nanosToNextAlarm * mcu.clkSys) / SECOND + 1, 2 ** 24) | 0;
      this.spend(thumb.run(budget));
      if (!thumb.stuck || core.interruptsUpdated || this.paused) continue;
      const inRom = core.PC < ROM_END;
      // The profile books a ROM function to its caller.
      const place = inRom ? core.LR : core.PC;
      const cycles = (inRom ? callRom(this) : core.executeInstruction()) + this.exceptionCycles;
      this.exceptionCycles = 0;
      thumb.profile?.add(place, cycles);
      this.spend(cycles);
    }
    this.deadline.cancel();
  }

  /** @param {number} cycles */
  spend(cycles) {
    this.cycles += cycles;
    this.clock.tick((cycles * SECOND) / this.mcu.clkSys);
  }
}
