import { isLasting, type Effect, type LastingEffect } from "../../engine/schema/effect.ts";
import { stableId } from "../../engine/stable-id.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { listed, localize, signed } from "../../foundry/text.ts";
import { GAME_DEFINITIONS } from "../../games/definitions.ts";

export const statName = (stat: string): string => localize(`AMW.Stat.${stat}`);

export const counterName = (counter: string): string => localize(`AMW.Counter.${counter}`);

/** A counter as it reads after an amount, in a sentence: "1 tick", "3 harm". */
export function unitName(counter: string, amount: number): string {
  const key = `AMW.Unit.${Math.abs(amount) === 1 ? "one" : "many"}.${counter}`;
  return game.i18n.has(key) ? localize(key) : counterName(counter);
}

export const qualityView = (quality: string): { label: string; tip: string } => ({
  label: localize(`AMW.Quality.${quality}.name`),
  tip: localize(`AMW.Quality.${quality}.tip`),
});

function homeMadeName(slug: string): string | undefined {
  const moves = game.items.contents.flatMap((item) => {
    if (item.isType("script") || item.isType("playbook")) return item.system.content.moves;
    return item.isType("move") ? [item.system.content] : [];
  });
  return moves.find((move) => move.slug === slug)?.name;
}

/** From the packs' indexes, so that a renamed or translated move shows under its new name. */
function moveName(slug: string): string {
  const id = stableId(`move:${slug}`);
  const rows = Object.values(GAME_DEFINITIONS)
    .flatMap(({ packs }) => packs.moves)
    .map((pack) => game.packs.get(`${SYSTEM_ID}.${pack}`)?.index.get(id));
  return rows.find(Boolean)?.name ?? homeMadeName(slug) ?? slug;
}

function headline(effect: Effect): string {
  const key = `AMW.Effect.${effect.kind}`;
  const amount = "amount" in effect ? signed(effect.amount) : "";
  switch (effect.kind) {
    case "bonus":
      return localize(
        `${key}.${effect.from === "own-harm" ? "ownHarm" : effect.once ? "forward" : "standing"}`,
        {
          amount,
        },
      );
    case "swap":
    case "stat":
      return localize(key, { amount, stat: statName(effect.stat) });
    case "auto":
      return localize(key, { tier: localize(`AMW.Tier.${effect.tier}`) });
    case "quality": {
      const qualities = listed(effect.qualities.map((quality) => qualityView(quality).label));
      return localize(`${key}.${effect.waived ? "waived" : "added"}`, { qualities });
    }
    case "guard":
      return localize(`${key}.${effect.all ? (effect.asForward ? "forward" : "all") : "some"}`, {
        amount: signed(-effect.amount),
      });
    case "status":
      return localize(`AMW.Status.${effect.status}`);
    case "note":
      return effect.text;
    case "count":
      return localize(key, { amount, counter: unitName(effect.counter, effect.amount) });
    case "harm":
      return localize(`${key}.${effect.from}`, {
        amount: effect.amount,
        track: unitName(effect.track, effect.from === "fixed" ? effect.amount : 0),
      });
    case "heal":
      return localize(`${key}.${effect.all ? "all" : "some"}`, {
        amount: effect.amount,
        track: unitName(effect.track, effect.all ? 0 : effect.amount),
      });
    case "hold":
      return localize(`${key}.${effect.move ? "other" : "own"}`, {
        amount: effect.amount,
        move: moveName(effect.move),
      });
    case "gear":
      return localize(key, { name: effect.name, harm: effect.harm });
    case "offer":
      return localize(key, { move: moveName(effect.move) });
    case "owe":
    case "reroll":
    case "damage":
    case "payout":
    case "die":
    case "spare":
    case "exhaust":
    case "cut":
      return localize(key, { amount });
  }
}

function limitsOf(effect: LastingEffect, isTrait: boolean): string[] {
  const either = (key: string, words: readonly string[]): string[] =>
    words.length > 0 ? [localize(`AMW.Limit.${key}`, { list: listed(words, "disjunction") })] : [];
  if ("thisHit" in effect && effect.thisHit) return [];
  const isForward = effect.kind === "bonus" && effect.once;
  const lasts =
    isTrait || (effect.once && effect.lasts === "movie") ? [] : [localize(`AMW.Lasts.${effect.lasts}`)];
  return [
    ...either("moves", "moves" in effect ? effect.moves.map(moveName) : []),
    ...either("stats", "stats" in effect ? effect.stats.map(statName) : []),
    ...either(
      "attacks",
      "attacks" in effect ? effect.attacks.map((tag) => localize(`AMW.Attack.${tag}`)) : [],
    ),
    ...("against" in effect && effect.against !== "anyone" ? [localize(`AMW.Limit.${effect.against}`)] : []),
    ...(effect.tied ? [localize("AMW.Limit.tied")] : []),
    ...(effect.once && !isForward ? [localize("AMW.Limit.once")] : []),
    ...lasts,
  ];
}

/** Stands between what an effect does and each of its limits. */
export const SEPARATOR = " · ";

interface Wording {
  readonly isTrait?: boolean;
  /** Whom it lands on, and its question, are shown beside it. */
  readonly bare?: boolean;
}

/** Written from the effect's own data, so what a card says is what its button does. */
export function describe(effect: Effect, { isTrait = false, bare = false }: Wording = {}): string {
  const limits = isLasting(effect)
    ? [...limitsOf(effect, isTrait), ...(effect.ask && !bare ? [effect.ask] : [])]
    : [];
  const text = [headline(effect), ...limits].join(SEPARATOR);
  const isShared = effect.kind === "count" && effect.counter === "camaraderie";
  if (bare || isShared || !("who" in effect) || effect.who === "self") return text;
  return localize(`AMW.Who.${effect.who}`, { effect: text });
}
