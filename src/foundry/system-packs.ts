import type { Move } from "../engine/schema/move.ts";
import { readOnce } from "./read-once.ts";
import { SYSTEM_ID } from "./system.ts";

/** The moves of one of the system's own packs, in the book's order. Read once, when first needed. */
export const systemMoves: (name: string) => Promise<Move[]> = readOnce(async (name: string) => {
  const documents: unknown[] = (await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? [];
  return (documents as Item.Implementation[])
    .toSorted((a, b) => a.sort - b.sort)
    .flatMap((item) => (item.isType("move") ? [item.system.content] : []));
});

/** The id of the game that one of our packs is for. The community types know no flags of a manifest's own. */
export const gameOfPack = ({ flags }: { readonly flags?: unknown }): string | undefined =>
  (flags as Record<string, { game?: string } | undefined> | undefined)?.[SYSTEM_ID]?.game;
