import { omitBy } from "es-toolkit";
import { stableId } from "../../engine/stable-id.ts";
import type { Data } from "../document-calls.ts";
import { documentData } from "../models/content.ts";
import { systemMoves } from "../system-packs.ts";
import { tokenDefaults } from "../tokens/defaults.ts";
import { isCopy, wasChosen } from "./creation.ts";

/** With every default filled in, since V14 may not clean what `_preCreate` adds. The types cannot follow `data`. */
const wholeItem = (data: Data): Data => ({ ...new Item.implementation(data as never).toObject() });

async function withStartingMoves(actor: Actor.Implementation): Promise<Data[]> {
  const moves = await systemMoves(actor.game.packs.startingMoves);
  const owned = actor.items.map((item) => (item.isType("move") ? item.system.content.slug : ""));
  const missing = moves
    .filter(({ slug }) => !owned.includes(slug))
    .map((move, sort) => ({ ...documentData("move", move), _id: stableId(`basic ${move.slug}`), sort }));
  return [...actor.items.map((item) => ({ ...item.toObject() })), ...missing.map(wholeItem)];
}

/** What a new actor gets beyond its creator's data. A copy or an import keeps what it has. */
export async function setUp(actor: Actor.Implementation, data: object): Promise<Data> {
  const always = actor.model.creationData(isCopy(actor));
  if (isCopy(actor)) return always;
  const isPlayers = actor.side === "player";
  const usual = {
    ...tokenDefaults(actor),
    ...actor.model.creationDefaults,
    ...(isPlayers && { "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED }),
  };
  const defaults = omitBy(usual, (_, path) => wasChosen(actor, data, path));
  return { ...defaults, ...always, ...(isPlayers && { items: await withStartingMoves(actor) }) };
}
