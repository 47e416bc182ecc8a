import path from "node:path";
import { mapValues } from "es-toolkit";
import { Hub } from "../host/server/hub.ts";
import { loadSystem } from "../host/server/system.ts";
import { DEFAULT_USERS, World, type WorldSnapshot } from "../host/server/world.ts";
import type { Generation } from "../host/common/protocol.ts";
import { Client, type Scripts } from "./client.ts";
import { seeded } from "./seeded.ts";

export async function openHub(generation: Generation, snapshot?: WorldSnapshot): Promise<Hub> {
  const system = await loadSystem(path.resolve(process.env.SYSTEM_DIR ?? "dist"));
  return new Hub(new World(system, DEFAULT_USERS, snapshot), generation);
}

/** Has the Director set a world up, from a snapshot or from nothing. */
export async function direct(
  scripts: Scripts,
  from: WorldSnapshot | undefined,
  build: (director: Client, hub: Hub) => Promise<unknown>,
): Promise<WorldSnapshot> {
  const hub = await openHub(13, from);
  const director = new Client(hub, scripts, "Director");
  await director.ready;
  await build(director, hub);
  const problems = [...director.faults, ...director.toasts.map(({ message }) => message)];
  if (problems.length > 0) throw new Error(`Setting the world up went wrong: ${problems.join("\n")}`);
  return hub.world.snapshot();
}

/** The preview's Cop movie, with a villain on set. */
export const sampleWorld = (scripts: Scripts): Promise<WorldSnapshot> =>
  direct(scripts, undefined, async (director) => {
    await director.run(scripts.sampleWorld).default();
    await director.product.chooseVillain(director.game.system.api.movie(), "drug-kingpin");
    await director.game.system.api.cast();
    await director.game.system.api.villainOnSet();
  });

/** The second group. Between them they can dodge, and can raise a guard before a hit or after it. */
const SECOND_CAST = [
  {
    name: "Kid Jab",
    playbook: "the-pugilist",
    moves: ["duck-and-weave", "training-montage"],
    move: "supercop",
  },
  {
    name: "Rocco Flint",
    playbook: "the-pugilist",
    moves: ["duck-and-weave", "fists-of-stone"],
    move: "high-speed-chase",
  },
  {
    name: "Roger Silk",
    playbook: "the-smooth-operator",
    moves: ["the-spy-who-loved-me"],
    move: "crime-doesnt-pay",
  },
];

/** Players 1 to 3 each get a second star. So for half of what a player does, their current Movie is the wrong one. */
async function castSecondMovie({ game, globals, product }: Client): Promise<void> {
  const { api } = game.system;
  const movie = await globals.Actor.implementation.create({ type: "movie", name: "Midnight Warrant" });
  await product.makeCurrent(movie);
  await api.chooseScript("the-cop-movie");
  for (const [index, { name, playbook, moves, move }] of SECOND_CAST.entries()) {
    const ownership = { [game.users.getName(`Player ${index + 1}`).id]: 3 };
    const star = await globals.Actor.implementation.create({ type: "star", name, ownership });
    await api.makeStar(star, playbook, { name, moves });
    await product.seatStar(movie, star);
    await api.choose(star, { move, kit: String(index), highlight: "drama" });
  }
  await product.chooseVillain(movie, "drug-kingpin");
  await api.cast();
}

/** Four characters who are good at what they do, and two NPCs, of whom one is in the scene. */
async function startStory({ game, globals }: Client): Promise<void> {
  // A change of game redraws the sidebar, which this client does not have.
  for (const tab of ["actors", "items", "compendium"]) globals.ui[tab] = { render() {} };
  await game.system.api.start("real-thing");
  for (const character of game.actors.contents)
    await character.update({ system: { stats: mapValues(character.system.stats, () => 2) } });
  await globals.Actor.implementation.createDocuments([
    { type: "npc", name: "The Bouncer", system: { damage: 2, present: true } },
    { type: "npc", name: "The Night Nurse" },
  ]);
}

export type Game = "amw" | "real-thing";

export interface SimulatedWorld {
  game: Game;
  snapshot: WorldSnapshot;
}

/** The sample world with a second movie under way, and a story of The Real Thing. Each has a second GM. */
export const simulatedWorlds = (scripts: Scripts): Promise<Record<Game, SimulatedWorld>> =>
  seeded(0, async () => {
    const withAssistant = (from: WorldSnapshot | undefined, build: (director: Client) => Promise<void>) =>
      direct(scripts, from, async (director, { world }) => {
        await build(director);
        world.seed("User", [{ name: "Assistant", role: 3 }]);
      });
    const movies = await withAssistant(await sampleWorld(scripts), async (director) => {
      await director.game.system.api.villainOnSet(false);
      await castSecondMovie(director);
    });
    return {
      amw: { game: "amw", snapshot: movies },
      "real-thing": { game: "real-thing", snapshot: await withAssistant(undefined, startStory) },
    };
  });

/** Makes the sequel of a wrapped movie, gives everyone their Script move again, and calls Action! */
export async function castSequel({ game, product }: Client, earlier: any): Promise<void> {
  const { api } = game.system;
  await product.nextMovie(earlier, true);
  for (const star of api.movie().system.stars) {
    const { move, highlight } = earlier.system.cast[star.id];
    await api.choose(star, { move, highlight });
  }
  await product.chooseVillain(api.movie(), "drug-kingpin");
  await api.cast();
}
