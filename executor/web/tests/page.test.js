// The page as a host serves it, and as browsers restrict it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, browser, host, until } from "./support.js";

const sum = (sent) => sent.reduce((all, [, size]) => all + size, 0);

test("the title needs at most 5 MB, a mode waits for the rest, and all is at most 15 MB", async (t) => {
  const [site, context] = [await host(t), await browser(t, { serviceWorkers: "block" })];
  const held = [];
  site.holds = (name) => /play.part|music|letters/.test(name) && new Promise((go) => held.push(go));
  const player = await Player.at(context, site.url);
  await player.sees("Settings");
  assert.ok(sum(site.sent) <= 5e6, `${sum(site.sent)} bytes`);

  for (const mode of ["The Descent", "Duel", "Arena", "The three rooms"]) {
    await player.click(mode);
    await player.sees(/^Records|Matches/);
    if (mode !== "The three rooms") await player.press("Escape");
  }
  await player.click("New run");
  await until("the screen is black", async () => (await player.words()) === "");
  site.holds = () => undefined;
  held.forEach((go) => go());
  await player.sees(/Level 1 of 3/);
  await until("all has come", () => site.sent.some(([name]) => name.includes("letters")));
  assert.ok(sum(site.sent) <= 15e6, `${sum(site.sent)} bytes`);
});

test("after one visit it plays with no network", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const player = await Player.at(context, site.url);
  const isKept = async () => {
    await navigator.serviceWorker.ready;
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).some((request) => request.url.includes("letters"));
  };
  await until("all is kept", () => player.page.evaluate(isKept));
  await player.page.close();
  site.close();
  const later = await Player.at(context, `${site.url}#seed=日本`);
  await later.sees(/Level 1 of 3/);
  await later.press("Escape");
  await later.sees("Seed: 日本");
});

test("it plays in a frame of another site", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const outer = new URL("/frame.html", site.url.replace("127.0.0.1", "localhost"));
  const player = await Player.at(context, outer.href);
  player.frame = await until("a frame", () => player.page.frame({ url: site.url }));
  await player.click("The Trials", /^1\./);
  await player.sees("Par 14");
  await player.press("Escape");
  await player.sees("Paused");
});

test("a browser without WebGL 2 is told so in its language, and fetches no game", async (t) => {
  const [site, context] = [await host(t), await browser(t, { locale: "es" }, ["--disable-webgl2"])];
  const { page } = await Player.at(context, site.url);
  await page.getByText("Escape necesita WebGL 2").waitFor();
  assert.ok(sum(site.sent) < 500_000);
});

test("sound starts at the first input, and a hidden tab pauses and falls silent", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.speaker = this.context;
      window.peak = Math.max(window.peak ?? 0, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  });
  const player = await Player.at(context, `${site.url}#seed=hidden`);
  const { page } = player;
  await player.sees(/Level 1 of 3/);
  assert.equal(await page.evaluate("window.peak"), undefined);
  await player.press("ArrowLeft");
  await until("it sounds", () => page.evaluate("window.peak > 0.05"));

  // A headless browser hides no tab.
  const hide = (state) => {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    Object.defineProperty(document, "hidden", { value: state === "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await page.evaluate(hide, "hidden");
  await until("it is silent", () => page.evaluate("speaker.state === 'suspended'"));
  await page.evaluate(hide, "visible");
  await player.sees("Paused");
});

test("the picture fills the page after each change of its shape", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const player = await Player.at(context, site.url);
  for (const [width, height] of [
    [1366, 768],
    [1000, 625],
    [1120, 480],
  ]) {
    await player.page.setViewportSize({ width, height });
    await until(
      "the footer is at the foot",
      async () => (await player.sees("Choose")).y > height * 0.93,
    );
    await player.click("Settings");
    await player.sees("Language");
    await player.press("Escape");
  }
});
