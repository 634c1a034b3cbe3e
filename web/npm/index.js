// The entry point of the npm package. Each function takes a file's bytes and returns the root of its parse tree.
"use strict";
const pako = require("pako");
const KaitaiStream = require("./KaitaiStream");
const { Cmap } = require("./Cmap");
const { Ecmap } = require("./Ecmap");
const { GbxLzo } = require("./GbxLzo");
const { Gdplace } = require("./Gdplace");
const { Teeworlds } = require("./Teeworlds");
const { decodeHistory } = require("./history");

/** Decompresses zlib or gzip data. pako throws strings, and returns nothing for data that ends early. */
function inflate(bytes) {
  const inflater = new pako.Inflate();
  inflater.push(bytes);
  if (inflater.err || !inflater.result) {
    throw new Error(`the compressed data is damaged: ${inflater.msg || "it ends early"}`);
  }
  return inflater.result;
}

// The runtime's own version needs Node's zlib, which a browser lacks. This copy of the runtime is private to us.
KaitaiStream.processZlib = inflate;

function toBytes(input) {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw new TypeError("expected the bytes of a file, as a Buffer, Uint8Array or ArrayBuffer");
}

const read = (Root, input) => new Root(new KaitaiStream(toBytes(input)));

/** Reads a Trackmania map, replay, ghost or clip, compressed or not. Of other GBX files it reads the header. */
function readGbx(bytes) {
  const root = read(GbxLzo, bytes);
  void (root.body ?? root.replay ?? root.ghost ?? root.clip); // Parses the body now, so that damage throws here.
  return root;
}

/** Reads a GD Place history: JSON or JSON Lines, with or without gzip. The root holds the placed objects. */
function readGdplace(input) {
  const bytes = toBytes(input);
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return read(Gdplace, decodeHistory(isGzip ? inflate(bytes) : bytes));
}

exports.readGbx = readGbx;
exports.readGdplace = readGdplace;
exports.readTeeworlds = (bytes) => read(Teeworlds, bytes);
exports.readCmap = (bytes) => read(Cmap, bytes);
exports.readEcmap = (bytes) => read(Ecmap, bytes);
exports.Cmap = Cmap;
exports.Ecmap = Ecmap;
exports.GbxLzo = GbxLzo;
exports.Teeworlds = Teeworlds;
