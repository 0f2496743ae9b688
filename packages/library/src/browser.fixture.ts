import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";

export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

/** A page that is served these files and nothing else. `faults` gathers its errors and its other requests. */
export async function openPage(files) {
  const browser = await chromium.launch({ executablePath: chromiumPath, args: ["--disable-background-networking"] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.route("**", (route) => {
    const url = route.request().url();
    const name = url.replace("http://localhost/", "");
    if (name in files)
      return route.fulfill({ body: files[name], contentType: name.endsWith(".js") ? "text/javascript" : "text/html" });
    faults.push(url);
    return route.abort();
  });
  await page.goto("http://localhost/index.html");
  return { page, faults };
}
