// A player in Debian's Chromium, who knows only the words on the screen.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export { sleep };
export const root = join(import.meta.dirname, "../../..");
const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
export const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const PATIENCE = 1000 * (process.env.PATIENCE_SECONDS ?? 90);

/** What ends with the test file. */
const endings = [];
after(() => Promise.all(endings.map((end) => end())));

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "escape-web-"));
  endings.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function until(what, check) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const value = await check();
    if (value) return value;
  }
  assert.fail(`it never came to this: ${typeof what === "function" ? await what() : what}`);
}

/** What the desktop game prints. */
export function escape(args, input) {
  return execFileSync(join(target, "debug/escape"), args, { input, encoding: "utf8" });
}

/** A program of the target folder or of the system, which runs until the test ends. */
export function start(test, program, args, env) {
  const child = spawn(program.includes("/") ? join(target, program) : program, args, {
    env: { ...process.env, ...env },
  });
  const lines = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => lines.push(line));
  }
  test.after(() => child.kill());
  return lines;
}

/** A plain file host, with the game under a sub-path, and a page that has it in a frame. */
export async function host(test) {
  const site = { sent: [], holds: () => undefined };
  const server = createServer(async (request, response) => {
    const name = request.url.replace("/games/escape/", "") || "index.html";
    await site.holds(name);
    const frame = `<body style="margin:0"><iframe src="${site.url}" width=640 height=360 frameborder=0>`;
    try {
      const body = name === "/frame.html" ? frame : readFileSync(join(root, "dist/web", name));
      const type = { ".html": "text/html", ".js": "text/javascript" }[extname(name)];
      site.sent.push([name, body.length]);
      response.writeHead(200, type && { "content-type": type }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}/games/escape/`;
  site.close = () => server.close().closeAllConnections();
  test.after(site.close);
  return site;
}

/** A browser that has never been used, and that can look up no name. */
export async function browser(test, options = {}, args = []) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const context = await chromium.launchPersistentContext(scratch(), {
    executablePath,
    viewport: { width: 640, height: 360 },
    locale: "en",
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      `--force-device-scale-factor=${options.deviceScaleFactor ?? 1}`,
      ...args,
    ],
    ...options,
  });
  test.after(() => context.close());
  return context;
}

export class Player {
  /** The script errors of the page, and the game's own. */
  errors = [];

  static async at(context, url) {
    const player = new Player();
    player.frame = player.page = await context.newPage();
    player.page.on("pageerror", (error) => player.errors.push(String(error)));
    player.page.on("console", (message) => {
      if (/has stopped|\[ERROR\]|GL_INVALID/.test(message.text()))
        player.errors.push(message.text());
    });
    await player.page.goto(url);
    return player;
  }

  /** Each line of text, with where it starts on the page. */
  lines() {
    assert.deepEqual(this.errors, []);
    return this.frame.evaluate(() =>
      [...document.querySelectorAll("canvas p")].map(({ textContent: text, dataset }) => ({
        text,
        x: dataset.x * innerWidth,
        y: dataset.y * innerHeight,
      })),
    );
  }

  async words() {
    return (await this.lines()).map((line) => line.text).join(" ");
  }

  /** The line that is `wanted`, or that matches it. */
  sees(wanted) {
    const isIt = ({ text }) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
    const instead = async () => `"${wanted}" is shown. There is: ${await this.words()}`;
    return until(instead, async () => (await this.lines()).find(isIt));
  }

  /** Lets the game draw so many frames, however slow the machine is. */
  frames(count) {
    return this.frame.evaluate(async (count) => {
      for (; count > 0; count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async click(...rows) {
    for (const row of rows) {
      await this.sees(row);
      await this.frames(20);
      const { x, y } = await this.sees(row);
      await this.point(x + 4, y + 6);
    }
  }

  async point(x, y) {
    if (await this.frame.evaluate(() => navigator.maxTouchPoints)) await this.swipe(x, y, 0, 0);
    else await this.page.mouse.click(x, y);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(16);
    }
  }

  /** The fingers that are on the screen, as `[x, y]`. */
  async fingers(type, ...places) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** It waits for no frame between its parts, or it would be a drag. */
  async swipe(x, y, right, down) {
    await this.fingers("touchCancel").catch(() => {});
    const moves = right || down ? [["touchMove", [x + right, y + down]]] : [];
    const parts = [["touchStart", [x, y]], ...moves, ["touchEnd"]];
    await Promise.all(parts.map((part) => this.fingers(...part)));
    await this.frames(16);
  }

  /** As if the file were dragged onto the page. */
  async drop(name, bytes) {
    await this.frame.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [name, [...bytes]],
    );
  }

  /** From the title, into a desktop game's folder, which is returned. */
  async exportToTheDesktop() {
    await this.click("Settings", "Your files");
    const coming = this.page.waitForEvent("download", { timeout: PATIENCE });
    await this.click("Export");
    const [folder, download] = [scratch(), await coming];
    await download.saveAs(join(folder, "files.zip"));
    escape(["import", join(folder, "files.zip"), "--user-dir", folder]);
    return folder;
  }
}
