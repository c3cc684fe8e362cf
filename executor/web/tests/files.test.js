// What the player keeps, and what they take to and from the desktop game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { Player, browser, escape, host, root, scratch, until } from "./support.js";

const KEYS = { u: "ArrowUp", l: "ArrowLeft", d: "ArrowDown", r: "ArrowRight", i: "Space" };
const sample = (name) => readFileSync(join(root, "game/samples", name));
const unsealed = (path) => JSON.parse(inflateRawSync(readFileSync(path).subarray(16)));
const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));

async function begin(context, url) {
  const player = await Player.at(context, url);
  await player.sees(/Level 1 of 3/);
  await player.press("e", "ArrowRight", "ArrowUp");
  return player;
}

test("a room is won by keys, and after a reload its medal is there and the next room goes on", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const player = await Player.at(context, site.url);
  await player.click("The Trials", /^1\./);
  await player.sees("Par 14");
  await player.press(...[..."rrrrrrrddduuuui"].map((sign) => KEYS[sign]));
  await player.sees("Gold!");
  await player.click(/^Next/);
  const { text: par } = await player.sees(/^Par (?!14$)/);
  await player.press("e", "ArrowRight");
  await player.page.reload();
  await player.click("Continue");
  await player.sees(par);
  await player.click("List of levels");
  await player.sees("Par: 26");
  await player.press("ArrowUp");
  await player.sees(/Your best: 14/);
});

test("two tabs, one of which is closed in mid-run, lose neither run and neither setting", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const [one, other] = [await Player.at(context, site.url), await Player.at(context, site.url)];
  for (const [player, ...way] of [
    [one, "Picture", "Flashes and shake"],
    [other, "Ghost of your best run"],
  ]) {
    await player.page.bringToFront();
    await player.click("Settings", ...way);
    await player.sees("Off");
    await player.press("Escape");
    await player.click("The three rooms", "New run");
    await player.sees(/Level 1 of 3/);
  }
  for (const player of [one, other]) {
    await player.page.bringToFront();
    await player.press("e", "ArrowRight");
    await player.page.close({ runBeforeUnload: true });
  }
  const folder = await (await Player.at(context, site.url)).exportToTheDesktop();
  assert.match(
    readFileSync(join(folder, "settings.toml"), "utf8"),
    /flashes_and_shake = false[^]*ghost = false/,
  );
  const saves = [join(folder, "escape.save"), ...inside(join(folder, "saves"))];
  assert.equal(new Set(saves.map((it) => unsealed(it).escape.seed)).size, 2);
});

test("a seed deals the same here as on the desktop, where this page's replays verify", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const player = await begin(context, `${site.url}#seed=a%C3%B1o+nuevo&difficulty=hard`);
  await player.press("Escape");
  await player.click("Title screen");
  await player.page.goto(`${site.url}#descent=moss`);
  await player.click("Descend");
  await player.sees("1/12");
  await player.press("ArrowUp", "Space", "ArrowLeft", "Space", "Escape");
  await player.click("Title screen");
  const folder = await player.exportToTheDesktop();

  const native = join(folder, "native.replay");
  for (const [mode, save, options, move, dealt] of [
    [
      "escape",
      join(folder, "escape.save"),
      ["--seed", "año nuevo", "--difficulty", "hard"],
      "attack",
      "setups",
    ],
    ["descent", inside(join(folder, "saves/descent"))[0], ["--seed", "moss"], "", "plans"],
  ]) {
    assert.match(escape(["replay", "--verify", save]), /"status":"(playing|exploring)"/);
    escape(["drive", mode, ...options, "--record", native], `${move}\n`);
    assert.ok(unsealed(save)[mode][dealt].length >= 3);
    assert.deepEqual(unsealed(save)[mode][dealt], unsealed(native)[mode][dealt]);
  }
});

test("the desktop's replays play to their ends here, and one that differs is found out", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const player = await Player.at(context, site.url);
  const ended = /^Watch again$|no longer plays/;
  for (const [name, agrees] of [
    ["replay-format-1-won.replay", true],
    ["replay-format-2-things.replay", true],
    ["descent-format-2-won.replay", true],
    ["replay-that-differs.replay", false],
  ]) {
    await player.sees("Settings");
    await player.drop(name, sample(name));
    await player.sees(/\d:\d\d/);
    await until(`${name} ends`, async () => {
      await player.page.keyboard.press("ArrowRight");
      return (await player.lines()).some((line) => ended.test(line.text));
    });
    await player.frames(30);
    assert.equal(!/no longer plays/.test(await player.words()), agrees, name);
    await player.press("Escape");
  }
});

test("the desktop's export is imported by the file picker, and a dropped pack outlives a reload", async (t) => {
  const [site, context, folder] = [await host(t), await browser(t), scratch()];
  const player = await Player.at(context, site.url);
  await player.click("Settings", "Your files");
  const picker = player.page.waitForEvent("filechooser");
  await player.click("Import");
  await (await picker).setFiles(join(root, "game/samples/export-format-1.zip"));
  await player.sees("Continue");

  execFileSync("zip", ["-qr", join(folder, "pack.zip"), "."], {
    cwd: join(root, "game/samples/pack-format-1"),
  });
  await player.drop("pack.zip", readFileSync(join(folder, "pack.zip")));
  await player.sees(/Frost Hall/);
  await player.page.reload();
  await player.click("The three rooms", "Custom levels", "Moss and Ember", /Moss Gate/);
  await player.sees(/Attack/);
});

test("storage that is full is told of, and the run is saved once there is room", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const player = await Player.at(context, `${site.url}#seed=full`);
  await player.sees(/Level 1 of 3/);
  await player.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0;) {
      try {
        localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.press("e", "ArrowRight", "Escape");
  await player.sees(/no room left/);
  await player.page.evaluate(() => localStorage.removeItem("filler0"));
  await until("it is saved", () =>
    player.page.evaluate("'escape:/home/escape.save' in localStorage"),
  );
});

test("a replay that the database refuses is told of, and is stored once it is taken", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const player = await Player.at(context, site.url);
  await player.sees("Settings");
  await player.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.drop("duel.replay", sample("duel-format-2.replay"));
  await player.sees(/no room left/);
  await player.page.evaluate(
    () =>
      new Promise((resolve) => {
        IDBObjectStore.prototype.put = function (...file) {
          this.transaction.addEventListener("complete", () => resolve());
          return window.put.apply(this, file);
        };
      }),
  );
  await player.page.reload();
  assert.deepEqual(readdirSync(join(await player.exportToTheDesktop(), "replays")), [
    "duel.replay",
  ]);
});

test("storage that is forbidden is told of, and what was played can still be exported", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const player = await Player.at(context, site.url);
  await player.sees(/lets the page keep nothing/);
  await player.click("The three rooms", "New run");
  await player.sees(/Level 1 of 3/);
  await player.press("e", "Escape");
  await player.click("Title screen");
  assert.ok(unsealed(join(await player.exportToTheDesktop(), "escape.save")).escape.seed);
});

test("a link is copied from the pause menu, and leaves the address once it is followed", async (t) => {
  const [site, context] = [
    await host(t),
    await browser(t, { permissions: ["clipboard-read", "clipboard-write"] }),
  ];
  const player = await begin(context, `${site.url}#seed=k7m`);
  assert.equal(player.page.url(), site.url);
  await player.press("Escape");
  await player.click("Copy a link");
  await player.sees(/^Copied/);
  assert.equal(
    await player.page.evaluate("navigator.clipboard.readText()"),
    `${site.url}#seed=K7M&difficulty=normal`,
  );
});
