// Emulated time is kept in nanoseconds.
export const US = 1e3;
export const MS = 1e6;
export const SECOND = 1e9;

/** Where the flash and the RAM appear to the processor. */
export const FLASH_BASE = 0x10000000;
export const RAM_BASE = 0x20000000;

/** The screen is a square of this many pixels. */
export const SIDE = 240;
export const FULL_FRAME_BYTES = SIDE * SIDE * 2;

/** @param {number} nanos @returns {number} milliseconds, to the microsecond */
export const toMs = (nanos) => Math.round(nanos / US) / 1000;
