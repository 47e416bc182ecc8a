// The words that people add to the record: a scene's line, a cliffhanger, a quip and a kept moment.

import type { Write } from "../ledger/entries.ts";
import { badInput, isRefusal, refuse, type Refusal } from "../refusal.ts";
import { LIMITS } from "../schema/primitives.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { storiesOf } from "./played.ts";
import type { EndingWords } from "./records.ts";

/** One line of plain text, from a field or from a macro. */
export function asLine(given: unknown): string | Refusal {
  if (given === undefined || given === null) return "";
  if (typeof given !== "string") return badInput("line", given);
  const line = given.replaceAll(/\s+/g, " ").trim();
  return line.length > LIMITS.line ? badInput("line.length", line.length) : line;
}

function openProduction(world: WorldSnapshot, uuid: string): ActorSnapshot | Refusal {
  const production = world.find(uuid);
  if (!production) return refuse("noMovie");
  if (!production.owned) return refuse("notYours", production.name);
  return production.isFinished ? refuse("archived") : production;
}

/** Sets or corrects the line or the cliffhanger that the entry `id` holds. */
export function reword(
  world: WorldSnapshot,
  uuid: string,
  id: string,
  field: keyof EndingWords,
  given: unknown,
): Write[] | Refusal {
  const [production, text] = [openProduction(world, uuid), asLine(given)];
  if (isRefusal(production)) return production;
  if (isRefusal(text)) return text;
  const holds = storiesOf(production)
    .flat()
    .some((scene) => id === (field === "nextLine" ? scene.openedBy : scene.eveningEndedBy));
  if (!id || !holds) return refuse("missing");
  return text === (production.ledger[id]?.[field] ?? "") ? [] : [{ uuid, id, entry: { [field]: text } }];
}
