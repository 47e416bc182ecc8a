// A scene full of mooks: a roll beside them, a gas grenade among them, and the Cut! at which they come round.

import { expect, type Browser, type Page } from "@playwright/test";
import { memoize, range } from "es-toolkit";
import type { Source } from "../host/common/protocol.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import { openMovie, openStar } from "../play/gestures.ts";
import type { Table } from "../play/table.ts";
import { direct } from "../simulation/worlds.ts";
import { atMost, join, joinAll, run, scripts, worlds, type Findings } from "./bench.ts";
import { timeRoll } from "./growth.ts";
import { findingsOf, ratioText, timePair, type Pair } from "./pairs.ts";
import { busyTimes, clicking } from "./timing.ts";

const THROWER = "Dolph Granite";
const CROWD = 300;

/** Each token is a mook of its own, and has been hurt, so that it has a ledger to read. */
const withTokens = memoize(async (count: number): Promise<WorldSnapshot> =>
  direct(await scripts(), await worlds.new(), async ({ game, globals }) => {
    const system = { harm: { max: 4 } };
    const mook = await globals.Actor.implementation.create({ type: "extra", name: "Goon", system });
    const scene = await globals.CONFIG.Scene.documentClass.create({ name: "Docks", active: true });
    const placed = range(count).map((index) => ({ name: `Goon ${index}`, actorId: mook.id }));
    for (const { actor } of await scene.createEmbeddedDocuments("Token", placed))
      await actor.update({ "system.harm.value": 1 });
    const gear = await game.packs.get("amw-first-blood.gear").getDocuments();
    const gas = gear.find(({ name }: Source) => name === "Tear Gas Grenades");
    const star = game.actors.getName(THROWER);
    const [{ id }] = await star.createEmbeddedDocuments("Item", [gas.toObject()]);
    await star.update({ "system.inHand": id });
  }),
);

const crowdedRoll: Pair = {
  unit: "tokens",
  sizes: [30, CROWD],
  world: withTokens,
  async prepare(table) {
    const pages = await joinAll(table, ["Director", "Player 1"]);
    await openMovie(pages[0]);
    await openStar(pages[1]);
    return async () => ({ "The Director's page on a roll": (await timeRoll(table, pages, "violence"))[0] });
  },
  rounds: 6,
  targets: { "The Director's page on a roll": 1.25 },
};

const STUNNED = `game.scenes.viewed.tokens.filter(({ actor }) => actor.statuses.has("stun"))`;

/** Requests that any system would send, all at once. No hook is called, so nothing of ours is redrawn. */
const bare = (page: Page, count: number, eachActor: string) =>
  run(
    page,
    `const { callAll } = Hooks;
    Hooks.callAll = () => true;
    const tokens = game.scenes.viewed.tokens.contents.slice(0, ${count});
    await Promise.all(tokens.map(async ({ actor }) => { ${eachActor} }));
    Hooks.callAll = callAll;`,
  );

const APPLY = "Apply all";
const BARE_APPLY = "  the same bare updates and icons";
const CUT = "Cut! after those";
const BARE_CUT = "  the bare clearing of their icons";

/** Each Cut!'s requests, but for those that clear an icon. */
const cutRequests = new Map<number, number>();

async function gasAndCut(table: Table, page: Page, count: number) {
  const { scheduler } = table.host;
  const time = async (act: () => Promise<unknown>) => (await busyTimes(table, [page], act))[0];
  const stunned = () => run<number>(page, `return ${STUNNED}.length`);
  await table.dice(page, 6, 6);
  await run(
    page,
    `for (const { object } of game.scenes.viewed.tokens.contents.slice(0, ${count})) game.user.targets.add(object);
    await game.system.api.roll(game.actors.getName("${THROWER}"), "violence", { attack: "ranged" });
    game.user.targets.clear();`,
  );
  const apply = await time(() =>
    run(page, clicking("#chat .chat-message:last-child [data-action=applyAll]")),
  );
  expect(await stunned()).toBe(count);
  scheduler.clearLog();
  const cut = await time(() => run(page, "await game.system.api.cut()"));
  expect(await stunned()).toBe(0);
  cutRequests.set(count, scheduler.writes.filter(({ type }) => type !== "ActiveEffect").length);
  const icon = (active: boolean) => `await actor.toggleStatusEffect("stun", { active: ${active} });`;
  const update = `await actor.update({ "system.scheme": foundry.utils.randomID() });`;
  return {
    [APPLY]: apply,
    [BARE_APPLY]: await time(() => bare(page, count, update + icon(true))),
    [CUT]: cut,
    [BARE_CUT]: await time(() => bare(page, count, icon(false))),
  };
}

const gassing: Pair = {
  unit: `of ${CROWD} tokens`,
  sizes: [10, 100],
  world: () => withTokens(CROWD),
  async prepare(table, count) {
    const page = await join(table, "Director");
    await openMovie(page);
    return () => gasAndCut(table, page, count);
  },
  rounds: 3,
  targets: { [APPLY]: 10 },
};

export async function tokens(browser: Browser): Promise<Findings> {
  const rolling = findingsOf(crowdedRoll, await timePair(browser, crowdedRoll));
  const [few, many] = await timePair(browser, gassing);
  const gassed = findingsOf(gassing, [few, many]);
  const [cutFew, cutMany] = [few, many].map((times) => times[CUT] - times[BARE_CUT]);
  const [sentFew, sentMany] = gassing.sizes.map((size) => cutRequests.get(size)!);
  return {
    rows: [
      ...rolling.rows,
      ...gassed.rows,
      atMost(
        "Apply all on 100 ÷ the bare updates",
        many[APPLY] / many[BARE_APPLY],
        2,
        ratioText(many[APPLY], many[BARE_APPLY]),
      ),
      atMost(
        "Cut! less the bare clearing, 100 ÷ 10 tokens",
        cutMany / cutFew,
        1.25,
        ratioText(cutMany, cutFew),
      ),
      atMost("Cut!'s requests after 100, icons aside", sentMany, sentFew),
    ],
    data: { tokens: { ...rolling.data, ...gassed.data, cutRequests: Object.fromEntries(cutRequests) } },
  };
}
