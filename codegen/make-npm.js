// `make npm`: builds the npm package from web/npm/ and the bundles, and packs it into the folder given as argument.
"use strict";
const { execSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { compileParsers } = require("./make-parsers");

const ROOT = path.dirname(__dirname);
const RUNTIME = path.dirname(require.resolve("kaitai-struct"));

async function fillPackage(folder) {
  fs.cpSync(path.join(ROOT, "web", "npm"), folder, { recursive: true });
  fs.copyFileSync(path.join(ROOT, "web", "history.js"), path.join(folder, "history.js"));
  fs.copyFileSync(path.join(ROOT, "LICENSE"), path.join(folder, "LICENSE"));

  // The runtime is copied in because it requires Node's modules, and only a package's own `browser` field can tell
  // a bundler to leave them out.
  fs.copyFileSync(path.join(RUNTIME, "KaitaiStream.js"), path.join(folder, "KaitaiStream.js"));
  fs.copyFileSync(path.join(RUNTIME, "LICENSE"), path.join(folder, "LICENSE.kaitai-struct"));
  const parsers = await compileParsers("javascript", ["cmap", "ecmap", "gbx_lzo", "gdplace", "teeworlds"]);
  for (const [name, text] of Object.entries(parsers)) {
    fs.writeFileSync(path.join(folder, name), text.replaceAll("'kaitai-struct/KaitaiStream'", "'./KaitaiStream'"));
  }

  const python = fs.readFileSync(path.join(ROOT, "src", "mapksy", "__init__.py"), "utf8");
  const [, version] = python.match(/^__version__ = "(.*)"$/m);
  const manifest = path.join(folder, "package.json");
  fs.writeFileSync(manifest, JSON.stringify({ ...require(manifest), version }, null, 2));
}

async function main(out) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mapksy-npm-"));
  try {
    await fillPackage(folder);
    const name = execSync("npm pack --silent", { cwd: folder, encoding: "utf8" }).trim();
    fs.mkdirSync(out, { recursive: true });
    fs.copyFileSync(path.join(folder, name), path.join(out, name));
    console.log(`Wrote ${path.join(out, name)}`);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

main(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
