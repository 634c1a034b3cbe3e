// The compiler names the LZO decoder without a namespace, so an inner class would look for it in the wrong one.
"use strict";

function repairOutput(text, id, packageName) {
  return text.replaceAll("new Lzo(", packageName ? `new \\${packageName}\\Lzo(` : "new \\Lzo(");
}

module.exports = { repairOutput };
