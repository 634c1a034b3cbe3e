// Decodes the objects of a GD Place history into the bytes that gdplace.ksy reads, as `mapksy unpack` does.
// docs/reference/gdplace.md describes the JSON and base 126, which KSY cannot.
"use strict";

const OBJECT_SIZE = 26;
const BETWEEN_LINES = /\}\s*\n\s*\{/g;
const STRING = /"(?:[^"\\]|\\.)*"(\s*:\s*\{)?/g;

const isObject = (value) => typeof value === "object" && value !== null;

/** Parses JSON. JSON Lines become a list. */
function parseValues(text) {
  const json = text.search(BETWEEN_LINES) < 0 ? text : `[${text.replace(BETWEEN_LINES, "},\n{")}]`;
  // JSON.parse drops repeated keys and sorts numeric ones. Numbering the keys keeps every record, in file order.
  let count = 0;
  const number = (string, isKey) => (isKey && !string.startsWith('"history"') ? `"${count++} ${string.slice(1)}` : string);
  try {
    return JSON.parse(json.replace(STRING, number));
  } catch {
    return JSON.parse(json); // This throws the same error, with a position that the numbering has not shifted.
  }
}

/** The records of a history: one record, a list, an object of push ids, or either of these under "history". */
function findRecords(value) {
  if (!isObject(value)) throw new Error("expected a JSON object or list of records");
  if ("objKey" in value) return [value];
  return Object.values(isObject(value.history) ? value.history : value);
}

function decodeBase126(text) {
  if (typeof text !== "string" || text.length > 2 * OBJECT_SIZE || /[^\0-\x7d]/.test(text)) {
    throw new Error("its object is not base 126 text");
  }
  let number = 0n;
  for (const digit of text) number = number * 126n + BigInt(digit.charCodeAt(0));
  const bytes = [];
  for (; number > 0n; number >>= 8n) bytes.push(Number(number & 0xffn));
  const size = text.match(/^\0*/)[0].length + bytes.length;
  if (size !== OBJECT_SIZE) throw new Error(`its object has ${size} bytes, and not ${OBJECT_SIZE}`);
  return bytes.reverse();
}

/** Returns the objects of all placements, one after the other. `bytes` is the history's JSON as UTF-8. */
function decodeHistory(bytes) {
  const records = findRecords(parseValues(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  const objects = new Uint8Array(records.length * OBJECT_SIZE);
  let end = 0;
  for (const [index, record] of records.entries()) {
    try {
      if (typeof record?.objKey !== "string") throw new Error("it has no objKey");
      const isPlacement = record.object != null;
      if (isPlacement === (record.chunk != null)) throw new Error("it needs either an object or a chunk");
      if (!isPlacement) continue;
      const object = decodeBase126(record.object);
      end += OBJECT_SIZE;
      objects.set(object, end - object.length);
    } catch (error) {
      throw new Error(`record ${index + 1} is not a GD Place record: ${error.message}`);
    }
  }
  return objects.subarray(0, end);
}

exports.decodeHistory = decodeHistory;
