// Prints a file's tree, in the form that ../trees.py describes.
"use strict";
const fs = require("fs");
const KaitaiStream = require("kaitai-struct/KaitaiStream");

const [table, file] = process.argv.slice(2);
const rows = fs.readFileSync(table, "utf8").trim().split("\n").map((line) => line.split(" "));
const root = rows[0][0];
const parsers = require(`./${root}`);
const classAt = (name) => name.split(".").reduce((outer, inner) => outer[inner], parsers);
const types = new Map(rows.map((row) => [classAt(row[0]), row]));
const seen = new Set();
const lines = [];

function show(value, most) {
  if (value === undefined || value === null) {
    lines.push("null");
  } else if (typeof value === "string" || value instanceof Uint8Array) {
    const bytes = Buffer.from(value);
    lines.push(`x${bytes.length} ${bytes.toString("hex", 0, 4096)}`);
  } else if (Array.isArray(value)) {
    lines.push(`[${value.length}`);
    for (let at = 0; at < value.length; at += Math.floor(value.length / most) + 1) show(value[at], most);
  } else if (typeof value !== "object") {
    lines.push(Number(value));
  } else if (seen.has(value)) {
    lines.push("seen");
  } else {
    showNode(value);
  }
}

function showNode(node) {
  seen.add(node);
  const [name, most, ...members] = types.get(node.constructor);
  lines.push(`{${name}`);
  for (const member of members) {
    let value;
    try {
      value = node[member];
    } catch (error) {
      lines.push(`error ${error.message}`);
      continue;
    }
    show(value, most);
  }
}

showNode(new parsers[root](new KaitaiStream(fs.readFileSync(file))));
console.log(lines.join("\n"));
