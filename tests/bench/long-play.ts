// Worlds in which one movie has gone on for a long time. The first rolls are played through the
// system's own buttons. Playing ten times as many would take minutes, so the rest are copies under new ids.

import { range, sample } from "es-toolkit";
import { randomID, type Source } from "../host/common/protocol.ts";
import type { WorldSnapshot } from "../host/server/world.ts";
import type { Client, Scripts } from "../simulation/client.ts";
import { seeded } from "../simulation/seeded.ts";
import { direct } from "../simulation/worlds.ts";

export const SCENES_PLAYED = 20;
const ROLLS_PER_SCENE = 10;

/** Makes a pick from each list, applies all that the card sends, and patches up whoever was hurt. */
async function resolve(director: Client, message: Source): Promise<void> {
  const { cardOf, currentWorld, readCard } = director.product;
  const { lists } = readCard(cardOf(message as never)!, currentWorld())!;
  for (const { options } of lists) {
    const pick = sample(options.filter(({ step }) => step.effects.every(({ kind }) => kind !== "die")));
    const choice = pick?.candidates?.[0]?.uuid ?? "";
    if (pick) await director.press("takeStep", { message: message.id, step: pick.key, choice });
  }
  await director.press("applyAll", { message: message.id });
  for (const actor of director.game.actors)
    if (actor.system.harm?.value > 1) await actor.update({ "system.harm.value": 0 });
}

/** The cast take turns, and a third of their rolls are Violence. */
async function play(director: Client): Promise<void> {
  const { api } = director.game.system;
  const cast = director.game.users.contents.flatMap(({ character }: Source) => character ?? []);
  for (const turn of range(SCENES_PLAYED * ROLLS_PER_SCENE)) {
    if (turn % ROLLS_PER_SCENE === 0) await api.villainOnSet();
    const actor = cast[turn % cast.length];
    const basic = actor.snapshot.moves.filter(
      ({ rolls, category }: Source) => rolls.length > 0 && category === "basic",
    );
    let message = await api.roll(actor, turn % 3 === 0 ? "violence" : sample<Source>(basic).slug);
    message ??= await api.roll(actor, "violence");
    await resolve(director, message);
    if ((turn + 1) % ROLLS_PER_SCENE === 0) await api.cut(`INT. WAREHOUSE ${turn}, NIGHT`);
  }
  await api.villainOnSet();
  // A move that has been used up is refused, and an attack is rolled in its place.
  director.toasts.length = 0;
}

export const playedMovie = (scripts: Scripts, start: WorldSnapshot): Promise<WorldSnapshot> =>
  seeded(1, () => direct(scripts, start, play));

/** The same world, with all that was played in it played `times` over, one after another. */
export function repeated(played: WorldSnapshot, times: number): WorldSnapshot {
  const world = structuredClone(played);
  const { Actor: actors, ChatMessage: messages } = world.documents;
  const ledgers: Source[] = actors.map(({ system }) => system.log);
  const text = JSON.stringify({ ledgers, messages });
  const largest = (field: string): number =>
    Math.max(...[...text.matchAll(new RegExp(`"${field}":(\\d+)`, "g"))].map(([, found]) => Number(found)));
  const [places, scenes] = [largest("seq"), largest("scene")];
  const ids = messages.flatMap(({ _id, system }) => [_id, system?.card?.key ?? _id]);

  for (const copy of range(1, times)) {
    const renamed = new Map(ids.map((id) => [id, randomID()]));
    const later = JSON.parse(
      text
        .replaceAll(/[A-Za-z0-9]{16}/g, (id) => renamed.get(id) ?? id)
        .replaceAll(/("seq":|hand-\w+-)(\d+)/g, (_, name, seq) => name + (Number(seq) + copy * places))
        .replaceAll(
          /("scene":|end-scene-|seen-)(\d+)/g,
          (_, name, scene) => name + (Number(scene) + copy * scenes),
        ),
    );
    // An entry whose id is not renamed, such as the Villain's place on set, is replaced by its latest copy.
    ledgers.forEach((ledger, index) => Object.assign(ledger, later.ledgers[index]));
    messages.push(...later.messages);
  }
  return world;
}
