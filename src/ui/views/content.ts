import { mapValues, pick } from "es-toolkit";
import { AMW_STATS, TIERS } from "../../engine/schema/constants.ts";
import type { Content, ContentType, Playbook, Script, Villain } from "../../engine/schema/content.ts";
import type { Effect } from "../../engine/schema/effect.ts";
import type { Move } from "../../engine/schema/move.ts";
import { localize, rating } from "../../foundry/text.ts";
import { describe, statName } from "./effects.ts";
import { gearTags, gearView, type GearView, type Tag } from "./gear.ts";
import { moveText, type MoveTextView } from "./moves.ts";

interface MoveView {
  readonly name: string;
  readonly details: MoveTextView;
}

interface KitView {
  readonly name: string;
  readonly gear: readonly GearView[];
}

interface VillainView extends Pick<Villain, "name" | "text" | "impulse" | "moves"> {
  readonly figures: string;
}

/** What the `content` template shows below the name. Each type of content fills in its own part. */
export interface ContentView {
  readonly text?: string;
  readonly details?: MoveView["details"];
  readonly tags?: readonly Tag[];
  /** What a piece of gear's hold can be spent on. */
  readonly holdOptions?: readonly string[];
  readonly primary?: string;
  readonly statNames?: readonly string[];
  readonly arrays?: readonly (readonly string[])[];
  readonly moves?: readonly MoveView[];
  readonly kits?: readonly KitView[];
  readonly relationships?: readonly string[];
  readonly villains?: readonly VillainView[];
}

/** An author's words need not match their effects, so whoever reads content before using it is shown both. */
function withEffects<T extends { text: string; effects: readonly Effect[] }>(worded: T): T {
  const effects = worded.effects.map((effect) => describe(effect)).join("; ");
  const { text } = worded;
  return {
    ...worded,
    text: text && effects ? localize("AMW.Workshop.withEffects", { text, effects }) : text || effects,
  };
}

function moveDetails(move: Move): MoveView["details"] {
  const riders = {
    id: "riders",
    label: localize("AMW.Workshop.Field.move.riders"),
    options: move.riders.map((rider) => ({ ...rider, oncePerMovie: false, disputed: false })),
  };
  return moveText({
    ...move,
    ...mapValues(pick(move, ["always", ...TIERS]), withEffects),
    lists: [...move.lists, riders].map((list) => ({ ...list, options: list.options.map(withEffects) })),
    hold: { ...move.hold, options: move.hold.options.map(withEffects) },
  });
}

/** A move as a player reads it to choose it. Its text already says what its traits do, if it has any text. */
export const moveBlurb = (move: Move): MoveView["details"] =>
  moveText(move.text ? { ...move, traits: [] } : move);

const moveView = (move: Move): MoveView => ({ name: move.name, details: moveDetails(move) });

export const villainView = ({ name, text, impulse, moves, attack, armor }: Villain): VillainView => ({
  name,
  text,
  impulse,
  moves,
  figures: localize("AMW.Foe.figures", { attack, armor }),
});

const playbookView = ({ text, primaryStat, statArrays, moves }: Playbook): ContentView => ({
  text,
  primary: localize("AMW.Maker.primary", { stat: statName(primaryStat) }),
  statNames: AMW_STATS.map(statName),
  arrays: statArrays.map((scores) => AMW_STATS.map((stat) => rating(scores[stat]))),
  moves: moves.map(moveView),
});

const scriptView = ({ text, moves, commonGear, kits, relationships, villains }: Script): ContentView => ({
  text,
  moves: moves.map(moveView),
  kits: [
    ...(commonGear.length > 0 ? [{ name: localize("AMW.Casting.commonGear"), gear: commonGear }] : []),
    ...kits,
  ].map(({ name, gear }) => ({ name, gear: gear.map(gearView) })),
  relationships,
  villains: game.user.isGM ? villains.map(villainView) : [],
});

const VIEWS: { [T in ContentType]: (content: Content<T>) => ContentView } = {
  move: (move) => ({ details: moveDetails(move) }),
  gear: (gear) => ({
    text: gear.text,
    tags: gearTags(gear),
    holdOptions: gear.hold.options.map((option) => withEffects(option).text),
  }),
  villain: (villain) => ({ villains: [villainView(villain)] }),
  playbook: playbookView,
  script: scriptView,
};

export const contentView = <T extends ContentType>(type: T, content: Content<T>): ContentView =>
  VIEWS[type](content);
