// The ways in which the simulation's own tests break the system, each with a short game that should notice. If a
// function moves or is renamed, name it anew here.

import { randomID, type Source } from "../host/common/protocol.ts";
import { answer, deliver, react, roll, spendHold, takeHit } from "./clicks.ts";
import type { Problems } from "./problems.ts";
import type { Break } from "./seams.ts";
import type { Plan } from "./simulate.ts";
import * as table from "./table-clicks.ts";
import { directing, type Chooser } from "./weights.ts";
import type { Game } from "./worlds.ts";

interface Trial extends Break {
  title: string;
  game?: Game;
  plan: Plan;
  reported: [keyof Problems, RegExp];
}

const byDirector = (actions: number, ...choosers: Chooser[]): Plan => ({
  users: ["Director"],
  actions,
  choosers,
});

/** Player 4 has one star, who has Smooth Points and is not the Lead. */
const byPlayer = (actions: number, ...choosers: Chooser[]): Plan => ({
  users: ["Player 4"],
  actions,
  choosers,
});

const giving = (result: unknown) => () => () => result;

export const BREAKS: Trial[] = [
  {
    title: "entries that are filed where no later click finds them",
    module: "src/engine/ledger/patch.ts",
    name: "patchFor",
    wrap: (real) => (ledger, writes: Source[], now) =>
      real(
        ledger,
        writes.map((write) => ({ ...write, id: write.id + randomID() })),
        now,
      ),
    plan: byPlayer(10, roll, answer),
    reported: ["doubled", /from/],
  },
  {
    title: "a check that takes every entry to be there already",
    module: "src/engine/ledger/ids.ts",
    name: "currentAttempt",
    wrap: (real) => (ledger, key) => ({ ...real(ledger, key), live: true }),
    plan: byPlayer(3, roll),
    reported: ["lost", /did not send/],
  },
  {
    title: "a replay that ignores Undo",
    module: "src/engine/ledger/replay.ts",
    name: "replay",
    wrap: (real) => (baseline, rows: Source[], isOver) =>
      real(
        baseline,
        rows.map((row) => ({ ...row, undone: undefined })),
        isOver,
      ),
    plan: byPlayer(10, table.step, table.undoEdit),
    reported: ["disagreements", /sees Sterling Fox with/],
  },
  {
    title: "a hit that meets the armor that its victim wears now",
    module: "src/engine/hits/damage.ts",
    name: "damageOf",
    wrap:
      (real, { globals }) =>
      (hit, victim, surroundings) => {
        const worn: Source[] = globals.fromUuidSync(victim.uuid)?.items.contents ?? [];
        const armor = Math.max(0, ...worn.map(({ system }) => system.armor ?? 0));
        return real(hit, { ...victim, armor }, surroundings);
      },
    plan: byPlayer(20, takeHit, table.changeGear, table.changeGear),
    // The same hit on the same victim, for two amounts.
    reported: ["untrue", /"(\S+-hit\d \S+) [a-z, ]+ for (\d+)".*"\1 [a-z, ]+ for (?!\2")/],
  },
  {
    title: "a fifth harm that does not open death",
    module: "src/engine/ledger/counters.ts",
    name: "addToCounter",
    wrap: (real) => (state, addition) => ({ ...real(state, addition), deathOpen: false }),
    plan: byPlayer(8, table.nearDeath),
    reported: ["disagreements", /death is open: false, not true/],
  },
  {
    title: "a hidden roll that holds nothing back",
    module: "src/engine/cards/take.ts",
    name: "settle",
    wrap: (real) => (state) => real(state),
    plan: byPlayer(40, roll),
    reported: ["told", /The hidden/],
  },
  {
    title: "scenes that never become final",
    module: "src/engine/final.ts",
    name: "whyFinal",
    wrap: giving(null),
    plan: byDirector(30, directing(table.cut), table.step, table.undoEdit),
    reported: ["altered", /was final, and was sent .*"undone":true/],
  },
  {
    title: "an Undo that removes what has been spent",
    module: "src/engine/undo/spent.ts",
    name: "refusalIfSpent",
    wrap: giving(null),
    plan: byPlayer(20, spendHold, spendHold, spendHold, table.undoEdit),
    reported: ["lost", /"regain 1" from the table/],
  },
  {
    title: "a hidden debt after two spends have crossed",
    module: "src/engine/undo/shortfalls.ts",
    name: "withShortfallsCleared",
    wrap: () => (writes) => writes,
    plan: { users: ["Player 4", "Player 4"], actions: 60, choosers: [table.improve] },
    reported: ["lost", /was left with 0 improvements, not 1/],
  },
  {
    title: "a Smooth Point's forward of the wrong size",
    module: "src/engine/offers/apply.ts",
    name: "forwardOf",
    wrap: (real) => (source, amount) => real(source, amount + 1),
    plan: byPlayer(6, takeHit, react),
    reported: ["lost", /"gain bonus \d"/],
  },
  {
    title: "a Defend PC that leaves the hit on the friend",
    module: "src/engine/hits/answers.ts",
    name: "defendersOf",
    wrap: giving([]),
    game: "real-thing",
    plan: byDirector(12, takeHit, react, react),
    reported: ["untrue", /not \[.*-hit\d-for-/],
  },
  {
    title: "an Undo that opens death without asking",
    module: "src/engine/undo/surprises.ts",
    name: "surprisesIn",
    wrap: giving([]),
    plan: byPlayer(20, table.nearDeath, table.undoEdit),
    reported: ["lost", /"harm -1" from the table/],
  },
  {
    title: "a hit that cannot be applied once its scene is final",
    module: "src/engine/offers/apply.ts",
    name: "refusalToApply",
    wrap:
      (real, { product }) =>
      (delivery, world) =>
        product.whyFinal(delivery.holder, delivery.row, world) ?? real(delivery, world),
    plan: byDirector(30, takeHit, deliver, directing(table.cut)),
    reported: ["lost", /apply by Director did not send .*final/],
  },
  {
    title: "a duplicate that keeps everything",
    module: "src/foundry/documents/copies.ts",
    name: "arriving",
    wrap: () => (data) => data,
    plan: byDirector(2, directing(table.duplicate)),
    reported: ["untrue", /has a seat in .*Copy/],
  },
  {
    title: "a roll that has effects after the wrap",
    module: "src/engine/cards/declare.ts",
    name: "declareMove",
    wrap:
      (real) =>
      (context, ...rest) => {
        const find = (uuid: string) =>
          context.world.find(uuid) && { ...context.world.find(uuid), isFinished: false };
        return real({ ...context, world: { ...context.world, find } }, ...rest);
      },
    plan: byDirector(8, directing(table.wrap), roll, roll),
    reported: ["untrue", /After the wrap/],
  },
  {
    title: "a wrap that is taken back, and leaves its pay",
    module: "src/foundry/commit.ts",
    name: "commit",
    wrap: (real) => (writes: Source[], alongside) =>
      real(
        writes.filter(({ entry }) => !entry.undone),
        alongside,
      ),
    plan: byDirector(2, directing(table.wrap), table.takeBackWrap, table.takeBackWrap),
    reported: ["lost", /take back a wrap by Director did not send/],
  },
  {
    title: "a sequel that changes the finished movie",
    module: "src/games/amw/movie/commands.ts",
    name: "nextMovie",
    wrap: (real) => async (last, isSequel) => {
      await real(last, isSequel);
      await last.update({ system: { act: 3 } }, { amwReplaces: true });
    },
    plan: byDirector(1, directing(table.wrap)),
    reported: ["altered", /The finished .* has the act/],
  },
];
