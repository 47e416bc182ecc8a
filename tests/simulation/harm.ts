// A hit's harm, by the rulebook. The sheets are read once, when the hit is made, and come down to a few numbers.
//
// Dolph, with Brutal Force ticked, swings a Nightstick at a Villain in armor 1. That is `{ base: 2, bonus: 1, armor: 1 }`
// for good, whatever becomes of the tick, the Nightstick or the Villain.

import { sumBy } from "es-toolkit";
import type { Card } from "../../src/engine/cards/card.ts";
import type { Source } from "../host/common/protocol.ts";
import type { Held } from "./books.ts";
import type { Parcel, Story } from "./story.ts";

const UNARMED_HARM = 1;
const NAMELESS_FOE_HARM: Record<string, number> = { harm: 2, wounds: 1 };

/** Something that stops harm once, such as a dodge or a Smooth Point. */
export interface Shield {
  stops: number;
  onlyRanged: boolean;
  /** What it stops becomes a forward. */
  paysForward: boolean;
  /** The id of the effect, if the victim held it before the hit was made. */
  held?: string;
}

export interface Blow {
  key: string;
  victim: string;
  from: string;
  track: string;
  base: number;
  bonus: number;
  armor: number;
  isRanged: boolean;
  stuns: boolean;
  isDeadly: boolean;
  shields: Shield[];
  /** The ids of the one-use bonuses that it uses up. */
  spends: string[];
  /** Whoever had stepped in for the victim before it was made, with the id of the effect that says so. */
  defender?: { uuid: string; promise: string };
  /** On a hit that such a defender has taken over: that effect, which it uses up. */
  promise?: string;
}

export const shieldOf = ({ all, amount, attacks, asForward }: Source): Shield => ({
  stops: all ? Infinity : amount,
  onlyRanged: attacks.includes("ranged"),
  paysForward: asForward,
});

function bonusesOf(story: Story, star: string): { id: string; effect: Source }[] {
  const traits = story
    .itemsOf(star)
    .flatMap(({ system: { slug, traits = [] } }) =>
      (traits as Source[]).map((effect, index) => ({ id: `${slug}~${index}`, effect })),
    );
  return [...traits, ...story.held(star)].filter(
    ({ id, effect }) => effect.kind === "damage" && (!effect.ask || story.isTicked(star, id)),
  );
}

/** The ids of its victim's one-use effects that a hit counts on. */
export const claimsOf = ({ blow, harm }: Parcel): string[] => [
  ...(harm?.used ?? []).flatMap(({ shield }) => shield.held ?? []),
  ...(blow?.promise ? [blow.promise] : []),
];

/** A guard that is held ahead of time goes to the first hit that needs it. */
export function freeGuards(story: Story, holder: string): Held[] {
  const guards = story.held(holder).filter(({ effect }) => effect.kind === "guard");
  const claimed = (guards.length > 0 ? story.hitsWaitingOn(holder) : []).flatMap(claimsOf);
  return guards.filter(({ id }) => !claimed.includes(id));
}

const freeShields = (story: Story, victim: string): Shield[] =>
  freeGuards(story, victim)
    .filter(({ protects }) => !protects)
    .map(({ id, effect }) => ({ ...shieldOf(effect), held: id }));

const defenderOf = (story: Story, victim: string): Blow["defender"] =>
  story.players.flatMap((uuid) =>
    freeGuards(story, uuid)
      .filter(({ protects }) => protects === victim)
      .map(({ id }) => ({ uuid, promise: id })),
  )[0];

/** `victim` is "" for a hit on nobody in particular. */
export function makeBlow(story: Story, card: Card, key: string, effect: Source, victim: string): Blow {
  const { from, who, track } = effect;
  const weapon = story
    .itemsOf(card.actor)
    .find(({ _id }) => from === "weapon" && _id === card.weapon)?.system;
  const [stuns, isDeadly, pierces] = ["s-harm", "deadly", "ap"].map((quality) =>
    Boolean(weapon?.qualities.includes(quality)),
  );
  const foe = story.sheet(card.foes[0])?.system;
  // In The Real Thing, everyone has a damage rating and nobody has a weapon.
  const bases: Record<string, number> = {
    weapon: weapon?.harm ?? story.sheet(card.actor)!.system.damage ?? UNARMED_HARM,
    foe: foe?.attack ?? foe?.damage ?? NAMELESS_FOE_HARM[track],
    fixed: effect.amount,
  };
  const sheet = story.sheet(victim);
  const isUnarmed = from === "weapon" && !weapon && card.attack !== "ranged";
  // "Your next attack" is not spent on a counterblow.
  const bonuses = (who === "target" && !stuns ? bonusesOf(story, card.actor) : [])
    .filter(({ effect: { once } }) => from === "weapon" || !once)
    .filter(({ effect: { attacks = [] } }) => isUnarmed || !attacks.includes("unarmed"))
    .filter(({ effect: { against } }) => sheet?.type === "villain" || against !== "villain");
  const isPrice = from === "fixed" && who !== "target";
  const armors = [sheet, ...story.itemsOf(victim)].map((each) => each?.system.armor ?? 0);
  return {
    key,
    victim,
    from,
    track,
    base: bases[from],
    bonus: sumBy(bonuses, ({ effect: { amount = 1 } }) => amount),
    armor: isPrice || pierces ? 0 : Math.max(...armors),
    // Only foes hit stars here, and only stars dodge.
    isRanged: from === "foe" && card.attack !== "melee",
    stuns,
    isDeadly,
    shields: sheet ? freeShields(story, victim) : [],
    defender: track === "wounds" ? defenderOf(story, victim) : undefined,
    spends: bonuses.filter(({ effect: { once } }) => once).map(({ id }) => id),
  };
}

export interface Harm {
  amount: number;
  /** Two Applies with the same outcome do the same to the victim. */
  outcome: string;
  used: { shield: Shield; stopped: number }[];
}

/** Only three things bear on a blow once it is made: a typed figure, its own card's picks, and its own reactions. */
export function harmOf(blow: Blow, typed: number | null, picks: number, reactions: Shield[]): Harm {
  const dealt = (typed ?? blow.base) + blow.bonus + (blow.from === "weapon" ? picks : 0);
  let amount = blow.stuns ? 0 : Math.max(0, dealt - blow.armor);
  const shields = [...blow.shields, ...reactions].filter(({ onlyRanged }) => blow.isRanged || !onlyRanged);
  const used: Harm["used"] = [];
  // Those that stop everything go last.
  for (const isTotal of [false, true]) {
    for (const shield of shields.filter(({ stops }) => (stops === Infinity) === isTotal)) {
      const stopped = Math.min(amount, shield.stops);
      if (stopped > 0) used.push({ shield, stopped });
      amount -= stopped;
    }
  }
  return { amount, used, outcome: `${amount} ${blow.stuns} ${blow.isDeadly}` };
}
