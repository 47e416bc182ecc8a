// Pitch me a movie. The pitch is among the Director's drafts, so none of it but the title and the tagline reaches
// a player's screen before Action! That gives the name and the scheme to the Villain, and the scenes to the outline.
// The opening is also scene 1.

import { Mutex, sortBy } from "es-toolkit";
import * as v from "valibot";
import { plainPath } from "../../../engine/picture-path.ts";
import { OPENING_ID } from "../../../engine/ledger/story.ts";
import type { Script } from "../../../engine/schema/content.ts";
import { unopenedScene } from "../../../engine/screenplay/evenings.ts";
import { stableId } from "../../../engine/stable-id.ts";
import { rewordScene } from "../../../foundry/commands/end-scene.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { updateActor, type Data } from "../../../foundry/document-calls.ts";
import { exclusively } from "../../../foundry/exclusively.ts";
import { loadAll } from "../../../foundry/library.ts";
import { localize, report, toast } from "../../../foundry/text.ts";
import { publicFace, setPublicName } from "../../../foundry/tokens/public-face.ts";
import { actorsOfType, currentWorld } from "../../../foundry/world.ts";
import { chooseScript } from "../casting/choice-commands.ts";
import { leastTaken } from "../casting/shuffle-rules.ts";
import {
  chooseVillain,
  draftedVillain,
  findOrMakeVillain,
  villainLink,
} from "../casting/villain-commands.ts";
import type { Movie } from "../documents.ts";
import { namesFor, suitsFace } from "../faces/name-rules.ts";
import { facesOf } from "../faces/rules.ts";
import { whyNotDirect } from "../movie/commands.ts";
import { allMovies } from "../movie/current-model.ts";
import { draftOf, PITCH } from "../movie/drafts.ts";
import { scriptOf, villainOf } from "../movie/links-model.ts";
import { addIdeas } from "../screenplay/commands.ts";
import { namesIn, rollTitle, taglineEntryOf } from "./commands.ts";
import { drawFrom, saveDraws } from "./drawn-commands.ts";
import {
  noteSchema,
  partOf,
  PARTS,
  SCENES,
  tableOf,
  type Note,
  type Part,
  type PartId,
} from "./pitch-rules.ts";
import { fillIn } from "./rules.ts";

/** The drafts of the change that is under way. They are saved at its end, so that a whole pitch is one write. */
const unsaved = new Map<Movie, Record<string, string>>();

function noteOn(movie: Movie, id: PartId): Note | undefined {
  const draft = unsaved.get(movie)?.[PITCH + id] ?? draftOf(movie, PITCH + id);
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), noteSchema), draft);
  if (!read.success) return undefined;
  // The Movie's tagline follows the names in it, so its note holds the entry, and is filled in to match.
  return id === "tagline" ? { ...read.output, text: fillIn(read.output.text, namesIn(movie)) } : read.output;
}

function existingText(movie: Movie, script: Script | undefined, id: PartId): string {
  const villain = villainOf(movie);
  const name = villain ? publicFace(villain).name : "";
  const texts: Partial<Record<PartId, string>> = {
    title: movie.name === localize("AMW.Movie.untitled") ? "" : movie.name,
    tagline: movie.system.tagline,
    villain: villain?.uuid ?? draftedVillain(movie, script)?.slug ?? "",
    // "Drug Kingpin" is a kind of villain, and still wants a name.
    name: script?.villains.some((kind) => kind.name === name) ? "" : name,
    scheme: villain?.system.scheme ?? "",
  };
  return texts[id] ?? "";
}

/** Every title or tagline that the Casting tab's dice could have given. */
function rollable(movie: Movie, script: Script | undefined, id: PartId): string[] {
  if (!script || (id !== "title" && id !== "tagline")) return [];
  const names = namesIn(movie);
  return tableOf(id, script).flatMap((entry) =>
    names.heroes.map((hero) => fillIn(entry, { ...names, heroes: [hero] })),
  );
}

const partIn = (movie: Movie, script: Script | undefined, id: PartId): Part =>
  partOf(
    id,
    noteOn(movie, id),
    existingText(movie, script, id),
    script?.slug ?? "",
    rollable(movie, script, id),
  );

/** A part with today's names in it, so that a pitch may be rolled before anyone is cast. */
export function readPart(movie: Movie, script: Script | undefined, id: PartId): Part {
  const names = namesIn(movie);
  const villain = partIn(movie, script, "name").text || names.villain;
  const part = partIn(movie, script, id);
  return { ...part, text: fillIn(part.text, { ...names, villain }) };
}

function notePart(movie: Movie, script: Script | undefined, id: PartId, part: Part): void {
  const text = (id === "tagline" && taglineEntryOf(movie, script, part.text)) || part.text;
  const note = { ...part, text, script: script?.slug ?? "", replaces: existingText(movie, script, id) };
  unsaved.set(movie, { ...unsaved.get(movie), [PITCH + id]: JSON.stringify(note) });
}

const turn = new Mutex();

/** One change at a time: a field saves as it loses focus, and the press that took the focus must see what was typed. */
async function changePitch(
  movie: Movie,
  change: (script: Script | undefined) => Promise<unknown>,
): Promise<void> {
  const refusal = whyNotDirect(movie);
  if (refusal) return report(refusal);
  await exclusively(turn, async () => {
    try {
      // The Casting tab saves a typed title through the queue.
      await change((await enqueue(() => scriptOf(movie))) ?? undefined);
      await saveDraws(movie, unsaved.get(movie));
    } finally {
      unsaved.delete(movie);
    }
  });
}

async function writePart(movie: Movie, script: Script | undefined, id: PartId, part: Part): Promise<void> {
  if (id === "title") await updateActor(movie, { name: part.text || localize("AMW.Movie.untitled") });
  if (id === "tagline") await updateActor(movie, { system: { tagline: part.text } });
  if (id === "villain") await chooseVillain(movie, part.text);
  notePart(movie, script, id, part);
}

function villainsPicture(movie: Movie, script: Script): string {
  const villain = villainOf(movie);
  return villain ? publicFace(villain).img : (draftedVillain(movie, script)?.img ?? "");
}

async function rollPart(movie: Movie, script: Script, id: PartId): Promise<void> {
  const entries = tableOf(id, script);
  const inUse = new Set([
    ...PARTS.map((each) => partIn(movie, script, each).text),
    ...allMovies().flatMap(({ system }) => [system.tagline, system.villain.name]),
  ]);
  const suited = id === "name" ? namesFor(villainsPicture(movie, script), entries, [...inUse]) : entries;
  const text = id === "title" ? rollTitle(script) : drawFrom(suited, (entry) => inUse.has(entry));
  await writePart(movie, script, id, {
    text: id === "tagline" ? fillIn(text, namesIn(movie)) : text,
    isKept: false,
  });
}

async function rollParts(movie: Movie, script: Script, ids: readonly PartId[]): Promise<void> {
  for (const id of ids)
    if (tableOf(id, script).length > 0 && !partIn(movie, script, id).isKept)
      await rollPart(movie, script, id);
}

/** Runs `change`, which gives the movie another Script, and then rolls again what had been rolled and not kept. */
export const withPitchFollowing = (movie: Movie, change: () => Promise<void>): Promise<void> =>
  changePitch(movie, async (old) => {
    const rolled = PARTS.filter((id) => {
      const { text, isKept } = partIn(movie, old, id);
      return text !== "" && !isKept;
    });
    await change();
    const script = await scriptOf(movie);
    if (script && script.slug !== old?.slug) for (const id of rolled) await rollPart(movie, script, id);
  });

export async function chooseAnyScript(movie: Movie): Promise<void> {
  // The order follows from the Movie, so that two Directors who press at once choose the same one.
  const scripts = sortBy(await loadAll("script"), [({ uuid }) => stableId(`${uuid} ${movie.id}`)]);
  const chosen = scripts.find(({ system }) => system.content.schemes.length > 0);
  if (chosen) await chooseScript(movie, chosen.uuid);
}

/** Rolls every part that is not kept. A movie with no Script is given one first. */
export function pitchMovie(movie: Movie): Promise<void> {
  return changePitch(movie, async () => {
    if (!movie.system.script.uuid) await chooseAnyScript(movie);
    const script = await scriptOf(movie);
    return script ? rollParts(movie, script, PARTS) : toast("warn", "AMW.Casting.scriptFirst");
  });
}

/** Rolls only the parts that are blank, one at a time, since a Villain may bring a name and a scheme with him. */
export const completePitch = (movie: Movie): Promise<void> =>
  changePitch(movie, async (script) => {
    for (const id of PARTS)
      if (script && !partIn(movie, script, id).text) await rollParts(movie, script, [id]);
  });

export const rerollPart = (movie: Movie, id: PartId): Promise<void> =>
  changePitch(movie, async (script) => script && rollParts(movie, script, [id]));

export const typePart = (movie: Movie, id: PartId, text: string): Promise<void> =>
  changePitch(movie, (script) => writePart(movie, script, id, { text: text.trim(), isKept: true }));

export const keepPart = (movie: Movie, id: PartId, isKept: boolean): Promise<void> =>
  changePitch(movie, async (script) => notePart(movie, script, id, { ...partIn(movie, script, id), isKept }));

/** A pitch may name a Villain without choosing a kind. He is then made from the name alone. */
function villainCalled(movie: Movie, name: string): Promise<Actor.Implementation | undefined> {
  const faces = facesOf("villain").filter((face) => suitsFace(name, face));
  const worn = actorsOfType("villain").map((each) => plainPath(each.img));
  const img = leastTaken(faces, worn, name);
  const data = { type: "villain", name, img, prototypeToken: { texture: { src: img } } };
  return findOrMakeVillain(movie, (each) => each.name === name, data);
}

/** Gives the Villain, who is `chosen` if there is one, his name and scheme. Returns the change that names him on the Movie. */
export async function namePitchedVillain(
  movie: Movie,
  chosen: Actor.Implementation | undefined,
): Promise<Data> {
  const script = await scriptOf(movie);
  const name = readPart(movie, script, "name").text;
  const scheme = readPart(movie, script, "scheme").text;
  if (!name && !scheme) return {};
  const villain = chosen ?? (await villainCalled(movie, name || localize("TYPES.Actor.villain")));
  if (!villain?.isType("villain")) return {};
  if (scheme && scheme !== villain.system.scheme) await updateActor(villain, { system: { scheme } });
  if (name && name !== publicFace(villain).name) await setPublicName(villain, name);
  return { villain: villainLink(villain) };
}

/** The pitch is dropped only once it is all stored, so this can be pressed again if it is cut off. */
export function usePitch(movie: Movie): Promise<void> {
  return changePitch(movie, async (script) => {
    const system = await namePitchedVillain(movie, villainOf(movie));
    if (Object.keys(system).length > 0) await updateActor(movie, { system });
    const ideas = SCENES.map(([id, act]) => ({
      id: `pitch${id}`,
      act,
      text: readPart(movie, script, id).text,
    })).filter(({ text }) => text !== "");
    const opening = readPart(movie, script, "opening").text;
    if (opening && unopenedScene(movie.snapshot, currentWorld())?.number === 1)
      await rewordScene(movie.uuid, OPENING_ID, "nextLine", opening);
    if (ideas.length === 0 || (await addIdeas(movie.uuid, ideas)))
      unsaved.set(movie, Object.fromEntries(PARTS.map((id) => [PITCH + id, ""])));
  });
}
