// Runs the official Kaitai Struct compiler.
// Standard input:  {"specs": {id: parsed ksy}, "jobs": [{"id", "target", "debug"}]}
// Standard output: one {file name: text} per job, as a JSON list.
"use strict";
const fs = require("fs");
const compiler = require("kaitai-struct-compiler");

async function main() {
  const { specs, jobs } = JSON.parse(fs.readFileSync(0, "utf8"));
  const importer = { importYaml: async (name) => specs[name] };
  const results = [];
  for (const { id, target, debug } of jobs) {
    try {
      results.push(await compiler.compile(target, specs[id], importer, debug));
    } catch (error) {
      throw new Error(`${id} for ${target}: ${error}`);
    }
  }
  process.stdout.write(JSON.stringify(results));
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
