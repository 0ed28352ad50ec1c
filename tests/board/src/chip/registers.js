/** A peripheral whose registers hold what was written. Others extend it with what they do. */
export class Registers {
  values = new Uint32Array(1024);

  /** @param {number} offset @returns {number} */
  readUint32(offset) {
    return this.stored(offset);
  }

  /** @param {number} offset @param {number} value */
  writeUint32(offset, value) {
    this.values[offset >> 2] = value;
  }

  /** @param {number} offset @param {number} value @param {number} alias plain, XOR, set or clear */
  writeUint32Atomic(offset, value, alias) {
    const old = this.stored(offset);
    this.writeUint32(offset, [value, old ^ value, old | value, old & ~value][alias] >>> 0);
  }

  /** @param {number} offset @returns {number} */
  stored(offset) {
    return this.values[(offset & 0xfff) >> 2];
  }
}
