// Prints the time, the checkpoint times and the player of each run in a .Replay.Gbx or .Ghost.Gbx file.
"use strict";
const fs = require("fs");
const KaitaiStream = require("kaitai-struct/KaitaiStream");
const { GbxLzo } = require("./GbxLzo");

try {
  const file = new GbxLzo(new KaitaiStream(fs.readFileSync(process.argv[2])));
  for (const { time, checkpoints, nickname } of file.ghosts) {
    const result = time === undefined ? "not finished" : `${time} ms`;
    console.log(`${result}, checkpoints [${checkpoints?.join(", ") ?? "damaged"}], by ${nickname ?? "(no name)"}`);
  }
} catch (error) {
  console.error(`cannot read the replay: ${error.message}`);
  process.exitCode = 1;
}
