// A phone that is held sideways.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Player, browser, host, until } from "./support.js";

const onAPhone = async (t) => Player.at(await browser(t, PHONE), (await host(t)).url);

test("a room is won by swipes and a tap", async (t) => {
  const player = await onAPhone(t);
  await player.click("The Trials", /^1\./);
  await player.sees("Swipe or drag to walk");
  const WAYS = { u: [0, -30], d: [0, 30], r: [30, 0], i: [0, 0] };
  for (const sign of "rrrrrrrddduuuui") await player.swipe(90, 150, ...WAYS[sign]);
  await player.sees("Gold!");
});

test("a phone that is held upright is asked to turn", async (t) => {
  const { page } = await onAPhone(t);
  const hint = page.getByText("Hold your phone sideways");
  await hint.waitFor({ state: "hidden" });
  await page.setViewportSize({ width: 390, height: 844 });
  await hint.waitFor();
});

test("a round of a duel against the computer is played by taps", async (t) => {
  const player = await onAPhone(t);
  await player.click("Duel", "Ladder");
  await player.sees("Choose your fighter");
  await player.click("Confirm", /^Fight/, "Shield Bash");
  await player.sees(/Round 2/);
});

test("two sticks walk and attack in Arena", async (t) => {
  const player = await onAPhone(t);
  await player.click("Arena", /bots/, "Start the match");
  // Each hint goes once the player has done as it says.
  await player.sees(/^Drag on the left/);
  await player.fingers("touchStart", [150, 250]);
  await player.fingers("touchMove", [150, 200]);
  await player.sees(/^Drag on the right/);
  await player.fingers("touchStart", [150, 200], [600, 200]);
  await player.fingers("touchMove", [150, 300], [640, 200]);
  await until("the hint has gone", async () => !/Drag on/.test(await player.words()));
  await player.fingers("touchEnd");
  await player.point(814, 141);
  assert.ok(await player.sees("Paused"));
});
