// For `scripts/bench browser`: what Chromium's processes spend on a frame, on the system's OpenGL.

import { test } from "node:test";
import { Player, browser, host, sleep } from "./support.js";

const SECONDS = 12;
const FLAGS = [
  "--use-angle=gl",
  "--ignore-gpu-blocklist",
  "--kiosk",
  "--window-size=1281,721",
  "--window-position=0,0",
];

const windowed = (t) => browser(t, { headless: false, viewport: null }, FLAGS);

/** Prints the processor's time for each of the frames that come while `act` runs. */
async function measure(name, page, act) {
  const devTools = await page.context().browser().newBrowserCDPSession();
  const spent = async () => (await devTools.send("SystemInfo.getProcessInfo")).processInfo;
  const before = await spent();
  const counting = page.evaluate(async (seconds) => {
    let frames = 0;
    for (const end = performance.now() + 1000 * seconds; performance.now() < end; frames++) {
      await new Promise(requestAnimationFrame);
    }
    return frames;
  }, SECONDS);
  const [frames] = await Promise.all([counting, act()]);
  const after = await spent();
  const since = ({ id, cpuTime }) => cpuTime - (before.find((it) => it.id === id)?.cpuTime ?? 0);
  const each = (processes) =>
    ((1000 * processes.map(since).reduce((sum, time) => sum + time)) / frames).toFixed(1);
  const [drawing, own] = ["GPU", "renderer"].map((type) => after.filter((it) => it.type === type));
  const setting = await page.evaluate(() => {
    const gl = document.querySelector("canvas").getContext("webgl2");
    const name = gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL;
    return `${innerWidth}x${innerHeight} by ${gl.getParameter(name)}`;
  });
  console.log(`${name}: ${each(after)} ms a frame (page ${each(own)}, drawing ${each(drawing)})`);
  console.log(`  ${Math.round(frames / SECONDS)} frames a second, ${setting}`);
}

test("a page that only clears its canvas", async (t) => {
  const page = await (await windowed(t)).newPage();
  await page.setContent('<canvas width=1280 height=720 style="position: fixed; inset: 0">');
  await page.evaluate(() => {
    const plain = { alpha: false, antialias: false, depth: false };
    const gl = document.querySelector("canvas").getContext("webgl2", plain);
    const clear = () => {
      gl.clear(gl.COLOR_BUFFER_BIT);
      requestAnimationFrame(clear);
    };
    clear();
  });
  await sleep(3000);
  await measure(t.name, page, () => {});
});

test("Arena", async (t) => {
  const player = await Player.at(await windowed(t), (await host(t)).url);
  await player.click("Arena", /bots/, "Start the match");
  await player.sees(/^\d+ \/ \d+$/);
  // By then the rest has been fetched and unpacked.
  await sleep(10_000);
  await measure(t.name, player.page, async () => {
    for (const key of "ad".repeat(SECONDS)) await player.page.keyboard.press(key, { delay: 500 });
  });
});
