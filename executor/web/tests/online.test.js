// Joining the desktop's games, through a stock relay on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player, browser, host, scratch, sleep, start, until } from "./support.js";

const RELAY = "http://127.0.0.1:3340";
const linkTo = (site, invite) => `${site.url}#join=${invite.replace("#", "&pass=")}`;

async function startRelay(t) {
  const config = join(scratch(), "relay.toml");
  writeFileSync(config, 'enable_metrics = false\nhttp_bind_addr = "127.0.0.1:3340"\n');
  start(t, "tools/bin/iroh-relay", ["--config-path", config]);
  await until("the relay answers", () => fetch(RELAY).catch(() => false));
}

async function startServer(t, ...options) {
  const own = ["--bind", "127.0.0.1:0", "--user-dir", scratch(), "--wait", "1", "--team-size", "1"];
  const log = start(t, "debug/escape-server", [...own, ...options]);
  return [
    log,
    await until("an invite", () => log.find((line) => /^\S+#\S+$|^\w+@\S+$/.test(line))),
  ];
}

test("a link joins a native server, and the match is played beside a native client", async (t) => {
  await startRelay(t);
  const [log, invite] = await startServer(t, "--relay", RELAY);
  const [site, context] = [await host(t), await browser(t)];
  const player = await Player.at(context, linkTo(site, invite));
  await player.sees("What is your name?");
  await player.press("w", "e", "b", "Enter");
  await until("it has joined", () => log.some((line) => line.includes('"web" joined')));
  start(t, "debug/escape", [
    "join",
    linkTo(site, invite),
    "--headless",
    "--autoplay",
    "--user-dir",
    scratch(),
  ]);
  await player.sees("Bot");
  await player.click("I am ready");
  await player.sees(/^0:0[5-9]$|^0:[1-5]\d$/);
  assert.ok(!log.some((line) => /left|lost/.test(line)), log.join("\n"));

  // A match that is full lets in only one who has a seat.
  await player.page.close();
  const again = await Player.at(context, linkTo(site, invite));
  await again.sees(/^\d+ \/ \d+$/);
});

test("the link that a desktop host copies joins its duel, and a round is played", async (t) => {
  await startRelay(t);
  const [site, context, home] = [await host(t), await browser(t), scratch()];
  const screen = start(t, "Xvfb", ["-displayfd", "1", "-screen", "0", "640x360x24"]);
  const env = {
    ...process.env,
    DISPLAY: `:${await until("a display", () => screen.find((line) => /^\d+$/.test(line)))}`,
  };
  const run = (program, ...args) =>
    execFileSync(program, args, { env, encoding: "utf8", stdio: "pipe" });
  const keys = async (...names) => {
    for (const name of names) {
      run("xdotool", "key", name);
      await sleep(1000);
    }
  };
  writeFileSync(
    join(home, "settings.toml"),
    `name = "Desk"\nrelay = "${RELAY}"\nweb_page = "${site.url}"\n`,
  );
  start(t, "debug/escape", ["--user-dir", home], env);
  run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Escape", "windowfocus");
  await sleep(2000);
  // Duel, Online, Host, Internet; and then the invite.
  await keys(..."Right Right Right Return Down Down Down Return Return Down Return".split(" "));
  await sleep(3000);
  await keys("Down", "Return");

  const player = await Player.at(context, run("xclip", "-out", "-selection", "clipboard"));
  await player.sees("What is your name?");
  await player.press("w", "Enter");
  await player.sees(/Desk/);
  await player.press("Enter");
  await player.sees("Choose your fighter");
  await player.press("Enter");
  await keys("Up", "Return", "Return");
  await player.sees("Round 1");

  await until("the host has chosen", async () => {
    await keys("q");
    await player.press("q");
    return /Round 2/.test(await player.words());
  });
});

test("a pasted invite that names no relay is refused with what to ask for", async (t) => {
  const [, invite] = await startServer(t);
  const [site, context] = [
    await host(t),
    await browser(t, { permissions: ["clipboard-read", "clipboard-write"] }),
  ];
  const player = await Player.at(context, site.url);
  await player.click("Arena", /^Join/);
  await player.sees("What is your name?");
  await player.press("w", "Enter");
  await player.sees(/^Paste/);
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), invite);
  await player.press("Control+v");
  await player.sees(/only through a relay/);
});
