// The choices on the Casting tab. They are stored on the Movie, and reach a star only through `action-commands.ts`.

import { differenceBy, mapValues } from "es-toolkit";
import { refuse, type Refusal } from "../../../engine/refusal.ts";
import type { Script } from "../../../engine/schema/content.ts";
import type { Move } from "../../../engine/schema/move.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { idOf, itemAt, update, updateActor, type Data } from "../../../foundry/document-calls.ts";
import { loadAll } from "../../../foundry/library.ts";
import { careerOf } from "../career/commands.ts";
import type { Movie, Star } from "../documents.ts";
import { whyNotDirect } from "../movie/commands.ts";
import { draftOf, saveDrafts } from "../movie/drafts.ts";
import { scriptOf } from "../movie/links-model.ts";
import {
  barToTaking,
  choicesIn,
  EMPTY_SEAT,
  kitChoices,
  partnerFor,
  suggestLead,
  type ChoosingStar,
  type ChosenMoves,
  type KitChoice,
  type ScriptOptions,
  type Seat,
} from "./rules.ts";

export async function scriptOptionsOf(movie: Movie): Promise<ScriptOptions> {
  const { uuid } = movie.system.script;
  const script = await scriptOf(movie);
  if (!script) return { uuid, script, kits: [], hiddenKits: [] };
  const borrows = script.kits.some(({ borrowedWith }) => borrowedWith.length > 0);
  const kitsAmong = async (withHidden: boolean): Promise<KitChoice[]> => {
    const others = borrows ? await loadAll("script", { withHidden }) : [];
    return kitChoices(
      script,
      others.map(({ system }) => system.content),
    );
  };
  const kits = await kitsAmong(false);
  return { uuid, script, kits, hiddenKits: differenceBy(await kitsAmong(true), kits, ({ id }) => id) };
}

export const seatOf = (movie: Movie, star: Star): Seat => movie.system.cast[idOf(star)] ?? EMPTY_SEAT;

/** A seat that names no character leaves the role with the name that it has. */
export const characterNameOf = (movie: Movie, star: Star): string =>
  seatOf(movie, star).character || (star.system.roleIn(movie)?.system.character ?? "");

export function suggestedLead(movie: Movie): string {
  const candidates = movie.system.stars.map((star) => ({
    id: idOf(star),
    starPower: star.system.starPower,
    led: star.system.roles
      .filter(({ system }) => system.lead && system.movie !== movie.system.lastingId)
      .map(({ system }) => system.number),
  }));
  return suggestLead(candidates, movie.system.lastingId) ?? "";
}

/** Once shooting has begun, a Lead who leaves is not replaced by a suggestion. One who is imported again has a new id. */
export function leadOf(movie: Movie): string {
  const { lead, phase, stars } = movie.system;
  if (stars.some(({ id }) => id === lead)) return lead;
  if (phase === "casting" || !lead) return suggestedLead(movie);
  return stars.find(({ system }) => system.shooting === movie && system.role?.system.lead)?.id ?? lead;
}

export function chosenMovesIn(movie: Movie, options: ScriptOptions): ChosenMoves {
  const slugFor = (star: Star): string => choicesIn(options, seatOf(movie, star)).move?.slug ?? "";
  return Object.fromEntries(movie.system.stars.map((star) => [idOf(star), { move: slugFor(star) }]));
}

export const choosingStar = (movie: Movie, star: Star): ChoosingStar => ({
  id: idOf(star),
  isLead: leadOf(movie) === star.id,
  permanent: careerOf(star).permanent.map(({ slug }) => slug),
});

export function whyNotMove(
  movie: Movie,
  star: Star,
  move: Move,
  options: ScriptOptions,
): Refusal | undefined {
  const bar = barToTaking(move, choosingStar(movie, star), chosenMovesIn(movie, options));
  return bar ? refuse(bar, move.name) : undefined;
}

export const highlightOf = (movie: Movie, star: Star): string =>
  (movie.system.phase === "casting" ? draftOf(movie, idOf(star)) : undefined) ??
  seatOf(movie, star).highlight;

/** A change of playbook can make the highlight the primary stat, which is highlighted anyway. */
export const hasHighlight = (movie: Movie, star: Star): boolean =>
  !["", star.system.primaryStat].includes(highlightOf(movie, star));

export const isHighlightWasted = (movie: Movie, star: Star): boolean =>
  highlightOf(movie, star) !== "" && !hasHighlight(movie, star);

/** Only a draft until Action! After that it is shared at once, since a player may be the one who applies it. */
export async function chooseHighlight(movie: Movie, star: Star, stat: string): Promise<void> {
  if (movie.system.phase !== "casting") return choose(movie, star, { highlight: stat });
  await enqueue(async () => whyNotDirect(movie) ?? saveDrafts(movie, { [idOf(star)]: stat }));
}

const newPartnerOf = (movie: Movie, star: Star): string =>
  partnerFor(idOf(star), seatOf(movie, star), movie.system.stars.map(idOf));

/** The other star in this star's bond, or the one with whom it would be made. Nothing, if they have been deleted. */
export function partnerOf(movie: Movie, star: Star): Star | undefined {
  const { relationship, partner } = seatOf(movie, star);
  const found: Actor.Implementation | undefined = game.actors.get(
    (relationship && partner) || newPartnerOf(movie, star),
  );
  return found?.isType("star") ? found : undefined;
}

/** Choices that make a bond also name its other star, unless they bring back an old bond with its own. */
export const withPartner = (movie: Movie, star: Star, choices: Partial<Seat>): Partial<Seat> =>
  choices.relationship ? { ...choices, partner: choices.partner || newPartnerOf(movie, star) } : choices;

/** Each choice is its own key, so the whole table can fill the screen in at once. */
export function saveSeat(movie: Movie, star: Star, choices: Partial<Seat>): Promise<void> {
  return update(movie, { system: { cast: { [idOf(star)]: withPartner(movie, star, choices) } } });
}

/** The first choice from a new Script drops what the seat still held from the old one. */
export function adoptionOf(options: ScriptOptions, seat: Seat): Partial<Seat> {
  if ([options.uuid, ""].includes(seat.script)) return {};
  const { move, kit } = choicesIn(options, seat);
  return { script: options.uuid, move: move?.slug ?? "", kit: kit?.id ?? "" };
}

export async function choose(movie: Movie, star: Star, choices: Partial<Seat>): Promise<void> {
  const options = "move" in choices || "kit" in choices ? await scriptOptionsOf(movie) : undefined;
  await enqueue(async (_, overruled) => {
    if (!star.isOwner) return refuse("notYours", star.name);
    if (movie.system.isFinished) return refuse("finished");
    if (!movie.system.stars.includes(star)) return refuse("notInCast", star.name);
    const move = options?.script?.moves.find(({ slug }) => slug === choices.move);
    const bar = options && move && whyNotMove(movie, star, move, options);
    if (bar && !overruled) return bar;
    const adoption = options && adoptionOf(options, seatOf(movie, star));
    return saveSeat(movie, star, { ...adoption, ...choices, isChanged: star.system.shooting === movie });
  });
}

/** What a Movie stores of its Script, so that its box and its stage need no read of a pack. */
export const scriptLink = (uuid: string, { name, img, hasBracket, skyline, interior }: Script): Data => ({
  uuid,
  name,
  img,
  hasBracket,
  skyline,
  interior,
});

/** No choice is cleared. Each seat notes which Script its choices are from, so that going back finds them. */
export async function chooseScript(movie: Movie, uuid: string): Promise<void> {
  const item = await itemAt(uuid);
  await enqueue(async () => {
    const { script: old, cast } = movie.system;
    const refusal = whyNotDirect(movie);
    if (refusal || uuid === old.uuid) return refusal;
    if (!item?.isType("script")) return refuse("missing");
    const seats = mapValues(cast, (seat) => ({ script: seat.script || old.uuid }));
    return updateActor(movie, { system: { script: scriptLink(uuid, item.system.content), cast: seats } });
  });
}

/** Whether this star's seat or the Script has changed since their role was made. */
export function isRoleOutOfDate(movie: Movie, star: Star): boolean {
  const { isChanged, script } = seatOf(movie, star);
  return star.system.shooting === movie && (isChanged || ![movie.system.script.uuid, ""].includes(script));
}
