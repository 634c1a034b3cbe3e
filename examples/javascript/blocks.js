// Prints the name and the place of each block of a .Map.Gbx or .Challenge.Gbx file.
"use strict";
const fs = require("fs");
const KaitaiStream = require("kaitai-struct/KaitaiStream");
const { GbxLzo } = require("./GbxLzo");

const file = new GbxLzo(new KaitaiStream(fs.readFileSync(process.argv[2])));
for (const { name, x, y, z } of file.blocks) console.log(`${name} ${x} ${y} ${z}`);
