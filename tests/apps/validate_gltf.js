// Prints the errors and warnings of Khronos's glTF validator as JSON: one list for each file.
const fs = require("fs");
const validator = require("../../codegen/node_modules/gltf-validator");

async function main() {
  const found = [];
  for (const path of process.argv.slice(2)) {
    const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(path)));
    found.push(report.issues.messages.filter((message) => message.severity <= 1));
  }
  console.log(JSON.stringify(found));
}

main();
