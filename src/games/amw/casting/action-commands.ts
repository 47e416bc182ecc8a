// Action!, which turns seats into roles. Join the movie and Update this role are the same step for one star.
//
// It first asks about anything that would be lost or is against the rules. Then it ends roles in other movies, clears
// what came of practice, gives each star their role and loans, and last of all writes the Movie. Cut off after Dolph's
// items, say, it leaves the Movie still casting and Action! still there; pressed again, it finds Dolph's items by
// their ids and goes on.

import { plainPath } from "../../../engine/picture-path.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/refusal.ts";
import type { Script } from "../../../engine/schema/content.ts";
import { stableId } from "../../../engine/stable-id.ts";
import { commit } from "../../../foundry/commit.ts";
import { compaction } from "../../../foundry/compact.ts";
import { idOf, type ActorUpdate, type Data } from "../../../foundry/document-calls.ts";
import { placeItems, removeItems, type ItemData } from "../../../foundry/embedded-items.ts";
import { runLongStep } from "../../../foundry/long-step.ts";
import { defaultImage } from "../../../foundry/system.ts";
import { listed, localize, refusalText } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { seeding } from "../bracket/commands.ts";
import { pricesOwed } from "../career/price-commands.ts";
import type { Movie, Star } from "../documents.ts";
import { makeCurrent } from "../movie/commands.ts";
import { nextMovieNumber } from "../movie/current-model.ts";
import { hasPitch } from "../movie/drafts.ts";
import { villainOf } from "../movie/links-model.ts";
import { costOfEnding, endRoles } from "../role/commands.ts";
import { carriedOver } from "../sequel/commands.ts";
import {
  adoptionOf,
  characterNameOf,
  highlightOf,
  isHighlightWasted,
  leadOf,
  scriptOptionsOf,
  seatOf,
  whyNotMove,
} from "./choice-commands.ts";
import { hasOnLoan, lapsedLoansOf, planLoans, signingBonus } from "./loan-commands.ts";
import { clearingPractice } from "./practice-rules.ts";
import { choicesIn, type ScriptOptions } from "./rules.ts";
import {
  claimVillain,
  draftedVillain,
  makeDraftedVillain,
  villainDraftOf,
  villainLink,
} from "./villain-commands.ts";

export function roleData(movie: Movie, star: Star): ItemData & { system: Data } {
  const { lastingId, number, script } = movie.system;
  const { relationship } = seatOf(movie, star);
  return {
    _id: stableId(`role ${lastingId}`),
    type: "role",
    name: characterNameOf(movie, star) || star.name,
    img: script.img || defaultImage("role"),
    system: {
      movieIndex: star.system.state.movieIndex,
      stageName: star.name,
      movie: lastingId,
      number: number || nextMovieNumber(),
      title: movie.name,
      script: script.name,
      lead: leadOf(movie) === star.id,
      highlight: highlightOf(movie, star),
      relationship,
    },
  };
}

const hasOtherRole = (movie: Movie, { system }: Star): boolean =>
  system.role !== undefined && system.role.system.movie !== movie.system.lastingId;

/** A move that the star already has on loan was allowed when it was lent. */
function barToNewMove(movie: Movie, star: Star, options: ScriptOptions): Refusal | undefined {
  const { move } = choicesIn(options, seatOf(movie, star));
  return move && !hasOnLoan(movie, star, move) ? whyNotMove(movie, star, move, options) : undefined;
}

/** Ticks, holds and bonuses from practice go unasked. Harm or a death may have been meant as the movie's opening. */
function costOfFreshStart(movie: Movie, star: Star): string[] {
  const { name } = star;
  const { dead, counters } = star.system.state;
  if (movie.system.phase !== "casting" || hasOtherRole(movie, star) || (!dead && counters.harm === 0))
    return [];
  return [
    localize(dead ? "AMW.Casting.clearsDeath" : "AMW.Casting.clearsHarm", { name, harm: counters.harm }),
  ];
}

function costsFor(movie: Movie, star: Star, options: ScriptOptions): string[] {
  const { name } = star;
  const { isMoveMissing, isKitMissing } = choicesIn(options, seatOf(movie, star));
  const bar = barToNewMove(movie, star, options);
  const lost = planLoans(movie, star, options).lost.map((item) => item.name);
  // A star who has a role keeps what cannot be found, so only a new role would go without.
  const goesWithout = star.system.shooting !== movie && options.script && (isMoveMissing || isKitMissing);
  return [
    ...(hasOtherRole(movie, star) ? [costOfEnding(star)] : []),
    ...(bar ? [localize("AMW.Casting.againstRules", { name, reason: refusalText(bar) })] : []),
    ...(goesWithout ? [localize("AMW.Casting.goesWithout", { name })] : []),
    ...(movie.system.phase === "casting" && isHighlightWasted(movie, star)
      ? [localize("AMW.Casting.highlightIsPrimary", { name })]
      : []),
    ...(lost.length > 0 ? [localize("AMW.Casting.wouldLose", { name, items: listed(lost) })] : []),
  ];
}

/** What a star chose from another Script is kept in their seat, and this one cannot lend it. */
function costOfOtherScript(movie: Movie, star: Star, options: ScriptOptions): string[] {
  const seat = seatOf(movie, star);
  const adopted = adoptionOf(options, seat);
  const stranded = (["move", "kit"] as const).filter((field) => seat[field] !== "" && adopted[field] === "");
  if (stranded.length === 0 || !options.script || star.system.shooting === movie) return [];
  const lacking = [...stranded, ...(highlightOf(movie, star) ? [] : ["highlight"])];
  const choices = listed(lacking.map((choice) => localize(`AMW.Casting.Lacks.${choice}`)));
  return [localize("AMW.Casting.choseElsewhere", { name: star.name, choices })];
}

function checkCasting(movie: Movie, stars: readonly Star[], options: ScriptOptions): string[] | Refusal {
  const starts = movie.system.phase === "casting";
  if (movie.system.isFinished) return refuse("finished");
  if (starts && !game.user.isGM) return refuse("directorOnly");
  for (const star of stars) {
    if (!star.isOwner) return refuse("notYours", star.name);
    if (!movie.system.stars.includes(star)) return refuse("notInCast", star.name);
    const bar = !game.user.isGM && barToNewMove(movie, star, options);
    if (bar) return bar;
  }
  const lacksScript =
    options.uuid && !options.script && stars.some(({ system }) => system.shooting !== movie);
  const lacksVillain =
    starts && options.script && villainDraftOf(movie) && !draftedVillain(movie, options.script);
  return [
    ...(lacksScript ? [localize("AMW.Casting.scriptMissing", { name: movie.system.script.name })] : []),
    ...(lacksVillain ? [localize("AMW.Casting.villainMissing")] : []),
    ...stars.flatMap((star) => costsFor(movie, star, options)),
  ];
}

/** The pitch's code, if the movie has a pitch. */
const loadPitch = async (movie: Movie) =>
  hasPitch(movie) ? import("../writers-room/pitch-commands.ts") : undefined;

/** What Action! settles on the Movie itself. */
async function startOfShooting(movie: Movie, script: Script | undefined): Promise<ActorUpdate> {
  const { lastingId, number, script: cover } = movie.system;
  const art = plainPath(movie.img) === defaultImage("movie") && cover.img ? { img: cover.img } : {};
  await claimVillain(movie);
  const villain = await makeDraftedVillain(movie, script);
  const pitched = await (await loadPitch(movie))?.namePitchedVillain(movie, villain ?? villainOf(movie));
  const system = {
    phase: "shooting",
    originalId: lastingId,
    number: number || nextMovieNumber(),
    lead: leadOf(movie),
  };
  return {
    ...art,
    system: {
      ...system,
      ...(villain && { villain: villainLink(villain) }),
      ...pitched,
      ...seeding(movie, script),
    },
  };
}

async function writeRoles(movie: Movie, stars: readonly Star[], options: ScriptOptions): Promise<void> {
  const starts = movie.system.phase === "casting";
  await endRoles(stars.filter((star) => hasOtherRole(movie, star)));
  if (starts)
    await commit(
      clearingPractice(
        movie.snapshot,
        stars.map(({ snapshot }) => snapshot),
        currentWorld(),
      ),
    );
  for (const star of stars) {
    await removeItems(star, lapsedLoansOf(star));
    const { wanted, dropped, lentGear } = planLoans(movie, star, options);
    await removeItems(star, dropped);
    const role = roleData(movie, star);
    await placeItems(star, [{ ...role, system: { ...role.system, lentGear } }, ...wanted]);
  }
  const { system, ...art } = starts ? await startOfShooting(movie, options.script) : { system: {} };
  const seats = stars.map((star) => [
    idOf(star),
    { ...adoptionOf(options, seatOf(movie, star)), highlight: highlightOf(movie, star), isChanged: false },
  ]);
  await commit(
    [
      ...stars.flatMap((star) => [...pricesOwed(star), ...signingBonus(movie, star, options)]),
      ...(starts ? carriedOver(movie) : []),
    ],
    new Map<Actor.Implementation, ActorUpdate>([
      ...stars.map((star): [Star, ActorUpdate] => [star, { system: compaction(star) }]),
      [movie, { ...art, system: { ...system, cast: Object.fromEntries(seats) } }],
    ]),
  );
  if (starts) await makeCurrent(movie);
}

async function giveRoles(
  movie: Movie,
  stars: () => readonly Star[],
  title: string,
  isMacro = false,
): Promise<boolean> {
  const options = await scriptOptionsOf(movie);
  return runLongStep({
    title,
    check() {
      const costs = checkCasting(movie, stars(), options);
      // A macro means what it does with the Script and with practice, and must not wait for an answer.
      if (isRefusal(costs) || isMacro) return costs;
      return [
        ...costs,
        ...stars().flatMap((star) => [
          ...costOfOtherScript(movie, star, options),
          ...costOfFreshStart(movie, star),
        ]),
      ];
    },
    run: () => writeRoles(movie, stars(), options),
  });
}

/** Gives whether the movie has begun. */
export async function callAction(movie: Movie, { isMacro = false } = {}): Promise<boolean> {
  const hasBegun = await giveRoles(movie, () => movie.system.stars, "AMW.Casting.action", isMacro);
  if (hasBegun) await (await loadPitch(movie))?.usePitch(movie);
  return hasBegun;
}

/** The key of the label of the button that calls `giveRole`. */
export const giveRoleLabel = (movie: Movie, star: Star): string =>
  star.system.shooting === movie ? "AMW.Casting.updateRole" : "AMW.Casting.join";

export const giveRole = (movie: Movie, star: Star): Promise<boolean> =>
  giveRoles(movie, () => [star], giveRoleLabel(movie, star));
