import { mapValues } from "es-toolkit";
import type { GameId } from "../../engine/schema/constants.ts";
import { choicesIn } from "./games.ts";
import { initialOf, SHAPES, type Fields, type FieldValue, type GroupShape, type Shape } from "./shape.ts";

/** The book's kinds of move, from "Custom Moves". */
export const MOVE_KINDS = ["rolled", "substitution", "conditional", "enhancement", "narrative"] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** A field's default in one game. In The Real Thing, harm marks Wounds. */
export function blankField(shape: Shape, key: string, game: GameId): FieldValue {
  if (key === "game") return game;
  if (shape.type !== "choice") return initialOf(shape);
  const offered = choicesIn(game, key, shape.choices);
  if (offered.includes(shape.initial)) return shape.initial;
  return key === "category" ? "special" : (offered[0] ?? "");
}

/** Every default, except where this game has no such word. */
export const blankOf = (shape: GroupShape, game: GameId): Fields =>
  mapValues(shape.fields, (field, key) => blankField(field, key, game));

export function blankItem(list: Shape | undefined, game: GameId, kind = ""): Fields {
  const item = list?.type === "list" ? list.item : undefined;
  if (item?.type === "variant" && item.kinds[kind]) return { kind, ...blankOf(item.kinds[kind], game) };
  if (item?.type === "group") return blankOf(item, game);
  throw new Error(`Nothing of the kind "${kind}" can be added here`);
}

/** The fields that a new move of each kind starts with. */
export function starterOf(kind: MoveKind, game: GameId): Fields {
  const { rolls, traits, always } = SHAPES.move.fields;
  const bonus = blankItem(traits, game, "bonus");
  switch (kind) {
    case "rolled":
      return { rolls: [blankItem(rolls, game)] };
    case "substitution":
      return { traits: [blankItem(traits, game, "swap")] };
    case "conditional":
      return {
        offeredOn: "harm",
        always: { ...blankOf(always as GroupShape, game), effects: [{ ...bonus, once: true }] },
      };
    case "enhancement":
      return { traits: [bonus] };
    case "narrative":
      return {};
  }
}
