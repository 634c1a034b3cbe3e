// Decompresses LZO1X, for `process: lzo(size)` in gbx_lzo.ksy. Bad input throws an Error.
"use strict";

class Lzo {
  constructor(size) {
    this.size = size;
  }

  decode(input) {
    // No byte of input yields more than 255, so a false size is refused before it is allocated.
    if (this.size > input.length * 255) throw new Error("LZO: the data is too short for its declared size");
    const output = new Uint8Array(this.size);
    let read = 0;
    let written = 0;

    function next() {
      if (read >= input.length) throw new Error("LZO: the data ends early");
      return input[read++];
    }
    function put(byte) {
      if (written >= output.length) throw new Error("LZO: the data is longer than declared");
      output[written++] = byte;
    }
    function copyLiterals(count) {
      while (count-- > 0) put(next());
    }
    // A length is in the low bits of its instruction. If they are 0, it goes on in the bytes that follow.
    function readLength(instruction, mask) {
      if (instruction & mask) return instruction & mask;
      let length = mask;
      let byte;
      while ((byte = next()) === 0) length += 255;
      return length + byte;
    }

    // How many literals came last. It decides what an instruction below 16 means.
    let literals = input[0] > 17 ? next() - 17 : 0;
    copyLiterals(literals);
    for (;;) {
      const instruction = next();
      let length;
      let distance;
      let tail = instruction;
      if (instruction >= 64) {
        length = (instruction >> 5) + 1;
        distance = (next() << 3) + ((instruction >> 2) & 7) + 1;
      } else if (instruction >= 16) {
        const isNear = instruction >= 32;
        length = readLength(instruction, isNear ? 31 : 7) + 2;
        tail = next();
        distance = (next() << 6) + (tail >> 2) + (isNear ? 1 : 16384 + ((instruction & 8) << 11));
        if (!isNear && distance === 16384) break;
      } else if (literals > 0) {
        length = literals > 3 ? 3 : 2;
        distance = (next() << 2) + (instruction >> 2) + (literals > 3 ? 2049 : 1);
      } else {
        literals = readLength(instruction, 15) + 3;
        copyLiterals(literals);
        continue;
      }
      if (distance > written) throw new Error("LZO: a match starts before the data");
      while (length-- > 0) put(output[written - distance]);
      literals = tail & 3;
      copyLiterals(literals);
    }
    if (written < output.length) throw new Error("LZO: the data is shorter than declared");
    return output;
  }
}

exports.Lzo = Lzo;
