// "Previously…": the few sentences that carry the story, in their order, joined into short paragraphs.

import { sortBy, sumBy, uniq } from "es-toolkit";
import type { Sentence } from "../ledger/story.ts";
import { castOf, screenName, type ActorSnapshot } from "../snapshots.ts";
import { keptLinesIn } from "./kept-lines.ts";
import { capitalised, speaker, type Say } from "./phrasebook.ts";
import type { Scene } from "./played.ts";
import type { ReadSentence, Sources } from "./sentences.ts";
import { shortAmong, withoutAside, withoutEpithet } from "./short-names.ts";

const MOST_SENTENCES = 14;

/** A recap that is shorter than this takes a sentence from the scenes that it has passed over. */
const ENOUGH_SENTENCES = 12;
const SENTENCES_A_PARAGRAPH = 3;

/** How many of each kind a recap takes at most, in the order in which they earn a place. "added" is the table's own. */
const PLACES: readonly (readonly [Line["kind"], number])[] = [
  ["villainDeath", Infinity],
  ["heroDeath", Infinity],
  ["loss", Infinity],
  ["added", 4],
  ["kill", 4],
  ["love", 2],
  ["wound", 2],
  ["payoff", 2],
  ["crowd", 2],
  ["entrance", 1],
  ["promise", 1],
];

interface Line extends Pick<ReadSentence, "text" | "heroes" | "others" | "isCorrected"> {
  readonly kind: Sentence["kind"] | "added";
  readonly scene: Scene;
}

/** Who is in a story, and what has become of them. */
interface Fates {
  /** The heroes' whole names, and the short ones of those who live. */
  readonly heroes: readonly string[];
  readonly survivors: readonly string[];
  /** The Villain's whole name, or "" until a scene has shown one. */
  readonly villain: string;
  readonly isVillainDead: boolean;
}

function fatesOf(production: ActorSnapshot, told: readonly Sentence[], { world, book }: Sources): Fates {
  const cast = castOf(production.uuid, world);
  const heroes = cast.map(screenName);
  const ofVillain = told.filter(({ kind }) => ["entrance", "wound", "hurt", "villainDeath"].includes(kind));
  const last = ofVillain.at(-1);
  // The Villain's uuid comes after those of the heroes.
  const name = book.publicName(last?.about.at(-1) ?? "") || (last?.others[0]?.name ?? "");
  const dead = told.filter(({ kind }) => kind === "heroDeath").flatMap(({ others }) => others);
  return {
    heroes: heroes.map(withoutAside),
    survivors: cast
      .filter(({ state }) => !state.dead)
      .map((hero) => shortAmong(screenName(hero), heroes))
      .filter((hero) => !dead.some((each) => each.name === hero)),
    villain: withoutAside(name),
    isVillainDead: ofVillain.some(
      ({ kind, about }) => kind === "villainDeath" && about.at(-1) === last?.about.at(-1),
    ),
  };
}

const sizeOf = ({ others }: Line): number => sumBy(others, ({ count }) => count);

function chosenLines(all: readonly Line[], isOver: boolean): Line[] {
  const chosen = PLACES.flatMap(([kind, most]) =>
    sortBy(
      all.filter((line) => line.kind === kind),
      [(line) => -sizeOf(line)],
    ).slice(0, most),
  );
  const deaths = chosen.filter(({ kind }) => ["villainDeath", "heroDeath", "loss"].includes(kind));
  // It reads from its start. Until the movie is over, it also ends where the table left off.
  const ends = [all[0], isOver ? undefined : all.at(-1)].flatMap((line) => line ?? []);
  const earned = uniq([...deaths, ...ends, ...chosen]).slice(0, Math.max(MOST_SENTENCES, deaths.length));
  const untold = all.filter(({ scene }) => !earned.some((line) => line.scene === scene));
  const oneEach = untold.filter(({ scene }, index) => untold[index + 1]?.scene !== scene);
  const best = [...earned, ...oneEach.slice(0, Math.max(0, ENOUGH_SENTENCES - earned.length))];
  return all.filter((line) => best.includes(line));
}

/** Only a sentence that begins with a name can follow "Later," and keep its capital. */
const opensWithName = ({ text, heroes, others, isCorrected }: Line): boolean =>
  !isCorrected &&
  [...heroes, ...others.map(({ name }) => withoutEpithet(name))].some((name) => text.startsWith(name));

/** Marks some of the changes of scene, and never two sentences running. */
function joined(lines: readonly Line[], isOver: boolean, say: Say): Line[] {
  let lastJoined = -1;
  return lines.map((line, index) => {
    const { text: sentence, kind, scene } = line;
    if (index === 0 || !opensWithName(line)) return line;
    if (kind === "villainDeath" && isOver) return { ...line, text: say("atLast", { sentence }) };
    if (scene === lines[index - 1]?.scene || index - lastJoined < 3) return line;
    lastJoined = index;
    return { ...line, text: say("later", { sentence }) };
  });
}

/** A scene is never split between two paragraphs. */
function paragraphsOf(lines: readonly Line[]): string[] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const open = groups.at(-1);
    if (open && (open.length < SENTENCES_A_PARAGRAPH || open.at(-1)?.scene === line.scene)) open.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => group.map(({ text }) => text).join(" "));
}

function ending(
  { survivors, villain, isVillainDead }: Fates,
  isOver: boolean,
  sources: Sources,
  say: Say,
): string[] {
  const slots = { villain: withoutEpithet(villain), heroes: sources.book.list(survivors) };
  const isAtLarge = villain !== "" && !isVillainDead;
  if (!isOver) return isAtLarge ? [say("atLarge", slots)] : [];
  const standing = survivors.length === 1 ? "survivor" : "survivors";
  return [
    ...(survivors.length > 0 ? [say(standing, slots)] : []),
    ...(isAtLarge ? [say("villainLives", slots)] : []),
  ];
}

const asSentence = (text: string): string => capitalised(/[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text);

/** Nothing, while no scene has anything to tell. `isOver` gives it the ending of a finished movie. */
export function recapFrom(
  production: ActorSnapshot,
  scenes: readonly Scene[],
  told: readonly (readonly ReadSentence[])[],
  sources: Sources,
  isOver: boolean,
): string[] {
  const say = speaker(sources.book, production.uuid);
  const all = scenes.flatMap((scene, index): Line[] => [
    ...(told[index] ?? [])
      .filter(({ text }) => text)
      .map((each) => ({ ...each, text: asSentence(each.text), scene })),
    ...keptLinesIn(production, scene, sources.world).flatMap(({ quote }): Line[] =>
      quote?.kind === "moment"
        ? [{ kind: "added", text: asSentence(quote.text), heroes: [], others: [], isCorrected: true, scene }]
        : [],
    ),
  ]);
  if (all.length === 0) return [];
  const body = paragraphsOf(joined(chosenLines(all, isOver), isOver, say));
  if (production.game.hasPlainRecord) return body;
  const fates = fatesOf(production, told.flat(), sources);
  const slots = { heroes: sources.book.list(fates.heroes), villain: fates.villain };
  const opening = fates.heroes.length > 0 ? say(fates.villain ? "opening" : "openingAlone", slots) : "";
  return [opening, ...body, ending(fates, isOver, sources, say).join(" ")].filter(Boolean);
}
