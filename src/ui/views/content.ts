import { AMW_STATS } from "../../engine/schema/constants.ts";
import type { Content, ContentType, Playbook, Script } from "../../engine/schema/content.ts";
import type { Move } from "../../engine/schema/move.ts";
import { localize, rating } from "../../foundry/text.ts";
import { statName } from "./effects.ts";
import { gearTags, gearView } from "./gear.ts";
import { moveText } from "./moves.ts";

const movesView = (moves: readonly Move[]): object[] =>
  moves.map((move) => ({ name: move.name, details: moveText(move) }));

const playbookView = ({ text, primaryStat, statArrays, moves }: Playbook): object => ({
  text,
  primary: localize("AMW.Maker.primary", { stat: statName(primaryStat) }),
  statNames: AMW_STATS.map(statName),
  arrays: statArrays.map((scores) => AMW_STATS.map((stat) => rating(scores[stat]))),
  moves: movesView(moves),
});

const scriptView = ({ text, moves, commonGear, kits, relationships, villains }: Script): object => ({
  text,
  moves: movesView(moves),
  kits: [
    ...(commonGear.length > 0 ? [{ name: localize("AMW.Casting.commonGear"), gear: commonGear }] : []),
    ...kits,
  ].map(({ name, gear }) => ({
    name,
    gear: gear.map(gearView),
  })),
  relationships,
  villains: game.user.isGM ? villains : [],
});

const VIEWS: { [T in ContentType]: (content: Content<T>) => object } = {
  move: (move) => ({ details: moveText(move) }),
  gear: (gear) => ({ text: gear.text, tags: gearTags(gear) }),
  villain: (villain) => ({ text: villain.text, villains: [villain] }),
  playbook: playbookView,
  script: scriptView,
};

/** What the `content` template shows below the name. */
export const contentView = <T extends ContentType>(type: T, content: Content<T>): object =>
  VIEWS[type](content);
