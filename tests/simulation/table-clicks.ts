// What a simulated user may do away from the cards: edit sheets, end scenes, and disturb whatever waits.

import { sample } from "es-toolkit";
import type { Source } from "../host/common/protocol.ts";
import { asShown, numbersOf, STORY } from "./books.ts";
import { allOwnStars, awaitingSequels, openMovies, ownStars, pressing, type Click } from "./clicks.ts";
import type { Client } from "./client.ts";
import {
  byHand,
  deletingStar,
  ending,
  landingCorrections,
  undoingEnd,
  unwrapping,
  wrapping,
} from "./promises.ts";
import { underTheRules } from "./taking-back.ts";

const GEAR = [
  { name: "Pipe", system: { weapon: "melee", harm: 2 } },
  { name: "Chainsaw", system: { weapon: "melee", harm: 4 } },
  { name: "Cannon", system: { weapon: "gun", harm: 4, qualities: ["ap"] } },
  { name: "Stun Gun", system: { weapon: "gun", harm: 3, qualities: ["s-harm"] } },
  { name: "Jacket", system: { armor: 1 } },
  { name: "Vest", system: { armor: 2 } },
];

const SMALLEST_CAST = 2;
const MOST_COPIES = 2;

const calling = (kind: string, run: (client: Client) => unknown): Click => ({ kind, run, isFresh: true });

function someNumber(client: Client): { actor: string; counter: string; now: number } | undefined {
  const actor = sample(Math.random() < 0.3 ? openMovies(client) : allOwnStars(client));
  if (!actor || actor.uuid === STORY) return undefined;
  const [counter, now] = sample(
    Object.entries(numbersOf(actor.system)).filter(([name]) => name !== "improvements"),
  );
  return { actor: actor.uuid, counter, now };
}

function stepping(actor: string, counter: string, by: number): Click {
  const deed = byHand(`step ${Math.random()}`, actor, [`${counter} ${by}`]);
  return pressing("edit by hand", "step", { actor, counter, by }, { promise: () => [deed], isFresh: true });
}

export function step(client: Client): Click | undefined {
  const number = someNumber(client);
  return number && stepping(number.actor, number.counter, sample([-1, 1, 1]));
}

/** Keeps a star about their fifth harm, where an Undo can wipe ticks or open death. */
export function nearDeath(client: Client): Click | undefined {
  const star = sample(ownStars(client));
  const harm = star?.system.harm.value;
  return star && stepping(star.uuid, "harm", harm < 4 ? 4 - harm : harm === 4 ? sample([1, 1, -1]) : -1);
}

/** A typed number counts as the step from what its user saw. Two who saw the same entries mean one correction. */
export function type(client: Client): Click | undefined {
  const number = someNumber(client);
  if (!number) return undefined;
  const { actor, counter, now } = number;
  const value = sample([0, 1, 2, 3].filter((each) => each !== now));
  const promise: Click["promise"] = ({ story }) => {
    const { log, movieIndex } = story.sheet(actor)!.system;
    const latest = Math.max(0, ...Object.values<Source>(log).map(({ seq = 0 }) => seq));
    const name = `${actor} ${counter} ${value} after ${latest} in ${movieIndex}`;
    return [byHand(name, actor, [`${counter} ${value - now}`])];
  };
  return pressing("edit by hand", "setCounter", { actor, counter, value }, { promise });
}

/** Spends an improvement. With none to spend, the star is given the XP for one. */
export function improve(client: Client): Click | undefined {
  const star = sample(allOwnStars(client));
  if (!star) return undefined;
  const { improvements, xp } = star.system;
  return improvements > 0 ? stepping(star.uuid, "improvements", -1) : stepping(star.uuid, "xp", 5 - xp);
}

/** Undoes one of the latest edits by hand, from a sheet's History. */
export function undoEdit(client: Client): Click | undefined {
  const edits = allOwnStars(client).flatMap(({ uuid: actor, system }) =>
    Object.entries<Source>(system.log)
      .filter(([, { why, undone, changes }]) => why === "byHand" && !undone && changes[0].op !== "toggle")
      .slice(-2)
      .map(([entry]) => ({ actor, entry })),
  );
  const edit = sample(edits);
  if (!edit) return undefined;
  const promise: Click["promise"] = ({ story }) => [
    { name: story.oracle.behind(edit.actor, edit.entry)!.name, attempt: 0, undone: true },
  ];
  return underTheRules(pressing("undo an edit", "undoEntry", edit, { promise }));
}

/** Ticks or clears a box such as Brutal Force's. */
export function tick(client: Client): Click | undefined {
  const boxes = ownStars(client).flatMap(({ uuid, snapshot: { moves, state } }) =>
    (moves as Source[])
      .filter(({ traits: [trait] }) => trait?.kind === "damage" && trait.ask)
      .map(({ slug }) => ({
        actor: uuid,
        effect: `${slug}~0`,
        checked: !state.switchedOn.includes(`${slug}~0`),
      })),
  );
  const box = sample(boxes);
  if (!box) return undefined;
  const deed = byHand(`tick ${Math.random()}`, box.actor, ["toggle"]);
  return pressing("tick a box", "toggle", box, { promise: () => [deed], isFresh: true });
}

/** A star gains a piece of gear or loses one. A weapon that a pick gave is left to that pick's Undo. */
export function changeGear(client: Client): Click | undefined {
  const star = sample(ownStars(client));
  if (!star) return undefined;
  const carried = star.items.filter(
    ({ type: kind, name }: Source) => kind === "gear" && !name.startsWith("Awesome"),
  );
  const lost = Math.random() < carried.length / 6 && sample<Source>(carried);
  const gained = { type: "gear", ...structuredClone(sample(GEAR)) };
  return calling("change gear", () =>
    lost ? lost.delete() : star.createEmbeddedDocuments("Item", [gained]),
  );
}

/** The Director's clicks, each in one of the movies under way. */
export type Direction = (client: Client, movie: Source) => Click | undefined;

export const cut: Direction = (_, { uuid }) => {
  const duration = sample(["scene", "scene", "scene", "session"]);
  const promise: Click["promise"] = (by) => [
    ...landingCorrections(by, uuid),
    ...ending(by.story, uuid, duration),
  ];
  const click = pressing("cut", "endDuration", { duration, production: uuid }, { promise, mustWork: true });
  // An evening in which nobody has made a move is ended only after a question.
  return { ...click, run: (client) => client.agreeing(async () => click.run(client)) };
};

export const endStory: Direction = (_, { uuid }) => {
  const promise: Click["promise"] = (by) => [...wrapping(by, uuid), ...ending(by.story, uuid, "movie")];
  const data = { duration: "movie", production: uuid };
  const click = pressing("end the story", "endDuration", data, { promise, mustWork: true });
  return { ...click, run: (client) => client.agreeing(async () => click.run(client)), isUnhurried: true };
};

const npcsOn = ({ game }: Client): Source[] => game.actors.filter(({ type }: Source) => type === "npc");

/** An NPC enters the scene or leaves it. The story notes that by itself, and the click waits for it. */
export const moveNpc: Direction = (client) => {
  const npc = sample(npcsOn(client));
  if (npc.system.present && Math.random() < 0.6) return undefined;
  return calling("move an NPC", async ({ product }) => {
    await npc.update({ system: { present: !npc.system.present } });
    await product.enqueue(async () => {});
  });
};

/** Gives someone another damage rating. */
export const changeRating: Direction = (client, { system: { stars } }) => {
  const person = sample([...npcsOn(client), ...npcsOn(client), ...stars]);
  return calling("change a rating", () => person.update({ system: { damage: sample([1, 2, 3]) } }));
};

export function face(client: Client): Click | undefined {
  const [character, npc] = [
    sample(ownStars(client)),
    sample(npcsOn(client).filter(({ system }) => system.present)),
  ];
  return character && npc && calling("face an NPC", () => character.update({ system: { facing: npc.uuid } }));
}

/** Tries the latest ending that stands, whether or not play has gone on since. */
export const undoCut: Direction = ({ product }, { uuid }) => {
  const last = product.endingsOf(product.currentWorld().find(uuid)!).findLast(({ row }) => !row.undone);
  if (!last) return undefined;
  const promise: Click["promise"] = ({ story }) => undoingEnd(story, uuid, last.duration, last.scene);
  return underTheRules(
    pressing("undo a cut", "undoEnd", { production: uuid, entry: last.row.id }, { promise }),
  );
};

export const wrap: Direction = (_, { uuid, system: { stars } }) => {
  const choices = {
    starPower: sample<Source>(stars).uuid,
    mvp: sample<Source>(stars).uuid,
    endsSession: true,
  };
  return {
    kind: "wrap",
    run: ({ product, globals }) => product.wrap(globals.fromUuidSync(uuid), choices),
    promise: (by) => wrapping(by, uuid),
    readsFirst: true,
  };
};

/** Now and then it is tried on a movie whose sequel has been made, which is final. */
export function takeBackWrap(client: Client): Click | undefined {
  const wrapped = client.game.actors.filter(({ system }: Source) => system.phase === "wrapped");
  const movie = client.game.user.isGM && sample(Math.random() < 0.95 ? awaitingSequels(client) : wrapped);
  if (!movie) return undefined;
  const { uuid } = movie;
  return underTheRules(
    {
      kind: "take back a wrap",
      run: ({ product, globals }) => product.takeBackWrap(globals.fromUuidSync(uuid)),
      promise: (by) => unwrapping(by, uuid),
    },
    true,
  );
}

const copiesOn = ({ game }: Client): Source[] =>
  game.actors.filter(({ _stats }: Source) => _stats.duplicateSource);

/** Foundry's Duplicate, on a star or on a Movie. */
export const duplicate: Direction = (client, movie) => {
  const original = sample<Source>([...movie.system.stars, ...(movie.uuid === STORY ? [] : [movie, movie])]);
  if (copiesOn(client).length >= MOST_COPIES) return undefined;
  const promise: Click["promise"] = ({ story }) => {
    const { numbers, wraps } = story.books.of(original.uuid);
    return [{ name: `copy ${Math.random()}`, attempt: 0, copy: { numbers: asShown(numbers), wraps } }];
  };
  const run = () => original.clone({ name: `${original.name} (Copy)` }, { save: true });
  return { ...calling(`duplicate a ${original.type}`, run), promise, mustWork: true };
};

export const bringVillainOn: Direction = ({ globals }, { uuid: movie, system: { villain, stars } }) => {
  if (!globals.fromUuidSync(villain.uuid) || stars[0]?.system.usualFoe !== "") return undefined;
  return {
    kind: "bring the Villain on",
    run: (client) => client.product.setVillainPresence(client.globals.fromUuidSync(movie), true),
    promise: ({ story }) => [
      { name: `${villain.uuid} enters`, attempt: 0, enters: story.timeOf(stars[0].uuid) },
    ],
  };
};

/** Gives the Villain other figures, or names a new one in place of one who was deleted. */
export const changeVillain: Direction = ({ globals, product }, movie) => {
  const villain = globals.fromUuidSync(movie.system.villain.uuid);
  const system = { attack: sample([1, 3, 3, 4]), armor: sample([0, 1, 2]) };
  return calling("change the Villain", () =>
    villain ? villain.update({ system }) : product.chooseVillain(movie, "drug-kingpin"),
  );
};

const deletingMessages =
  (kind: string, choose: (ids: string[]) => string[]): Direction =>
  ({ game, globals }) => {
    const ids: string[] = game.messages.contents.map(({ id }: Source) => id);
    return ids.length > 0 ? calling(kind, () => globals.ChatMessage.deleteDocuments(choose(ids))) : undefined;
  };

export const clearChat = deletingMessages("clear the chat", (ids) => ids);

export const deleteCard = deletingMessages("delete a card", (ids) => [sample(ids.slice(-4))]);

export const changeOwner: Direction = ({ game }, movie) => {
  const star = sample<Source>(movie.system.stars);
  const players: Source[] = game.users.filter(({ isGM }: Source) => !isGM);
  const heir = sample(players.slice(0, 3));
  const ownership = Object.fromEntries(players.map((player) => [player.id, player === heir ? 3 : 2]));
  return calling("change an owner", () => star.update({ ownership }));
};

/** The Director says yes when told what would be lost. */
const deleting = (actor: Source | undefined): Click | undefined =>
  actor && calling(`delete a ${actor.type}`, (client) => client.agreeing(() => actor.delete()));

export const deleteVillain: Direction = ({ globals }, { system }) =>
  deleting(globals.fromUuidSync(system.villain.uuid));

export const deleteStar: Direction = (_, { system: { stars } }) => {
  if (stars.length <= SMALLEST_CAST) return undefined;
  const star = sample<Source>(stars);
  return { ...deleting(star)!, promise: (by) => deletingStar(by, star.uuid) };
};

export const deleteCopy: Direction = (client) => {
  const click = deleting(sample(copiesOn(client).filter(({ type }) => type !== "character")));
  return click && { ...click, kind: "delete a copy" };
};
