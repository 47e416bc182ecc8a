// Finds content that fits the schema, but that the rules would not use. Without this, such a move would be
// saved and played, its card would say "Done", and nothing would happen.
//
// For example, "Gain hold" in a move whose hold has no options gives the problem `noHold`, at the path of
// that effect. One walk visits every field, and each check below looks at one sort of field.

import { isEqual } from "es-toolkit";
import { isUsable } from "../../engine/rolls/availability.ts";
import { TIERS, type GameId } from "../../engine/schema/constants.ts";
import type { Gear, Playbook } from "../../engine/schema/content.ts";
import type { Effect } from "../../engine/schema/effect.ts";
import type { Move } from "../../engine/schema/move.ts";
import { gameOf, isForOtherGame } from "./games.ts";
import type { Report } from "./problems.ts";
import type { FieldPath, Fields } from "./shape.ts";
import { slugIn } from "./slugs.ts";
import {
  childrenOf,
  contentsOf,
  contentTypeAt,
  isReference,
  keyOf,
  rootOf,
  textAt,
  type ContentData,
  type FieldNode,
} from "./tree.ts";

/** By slug. A move is null if it is known to exist, but is in a pack that this user cannot read. */
export type KnownMoves = ReadonlyMap<string, Move | null>;

interface Surroundings {
  readonly game: GameId;
  readonly moves: KnownMoves;
  /** The move, piece of gear, villain, playbook or Script that the field is in. */
  readonly owner: Fields;
  readonly report: Report;
}

/** Lists that mean nothing when empty, by the name of their group. */
const NEEDED_LISTS: Readonly<Record<string, readonly string[]>> = {
  playbook: ["statArrays"],
  lists: ["options"],
  riders: ["moves", "tiers"],
  "effect.quality": ["qualities"],
};

function checkChoice(key: string, choice: string, path: FieldPath, { game, report }: Surroundings): void {
  if (isForOtherGame(game, key, choice)) report("otherGame", path, { found: choice });
}

function checkEffect(effect: Effect, path: FieldPath, around: Surroundings): void {
  const { moves, owner, report } = around;
  checkChoice("kind", effect.kind, [...path, "kind"], around);
  const readsAmount = !("all" in effect && effect.all) && !("from" in effect && effect.from !== "fixed");
  // A hit of 0 harm is still a hit, which bonuses can raise.
  if ("amount" in effect && effect.amount === 0 && readsAmount && effect.kind !== "harm")
    report("noAmount", [...path, "amount"]);
  if (effect.kind === "note" && !effect.text) report("missing", [...path, "text"]);
  if (effect.kind === "hold") {
    const holder = effect.move ? moves.get(effect.move) : (owner as Move | Gear);
    if (holder?.hold.options.length === 0) report("noHold", path);
  }
  if (effect.kind === "offer") {
    const offered = moves.get(effect.move);
    if (!effect.move) report("missing", [...path, "move"]);
    else if (offered && !isUsable(offered)) report("notRollable", [...path, "move"], { found: offered.name });
  }
  if (path.at(-2) !== "traits" || !("who" in effect) || effect.who === "self") return;
  // An actor's stats are prepared before any other actor exists, so no trait can change a castmate's.
  if (effect.kind === "stat") report("sharedStat", [...path, "who"]);
  else if (effect.who !== "everyone" && effect.who !== "others") report("traitOnOther", [...path, "who"]);
}

function checkMove(move: Move, path: FieldPath, { game, report }: Surroundings): void {
  if (move.game !== game) report("otherGame", [...path, "game"], { found: move.game });
  for (const tier of ["always", ...TIERS] as const) {
    const { text, effects, picks } = move[tier];
    if (tier !== "always" && move.rolls.length === 0 && (text || effects.length + picks.length > 0))
      report("noRoll", [...path, tier]);
    for (const [index, { list, count, mode }] of picks.entries()) {
      const place = [...path, tier, "picks", index];
      const size = move.lists.find(({ id }) => id === list)?.options.length;
      if (size === undefined) report("unknownList", [...place, "list"], { found: list });
      else if (size > 0 && size < count && mode !== "optional")
        report("tooFew", [...place, "count"], { size });
    }
  }
}

function checkGroup(name: string, { value, path }: FieldNode, around: Surroundings): void {
  const { report } = around;
  const fields = value as Fields;
  for (const key of NEEDED_LISTS[name] ?? [])
    if (isEqual(fields[key], [])) report("emptyList", [...path, key]);
  if (name.startsWith("effect.")) checkEffect(fields as Effect, path, around);
  if (name === "move") checkMove(fields as Move, path, around);
  if ((name === "options" || name === "riders") && !fields["text"] && isEqual(fields["effects"], []))
    report("missing", [...path, "text"]);
  if (name === "hold" && fields["start"] && isEqual(fields["options"], []))
    report("emptyList", [...path, "options"]);
  if (name === "gear" && fields["harm"] && fields["weapon"] === "none")
    report("notWeapon", [...path, "harm"]);
  if (name === "playbook") {
    const { moves, picks } = fields as Playbook;
    const size = moves.filter(({ taking }) => !taking.automatic).length;
    if (size < picks) report("tooFew", [...path, "picks"], { size });
  }
}

/** Two of a piece of gear is only a pair. Moves, kits, villains and lists are found by their slugs. */
function checkRepeats(list: FieldNode, report: Report): void {
  const items = childrenOf(list).filter((item) => contentTypeAt(item) !== "gear");
  const ids = items.map(({ value }) => textAt(value, "slug") || textAt(value, "id"));
  for (const [index, id] of ids.entries())
    if (id && ids.indexOf(id) < index) report("duplicate", [...list.path, index], { found: id });
}

function visit(node: FieldNode, outer: Surroundings): void {
  const { shape, value, path } = node;
  const around = contentTypeAt(node) ? { ...outer, owner: value as Fields } : outer;
  if (shape.type === "group") checkGroup(shape.name, node, around);
  if (shape.type === "list") checkRepeats(node, around.report);
  if (shape.type === "choice") checkChoice(keyOf(node), value as string, path, around);
  if (isReference(node) && !around.moves.has(value as string))
    around.report("unknownMove", path, { found: value as string });
  for (const child of childrenOf(node)) visit(child, around);
}

export const movesBySlug = (contents: readonly ContentData[]): Map<string, Move> =>
  new Map(contents.flatMap((each) => (each.type === "move" ? [[slugIn(each), each.data as Move]] : [])));

export function checkUsable(content: ContentData, known: KnownMoves, report: Report): void {
  const moves = new Map([...known, ...movesBySlug(contentsOf(content))]);
  visit(rootOf(content), { game: gameOf(content.data).id, moves, owner: content.data, report });
}
