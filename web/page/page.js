// Unpacks the file that the user drops, and offers the result and its spec as downloads.
"use strict";

const BODY_COMPRESSION_OFFSET = 7;
const PLAIN_FORMATS = { celaria_map: "cmap.ksy", celaria_edi: "ecmap.ksy", DATA: "teeworlds.ksy", ATAD: "teeworlds.ksy" };
const UNPACKED = "Download the unpacked file and its spec, and drop them on the Web IDE one after the other.";
const NO_UNPACKING = "This file needs no unpacking. Open it in the Web IDE as it is, with the spec below.";

const element = (id) => document.getElementById(id);
const startsWith = (bytes, magic) => [...magic].every((letter, index) => bytes[index] === letter.charCodeAt(0));
const parseGbx = (bytes) => new exports.GbxFile(new Stream(bytes));

/** The file with its body decompressed, and marked as uncompressed. */
async function withPlainBody(bytes, file) {
  const body = new Lzo(file.uncompressedSize).decode(file.compressedBody);
  const start = bytes.slice(0, file.compressedBody.byteOffset - 8); // The body's two sizes are left out.
  start[BODY_COMPRESSION_OFFSET] = exports.GbxHeader.Compression.UNCOMPRESSED;
  return new Uint8Array(await new Blob([start, body, file.trailing]).arrayBuffer());
}

// Each `unpack` function returns the spec's name, and may add `unpacked` with its `suffix`, or a `fault`.

async function unpackGbx(bytes) {
  const result = { spec: "gbx.ksy", suffix: ".uncompressed" };
  try {
    const file = parseGbx(bytes);
    if (file.isCompressed) {
      result.unpacked = await withPlainBody(bytes, file);
      parseGbx(result.unpacked);
    }
  } catch (error) {
    result.fault = result.unpacked
      ? `The file was unpacked, but its body is damaged or has an unknown layout: ${error.message} of the unpacked ` +
        "file. The Web IDE shows everything before that place."
      : `This GBX file is damaged or cut off: ${error.message}. The Web IDE shows its header, and ` +
        "the command mapksy unpack recovers the part of the body before the damage.";
  }
  return result;
}

async function gunzip(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new Error("its gzip data is damaged or cut off"); // The browser's own message is "Failed to fetch".
  }
}

async function unpackHistory(bytes) {
  try {
    const json = startsWith(bytes, "\x1f\x8b") ? await gunzip(bytes) : bytes;
    return { spec: "gdplace.ksy", suffix: ".objects", unpacked: decodeHistory(json) };
  } catch (error) {
    return { fault: `This is not a GD Place history, or it is damaged: ${error.message}.` };
  }
}

function unpack(bytes) {
  if (startsWith(bytes, "GBX")) return unpackGbx(bytes);
  const magic = Object.keys(PLAIN_FORMATS).find((one) => startsWith(bytes, one));
  if (magic) return { spec: PLAIN_FORMATS[magic] };
  const isJson = /^\s*[{[]/.test(new TextDecoder().decode(bytes.subarray(0, 4096)));
  if (isJson || startsWith(bytes, "\x1f\x8b")) return unpackHistory(bytes);
  return { fault: "This is not a GBX file, a GD Place history, a Teeworlds map or a Celaria map." };
}

function downloadItem(name, content, note = "") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = link.textContent = name;
  const item = document.createElement("li");
  item.append(link, note);
  return item;
}

/** The downloads of the specs that read `bytes`. A GBX file gets a trimmed spec beside the whole one. */
function specItems(spec, fileName, bytes) {
  const whole = element(spec).textContent;
  if (spec !== "gbx.ksy") return [downloadItem(spec, whole)];
  const trimmed = trimmedSpec(whole, JSON.parse(element("bundle_pieces.json").textContent), bytes);
  return [
    downloadItem(`${fileName}.trimmed.ksy`, trimmed, " is the spec for this file."),
    downloadItem(spec, whole, " works too. It reads any GBX file, but opens more slowly."),
  ];
}

function show(name, state, message, downloads = []) {
  for (const link of element("downloads").querySelectorAll("a")) URL.revokeObjectURL(link.href);
  element("name").textContent = name;
  element("status").textContent = message;
  element("status").className = state;
  element("downloads").replaceChildren(...downloads);
}

async function openFile(file) {
  show(file.name, "working", "Unpacking…");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { spec, suffix, unpacked, fault } = await unpack(bytes);
  const downloads = [];
  if (unpacked) downloads.push(downloadItem(file.name + suffix, unpacked));
  if (spec) downloads.push(...specItems(spec, file.name, unpacked ?? bytes));
  const success = unpacked ? UNPACKED : NO_UNPACKING;
  show(file.name, fault ? "fault" : "done", fault ?? success, downloads);
}

let queue = Promise.resolve(); // Files are opened in turn, so that the last one chosen is the one shown.

function openFiles(files) {
  const [file] = files;
  if (files.length > 1) show("", "fault", "Drop one file at a time.");
  if (files.length !== 1) return;
  queue = queue
    .then(() => openFile(file))
    .catch((error) => show(file.name, "fault", `The file could not be read: ${error.message}`));
}

element("chooser").addEventListener("change", (event) => openFiles(event.target.files));
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  openFiles(event.dataTransfer.files);
});
element("user-types").value = `localStorage.userTypes = ${JSON.stringify(`self.Lzo = { Lzo: ${Lzo} };`)};`;
