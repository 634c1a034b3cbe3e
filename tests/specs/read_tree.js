// Reads files with the generated JavaScript on the stock runtime, for test_javascript.py.
// Arguments: the folder of the parsers, which also holds names.json.
// Each line of standard input is [root class, path]; each line of output is that file's tree.
"use strict";
const fs = require("fs");
const path = require("path");
const readline = require("readline");
const KaitaiStream = require("kaitai-struct/KaitaiStream");

const folder = process.argv[2];
const classAt = ([root, ...inner]) =>
  inner.reduce((outer, name) => outer[name], require(path.join(folder, root))[root]);
const names = new Map(
  JSON.parse(fs.readFileSync(path.join(folder, "names.json"), "utf8")).map(([at, own]) => [classAt(at), own]),
);

function plain(value) {
  if (value === undefined || value === null) return null;
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value !== "object") return value;
  return names.get(value.constructor).map((name) => {
    try {
      return plain(value[name]);
    } catch (error) {
      return { error: String(error) };
    }
  });
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const [root, file] = JSON.parse(line);
  let result;
  try {
    result = plain(new (classAt([root]))(new KaitaiStream(fs.readFileSync(file))));
  } catch (error) {
    result = { error: String(error) };
  }
  console.log(JSON.stringify(result));
});
