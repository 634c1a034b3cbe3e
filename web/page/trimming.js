// Trims gbx.ksy to the chunks of one file, as `mapksy unpack` does. codegen/bundle/pieces.py explains the index.
"use strict";

/** The names of which an id occurs in `bytes`, as four bytes at any offset. */
function foundNames(idsByName, bytes) {
  const wanted = new Set(Object.values(idsByName).flat());
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const stored = new Set();
  for (let offset = 0; offset + 4 <= bytes.length; offset++) {
    const word = view.getUint32(offset, true);
    if (wanted.has(word)) stored.add(word);
  }
  return Object.keys(idsByName).filter((name) => idsByName[name].some((id) => stored.has(id)));
}

/** The lines of the GBX bundle that can apply to `bytes`, which are an unpacked file. */
function trimmedSpec(bundle, index, bytes) {
  const header = bytes.subarray(0, index.header_size);
  const available = new Set([...foundNames(index.chunks, bytes), ...foundNames(index.classes, header)]);
  const isMet = (needs) => needs.every((name) => available.has(name));
  for (let count; count !== available.size; ) {
    count = available.size;
    for (const [, needs, gives] of index.pieces) {
      if (isMet(needs)) gives.forEach((name) => available.add(name));
    }
  }
  const lines = bundle.split("\n");
  let text = "";
  let start = 0;
  for (const [length, needs] of index.pieces) {
    if (isMet(needs)) text += `${lines.slice(start, start + length).join("\n")}\n`;
    start += length;
  }
  for (const [old, replacement] of index.edits) text = text.replace(old, replacement.replace("{size}", bytes.length));
  return text;
}
