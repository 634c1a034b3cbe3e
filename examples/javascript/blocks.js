// Prints the name and place of each block of a .Map.Gbx or .Challenge.Gbx file.
// The place is the stored cell, or for a free block its position in metres.
"use strict";
const fs = require("fs");
const KaitaiStream = require("kaitai-struct/KaitaiStream");
const { GbxLzo } = require("./GbxLzo");

try {
  const file = new GbxLzo(new KaitaiStream(fs.readFileSync(process.argv[2])));
  for (const block of file.blocks) {
    const { x, y, z } = block.isFree ? block.freePlacement : block;
    const place = [x, y, z].map((number) => number.toFixed(block.isFree ? 3 : 0));
    console.log([block.name, ...place].join(" "));
  }
} catch (error) {
  console.error(`cannot read the map: ${error.message}`);
  process.exitCode = 1;
}
