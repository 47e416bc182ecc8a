import { isPlainObject } from "es-toolkit";
import { MOVE_FIELDS } from "../../src/engine/identity.ts";
import { TIERS } from "../../src/engine/schema/constants.ts";
import type { Gear } from "../../src/engine/schema/content.ts";
import type { Move } from "../../src/engine/schema/move.ts";

function* namedMoves(value: unknown, field: string[] = []): Generator<{ field: string; slug: string }> {
  if (Array.isArray(value) || isPlainObject(value)) {
    for (const [key, inner] of Object.entries(value)) yield* namedMoves(inner, [...field, key]);
  } else if (typeof value === "string" && value !== "" && field.some((key) => MOVE_FIELDS.has(key))) {
    yield { field: field.join("."), slug: value };
  }
}

export function findUnknownMoves(content: Move | Gear, known: ReadonlySet<string>): string[] {
  return [...namedMoves(content)]
    .filter(({ slug }) => !known.has(slug))
    .map(({ field, slug }) => `${field}: there is no move "${slug}"`);
}

export function findUnknownLists(move: Move): string[] {
  const known = new Set(move.lists.map((list) => list.id));
  return (["always", ...TIERS] as const).flatMap((outcome) =>
    move[outcome].picks.flatMap(({ list }, index) =>
      known.has(list) ? [] : [`${outcome}.picks.${index}.list: this move has no list "${list}"`],
    ),
  );
}
