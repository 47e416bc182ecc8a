import { range } from "es-toolkit";
import { randomID, type Source } from "../host/common/protocol.ts";
import type { World, WorldSnapshot } from "../host/server/world.ts";
import { answer, deliver, roll } from "./clicks.ts";
import type { Client, Scripts } from "./client.ts";
import { seeded } from "./seeded.ts";
import { castSequel, direct } from "./worlds.ts";

export const LARGE = { movies: 50, actors: 500, packs: 20, entriesPerPack: 50, messages: 5000 };

const CARDS_PER_MOVIE = LARGE.messages / LARGE.movies;

/** An earlier movie's log is filled up with copies of its cards, which nothing can answer any more. */
const ROLLED_PER_EARLIER_MOVIE = 6;

async function shoot(director: Client, { world }: { world: World }, rolls: number): Promise<void> {
  const log = world.collection("ChatMessage");
  const first = log.size;
  while (log.size < first + rolls) {
    await director.game.system.api.villainOnSet();
    for (const choose of [roll, answer, deliver]) await choose(director)?.run(director);
    if (log.size % 10 === 0)
      await director.press("endDuration", {
        duration: "scene",
        production: director.game.system.api.movie().uuid,
      });
  }
  // A move that has been used up for this movie is refused, and another is rolled.
  director.toasts.length = 0;
}

function fillLog(world: World): void {
  const played = world.documents.ChatMessage.filter(({ type }) => type === "card");
  const movies = [...new Set(played.map(({ system }) => system.card.production))];
  world.collection("ChatMessage").clear();
  for (const movie of movies) {
    const cards = played.filter(({ system }) => system.card.production === movie);
    world.seed("ChatMessage", [...copiesOf(cards, Math.max(0, CARDS_PER_MOVIE - cards.length)), ...cards]);
  }
}

export const copiesOf = (sources: Source[], count: number): Source[] =>
  range(count).map((index) => ({ ...sources[index % sources.length], _id: randomID(), folder: undefined }));

export function addStrangers(world: World): void {
  const stock = (name: string) => [...world.pack(`${world.system.manifest.id}.${name}`).documents.values()];
  const stars = world.documents.Actor.filter(({ type }) => type === "star");
  const retired = copiesOf(stars, 20).map((star, index) => ({
    ...star,
    name: `Guest ${index}`,
    ownership: {},
  }));
  world.seed("Actor", retired);
  world.seed("Actor", copiesOf(stock("villains"), LARGE.actors - world.collection("Actor").size));
  const shelves = [
    ["Item", stock("basic-moves")],
    ["Item", stock("gear")],
    ["Actor", stock("villains")],
    ["JournalEntry", [{ name: "Notes", pages: [] }]],
  ] as const;
  for (const index of range(LARGE.packs)) {
    const [type, sources] = shelves[index % shelves.length];
    world.addPack({ name: `extra-${index}`, type }, copiesOf([...sources], LARGE.entriesPerPack));
  }
}

/** The same four stars after 49 wrapped movies and a hundred rolls of the next, all through the system's own flows. */
export function largeWorld(scripts: Scripts, start: WorldSnapshot): Promise<WorldSnapshot> {
  const build = async (director: Client, hub: { world: World }) => {
    const { api } = director.game.system;
    for (const number of range(1, LARGE.movies)) {
      await shoot(director, hub, ROLLED_PER_EARLIER_MOVIE);
      const { uuid } = api.movie().system.stars[number % 4];
      await director.product.wrap(api.movie(), { starPower: uuid, mvp: uuid, endsSession: true });
      await castSequel(director, api.movie());
    }
    await shoot(director, hub, CARDS_PER_MOVIE);
    fillLog(hub.world);
    addStrangers(hub.world);
  };
  return seeded(1, () => direct(scripts, start, build));
}
