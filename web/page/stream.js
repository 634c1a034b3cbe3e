// The stream that the page's GBX parser reads from. Unlike the official runtime, its errors give the offset in the file.
"use strict";

class Stream {
  /** `bytes` is the whole file or a view of a part of it, so its `byteOffset` counts from the start of the file. */
  constructor(bytes) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.size = bytes.length;
    this.pos = 0;
  }

  error(cause) {
    return new Error(`${cause}, at byte ${this.bytes.byteOffset + this.pos}`);
  }

  /** Moves past `count` bytes, and returns their position. */
  take(count) {
    const left = this.size - this.pos;
    if (!(count >= 0 && count <= left)) throw this.error(`${count} bytes are needed and ${left} are left`);
    this.pos += count;
    return this.pos - count;
  }

  seek(pos) { this.pos = pos; }
  isEof() { return this.pos >= this.size; }
  readBytes(count) { return this.bytes.subarray(this.take(count), this.pos); }
  readBytesFull() { return this.readBytes(this.size - this.pos); }
  readU1() { return this.view.getUint8(this.take(1)); }
  readS1() { return this.view.getInt8(this.take(1)); }
  readU2le() { return this.view.getUint16(this.take(2), true); }
  readS2le() { return this.view.getInt16(this.take(2), true); }
  readU4le() { return this.view.getUint32(this.take(4), true); }
  readS4le() { return this.view.getInt32(this.take(4), true); }
  readF4le() { return this.view.getFloat32(this.take(4), true); }

  static byteArrayCompare(left, right) {
    return left.length === right.length && left.every((byte, index) => byte === right[index]) ? 0 : 1;
  }
}

// The parser calls these with `new`, and passes the stream before the last argument.
for (const rule of ["NotEqual", "NotAnyOf", "LessThan", "GreaterThan"]) {
  Stream[`Validation${rule}Error`] = function (...details) {
    return details.at(-2).error("the format does not allow this value");
  };
}
