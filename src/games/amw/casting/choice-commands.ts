import { mapValues, pickBy } from "es-toolkit";
import { refuse } from "../../../engine/refusal.ts";
import type { Script, Villain } from "../../../engine/schema/content.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { createActors, idOf, itemAt, update, type Data } from "../../../foundry/document-calls.ts";
import { loadAll } from "../../../foundry/library.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { report } from "../../../foundry/text.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { deleting } from "../../../foundry/versions.ts";
import { careerOf } from "../career/commands.ts";
import { barToTaking, kitChoices, suggestLead, type KitChoice, type Seat, type Taker } from "./rules.ts";

export type Movie = Actor.OfType<"movie">;
export type Star = Actor.OfType<"star">;

/** What a Movie's Script puts on offer. */
export interface Offerings {
  readonly script: Script | undefined;
  readonly kits: readonly KitChoice[];
}

export async function offeringsOf(movie: Movie): Promise<Offerings> {
  const item = await itemAt(movie.system.script.uuid);
  if (!item?.isType("script")) return { script: undefined, kits: [] };
  const script = item.system.content;
  const borrows = script.kits.some(({ borrowedWith }) => borrowedWith.length > 0);
  const others = borrows ? (await loadAll("script")).map(({ system }) => system.content) : [];
  return { script, kits: kitChoices(script, others) };
}

export function suggestedLead(movie: Movie): string {
  const candidates = movie.system.stars.map((star) => ({
    id: idOf(star),
    starPower: star.system.starPower,
    led: star.system.roles
      .filter(({ system }) => system.lead && system.movie !== movie.id)
      .map(({ system }) => system.number),
  }));
  return suggestLead(candidates, idOf(movie)) ?? "";
}

/** Once shooting has begun the roles say who leads, so a Lead who leaves is not replaced by a suggestion. */
export function leadOf(movie: Movie): string {
  const { lead, phase, stars } = movie.system;
  return lead && (phase !== "casting" || stars.some(({ id }) => id === lead)) ? lead : suggestedLead(movie);
}

export const takerOf = (movie: Movie, star: Star): Taker => ({
  id: idOf(star),
  isLead: leadOf(movie) === star.id,
  permanent: careerOf(star).permanent.map(({ slug }) => slug),
});

const draftOf = (movie: Movie, subject: string): string | undefined =>
  game.settings.get(SYSTEM_ID, "drafts")[`${movie.id}-${subject}`];

/** The Director's own choices stay on their client, reloads included, until Action! */
async function draft(movie: Movie, subject: string, choice: string): Promise<void> {
  const kept = pickBy(game.settings.get(SYSTEM_ID, "drafts"), (_, key) => key.startsWith(idOf(movie)));
  await game.settings.set(SYSTEM_ID, "drafts", { ...kept, [`${movie.id}-${subject}`]: choice } as never);
}

export const highlightOf = (movie: Movie, star: Star): string =>
  (movie.system.phase === "casting" ? draftOf(movie, idOf(star)) : undefined) ??
  movie.system.cast[idOf(star)]?.highlight ??
  "";

/** After Action! it is shared at once, since a player may be the one who applies it. */
export const draftHighlight = (movie: Movie, star: Star, stat: string): Promise<void> =>
  movie.system.phase === "casting"
    ? draft(movie, idOf(star), stat)
    : choose(movie, star, { highlight: stat });

/** The Script's villain that the Director has in mind, unless an actor already plays the part. */
export const draftedVillain = (movie: Movie, script: Script | undefined): Villain | undefined =>
  movie.system.villain.uuid
    ? undefined
    : script?.villains.find(({ slug }) => slug === draftOf(movie, "villain"));

/** Each choice is its own key, so the whole table can fill the screen in at once. */
export async function choose(movie: Movie, star: Star, choices: Partial<Seat>): Promise<void> {
  const { script } = choices.move ? await offeringsOf(movie) : { script: undefined };
  const move = script?.moves.find(({ slug }) => slug === choices.move);
  await enqueue(async (_, overruled) => {
    if (!star.isOwner) return refuse("notYours", star.name);
    if (movie.system.wrapped) return refuse("archived");
    if (!movie.system.stars.includes(star)) return refuse("notInCast", star.name);
    const bar = move && barToTaking(move, takerOf(movie, star), movie.system.cast);
    if (bar && !overruled) return refuse(bar, move.name);
    return update(movie, { system: { cast: { [idOf(star)]: choices } } });
  });
}

export async function chooseScript(movie: Movie, uuid: string): Promise<void> {
  const item = await itemAt(uuid);
  if (!item?.isType("script") || uuid === movie.system.script.uuid) return;
  if (movie.system.wrapped) return report(refuse("archived"));
  const { name, img, hasBracket } = item.system.content;
  const cast = mapValues(movie.system.cast, () => ({ move: "", kit: "" }));
  await update(movie, { system: { script: { uuid, name, img, hasBracket }, cast } });
}

export const unseat = (movie: Movie, star: Star): Promise<void> =>
  update(movie, { system: { cast: deleting([idOf(star)]) } });

export const villainLink = (villain: Actor.Implementation): Data => ({
  uuid: villain.uuid,
  ...publicFace(villain),
});

/** A pack's villain is copied into the world first, so that it can be harmed and the pack stays as it is. */
export async function setVillain(movie: Movie, dropped: Actor.Implementation): Promise<void> {
  await enqueue(async () => {
    if (!game.user.isGM) return refuse("directorOnly");
    const [villain] = dropped.pack
      ? await createActors([{ ...game.actors.fromCompendium(dropped) }])
      : [dropped];
    return villain && update(movie, { system: { villain: villainLink(villain) } });
  });
}

/** Only a draft until Action!, so it surprises the players, and a change of mind leaves no actor behind. */
export async function chooseVillain(movie: Movie, slug: string): Promise<void> {
  await draft(movie, "villain", slug);
  if (movie.system.villain.uuid)
    await update(movie, { system: { villain: { uuid: "", name: "", img: "" } } });
}
