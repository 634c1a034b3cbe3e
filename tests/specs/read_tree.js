// Reads files with the generated JavaScript on the stock runtime, for javascript.py.
// Arguments: the folder of the parsers, which also holds names.json.
// Each line of standard input is [root class, path]; each line of output is that file's tree.
"use strict";
const crypto = require("crypto");
const fs = require("fs");
const path = require("path");
const readline = require("readline");
const KaitaiStream = require("kaitai-struct/KaitaiStream");

const folder = process.argv[2];
const classAt = ([root, ...inner]) =>
  inner.reduce((outer, name) => outer[name], require(path.join(folder, root))[root]);
const { types, head, manyBytes } = JSON.parse(fs.readFileSync(path.join(folder, "names.json"), "utf8"));
const layouts = new Map(types.map(([at, layout]) => [classAt(at), layout]));

const ARRAYS = { u1: Uint8Array, i1: Int8Array, u2: Uint16Array, i2: Int16Array, u4: Uint32Array, i4: Int32Array };
const sha1 = (array) => crypto.createHash("sha1").update(array).digest("hex");

// One function for each column, so that the engine can specialise it. It refuses what its array would wrap.
const fillers = new Map();
function column(records, [expression, code]) {
  if (!fillers.has(expression)) {
    const body = `for (let i = 0; i < records.length; i++) {
      const value = records[i]${expression};
      out[i] = value;
      if (out[i] !== value) throw new Error("${expression} does not fit its dtype");
    }
    return out;`;
    fillers.set(expression, new Function("records", "out", body));
  }
  return sha1(fillers.get(expression)(records, new ARRAYS[code](records.length)));
}

// A view's long list of fixed-size records is given by its start and its columns, and then let go of.
function view(node, name) {
  const value = node[name];
  const columns = Array.isArray(value) && value.length > head && layouts.get(value[0].constructor)?.columns;
  if (!columns) return plain(value);
  node[`_m_${name}`] = undefined;
  return { count: value.length, head: plain(value.slice(0, head)), columns: columns.map((one) => column(value, one)) };
}

function plain(value) {
  if (value === undefined || value === null) return null;
  if (value instanceof Uint8Array) {
    return value.length > manyBytes ? `sha1:${sha1(value)}` : Buffer.from(value).toString("base64");
  }
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value !== "object") return value;
  const { names, views } = layouts.get(value.constructor);
  return names.map((name, at) => {
    try {
      return at >= names.length - views ? view(value, name) : plain(value[name]);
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
