// Opens a local page in headless Chromium, drops files on it in turn, and prints what happened as JSON.
// Arguments: Chromium's path, the page, and the files. Each download is saved in the folder FILE.downloads.
"use strict";
const fs = require("fs");
const path = require("path");
const { pathToFileURL } = require("url");
const { chromium } = require("playwright-core");

async function drop(page, file) {
  const name = path.basename(file);
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, fs.readFileSync(file).toString("base64")],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.locator("#name").getByText(name, { exact: true }).waitFor();
  await page.waitForSelector("#status.done, #status.fault");
  const links = await page.locator("#downloads a").all();
  for (const link of links) {
    await page.waitForTimeout(110); // Chromium drops downloads beyond ten a second.
    const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
    await download.saveAs(path.join(`${file}.downloads`, await link.getAttribute("download")));
  }
  const status = page.locator("#status");
  return { state: await status.getAttribute("class"), message: await status.textContent() };
}

async function main(executablePath, html, ...files) {
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  try {
    const page = await browser.newPage({ offline: true });
    const report = { requests: [], errors: [], drops: {} };
    page.on("request", (request) => report.requests.push(request.url()));
    page.on("pageerror", (error) => report.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && report.errors.push(message.text()));
    await page.goto(pathToFileURL(html).href);
    for (const file of files) report.drops[path.basename(file)] = await drop(page, file);
    report.text = await page.locator("body").innerText();
    report.images = await page.locator("img").count();
    console.log(JSON.stringify(report));
  } finally {
    await browser.close();
  }
}

main(...process.argv.slice(2));
