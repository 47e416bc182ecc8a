import { partition, union } from "es-toolkit";
import { refuse } from "../../../engine/refusal.ts";
import type { AmwStat } from "../../../engine/schema/constants.ts";
import type { Playbook } from "../../../engine/schema/content.ts";
import { stableId } from "../../../engine/stable-id.ts";
import { updateActor } from "../../../foundry/document-calls.ts";
import { placeItems, removeItems } from "../../../foundry/embedded-items.ts";
import { loadAll } from "../../../foundry/library.ts";
import { runLongStep, untilSettled } from "../../../foundry/long-step.ts";
import { documentData } from "../../../foundry/models/content.ts";
import { lastingStats } from "../career/rules.ts";
import type { Star } from "../documents.ts";

/** After the basic moves. */
const PLAYBOOK_SORT = 100;

/** In place of a line of stats: keep those that the star has. */
export const KEEP_STATS = -1;

export interface StarChoices {
  readonly name: string;
  /** The place of one of the playbook's lines of stats, or `KEEP_STATS`. */
  readonly array: number;
  readonly moves: readonly string[];
}

export const loadPlaybooks = async (withHidden = false): Promise<Playbook[]> =>
  (await loadAll("playbook", { withHidden })).map(({ system }) => system.content);

/** Two playbooks may share a slug, so the name is tried too. */
export function ownPlaybookAmong(playbooks: readonly Playbook[], star: Star): Playbook | undefined {
  const { slug, name } = star.system.playbook;
  const same = playbooks.filter((each) => each.slug === slug);
  return same.find((each) => each.name === name) ?? same[0];
}

/** Those that this user may see, and the star's own even if it has been hidden since. Their own comes first. */
export async function playbooksFor(star: Star): Promise<Playbook[]> {
  const visible = await loadPlaybooks();
  const own =
    star.system.playbook.slug &&
    (ownPlaybookAmong(visible, star) ?? ownPlaybookAmong(await loadPlaybooks(true), star));
  return own ? union([own], visible) : visible;
}

const pickId = (slug: string): string => stableId(`playbook ${slug}`);

/** The moves that a star has for good: those that came with the contract, and those bought or added since. */
export function lastingMovesOf(star: Star): { picked: Item.OfType<"move">[]; gained: Item.OfType<"move">[] } {
  const moves = star.items.contents
    .filter((item) => item.isType("move"))
    .filter(({ system }) => system.movieIndex === null);
  const [picked, gained] = partition(moves, ({ id, system }) => id === pickId(system.content.slug));
  return { picked, gained };
}

/** A line of stats as this star would store it, with the raises that compacting has already added. */
export const baseStatsFrom = (
  line: Partial<Record<AmwStat, number>>,
  star: Star,
): Partial<Record<AmwStat, number>> => lastingStats(line, [], star.system.compactedRaises);

export async function writeContract(star: Star, playbook: Playbook, choices: StarChoices): Promise<void> {
  const moves = playbook.moves.filter(({ slug, taking }) => taking.automatic || choices.moves.includes(slug));
  const items = moves.map((move, index) => ({
    ...documentData("move", move),
    _id: pickId(move.slug),
    sort: PLAYBOOK_SORT + index,
  }));
  const isOurs = ({ id }: { id: string | null }): boolean => items.some(({ _id }) => _id === id);
  const pickMoves = async (): Promise<void> => {
    await placeItems(star, items);
    await removeItems(
      star,
      lastingMovesOf(star).picked.filter((move) => !isOurs(move)),
    );
  };
  await pickMoves();

  const name = choices.name.trim() || star.name;
  await updateActor(star, {
    name,
    system: {
      playbook: { slug: playbook.slug, name: playbook.name },
      primaryStat: playbook.primaryStat,
      stats: baseStatsFrom(playbook.statArrays[choices.array] ?? {}, star),
    },
  });
  // Someone else may have signed for this star at the same time. The playbook that was stored last gets its moves.
  await untilSettled(
    async () => {
      const { picked } = lastingMovesOf(star);
      if (star.system.playbook.slug !== playbook.slug) await removeItems(star, picked.filter(isOurs));
      else if (picked.length !== items.length || !picked.every(isOurs)) await pickMoves();
    },
    () => [star.system.playbook.slug, lastingMovesOf(star).picked.map(({ id }) => id)],
  );
}

/**
 * Gives a star a playbook, and says whether it did. Doing it again replaces the first picks, and keeps what was
 * bought or added. `costs` is whatever the user must agree to first.
 */
export const makeStar = (
  star: Star,
  playbook: Playbook,
  choices: StarChoices,
  costs: readonly string[] = [],
): Promise<boolean> =>
  runLongStep({
    title: "AMW.Maker.sign",
    check: () => (star.isOwner ? costs : refuse("notYours", star.name)),
    run: () => writeContract(star, playbook, choices),
  });
