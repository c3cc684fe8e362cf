// For `scripts/bench browser`: what each of Chromium's processes spends on a frame of Arena.

import { test } from "node:test";
import { Player, browser, host, sleep } from "./support.js";

const SECONDS = 12;

test("a frame of Arena, in a window and on the system's OpenGL", async (t) => {
  const window = { headless: false, viewport: null };
  const flags = ["--use-angle=gl", "--ignore-gpu-blocklist", "--kiosk", "--window-size=1280,720"];
  const context = await browser(t, window, [...flags, "--window-position=0,0"]);
  const player = await Player.at(context, (await host(t)).url);
  await player.click("Arena", /bots/, "Start the match");
  await player.sees(/^\d+ \/ \d+$/);
  // By then the rest has been fetched and unpacked.
  await sleep(10_000);

  const devTools = await context.browser().newBrowserCDPSession();
  const spent = async () => (await devTools.send("SystemInfo.getProcessInfo")).processInfo;
  const before = await spent();
  const counting = player.page.evaluate(async (seconds) => {
    let frames = 0;
    for (const end = performance.now() + 1000 * seconds; performance.now() < end; frames++) {
      await new Promise(requestAnimationFrame);
    }
    return frames;
  }, SECONDS);
  for (const key of "ad".repeat(SECONDS)) await player.page.keyboard.press(key, { delay: 500 });
  const [frames, after] = [await counting, await spent()];

  const setting = await player.page.evaluate(() => {
    const gl = document.createElement("canvas").getContext("webgl2");
    const name = gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL;
    return `${innerWidth}x${innerHeight} by ${gl.getParameter(name)}`;
  });
  console.log(`Chromium, ${Math.round(frames / SECONDS)} frames a second, ${setting}`);
  for (const type of new Set(after.map((it) => it.type))) {
    const processes = after.filter((it) => it.type === type);
    const since = ({ id, cpuTime }) => cpuTime - (before.find((it) => it.id === id)?.cpuTime ?? 0);
    const seconds = processes.map(since).reduce((sum, time) => sum + time);
    console.log(`${type.padEnd(32)} ${((1000 * seconds) / frames).toFixed(1)} ms a frame`);
  }
});
