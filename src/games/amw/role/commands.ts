// How a role ends before its movie does: the star is cast elsewhere, or the Movie is deleted.
//
// One ledger entry ends it, and with it all that the star had for that movie. Whoever calls `endRoles` first shows
// `costOfEnding`, such as "Eddie Quip’s role in Hard Badge would end. They would lose 2 ticks, Supercop…".

import { intersection } from "es-toolkit";
import { undoing, type Write } from "../../../engine/ledger/entries.ts";
import { currentAttempt, type Attempt } from "../../../engine/ledger/ids.ts";
import { isOwedAtWrap } from "../../../engine/offers/apply.ts";
import { canSee, dueTo, pendingAwards } from "../../../engine/offers/waiting.ts";
import { refuse } from "../../../engine/refusal.ts";
import { leaving } from "../../../engine/screenplay/appearances.ts";
import { screenName } from "../../../engine/snapshots.ts";
import { commit } from "../../../foundry/commit.ts";
import { idOf, type ActorUpdate } from "../../../foundry/document-calls.ts";
import { placeItems } from "../../../foundry/embedded-items.ts";
import type { LongStep } from "../../../foundry/long-step.ts";
import { listed, localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { Movie, Star } from "../documents.ts";
import { allMovies } from "../movie/current-model.ts";
import { leavingMovie } from "./rules.ts";

export function costOfEnding(star: Star): string {
  const { role, shooting, state } = star.system;
  const { ticks, harm } = state.counters;
  const loans = star.items.filter(
    (item) => (item.isType("move") || item.isType("gear")) && item.system.movieIndex === state.movieIndex,
  );
  const world = currentWorld();
  const isAwaited = dueTo(star.uuid, world).some((each) => canSee(each, world) && !isOwedAtWrap(each));
  const losses = [
    ...(ticks > 0 ? [localize(ticks === 1 ? "AMW.Role.tick" : "AMW.Role.ticks", { ticks })] : []),
    ...(harm > 0 ? [localize("AMW.Role.harm", { harm })] : []),
    ...(state.dead ? [localize("AMW.Role.death")] : []),
    ...loans.map(({ name }) => name),
    ...(isAwaited ? [localize("AMW.Role.waiting")] : []),
    localize("AMW.Role.bonuses"),
  ];
  const title = shooting?.name ?? role?.system.title ?? "";
  return localize("AMW.Role.wouldEnd", { name: star.name, title, losses: listed(losses) });
}

const mourningIn = (movie: Movie, star: Star): Attempt =>
  currentAttempt(movie.snapshot.ledger, `mourn-${star.id}`);

/** The survivors' Vengeance is worked out from the dead in the cast, so the Movie must remember one who leaves it. */
function mourningFor(movie: Movie, star: Star): Write[] {
  const { id, live } = mourningIn(movie, star);
  return star.system.shooting === movie && star.system.state.dead && !live
    ? [{ uuid: movie.uuid, id, entry: { reason: star.name, changes: [{ op: "mourn" }] } }]
    : [];
}

/** What the Movie keeps of a star who leaves its cast: that they were in this scene, or that they had died. */
export function departureOf(movie: Movie, star: Star): Write[] {
  const { snapshot } = star;
  const isActing =
    star.system.shooting === movie && movie.system.stars.includes(star) && !snapshot.state.dead;
  const who = { uuid: star.uuid, name: screenName(snapshot) };
  return isActing ? leaving(movie.snapshot, who, currentWorld()) : mourningFor(movie, star);
}

/** Once a dead star is back in the cast in the same role, the Movie's note of their death is no longer needed. */
export function endOfMourning(movie: Movie, star: Star): Write[] {
  const { id, live } = mourningIn(movie, star);
  return live && star.system.shooting === movie ? [undoing(movie.uuid, id)] : [];
}

/** Notes in the Filmography that this role did not reach a wrap. */
export async function markUnfinished(star: Star): Promise<void> {
  const { role } = star.system;
  const system = { fate: "unfinished", assistant: "", mvp: false, starPower: false };
  if (role) await placeItems(star, [{ _id: idOf(role), system }]);
}

/** Ends the roles that these stars are playing, and takes them out of those casts. Points that wait for them are paid. */
export async function endRoles(playing: readonly Star[]): Promise<void> {
  for (const star of playing) await markUnfinished(star);
  // Another Director may have ended some of them meanwhile.
  const stars = playing.filter(({ system }) => system.role);
  const world = currentWorld();
  const writes = stars.flatMap((star): Write[] => {
    const { uuid, system } = star;
    const movie = system.shooting;
    const owed = movie ? pendingAwards(world, movie.uuid).writes.filter((write) => write.uuid === uuid) : [];
    return [...owed, ...(movie ? mourningFor(movie, star) : []), leavingMovie(star.snapshot, "movie")];
  });
  const seats = allMovies().flatMap((movie): [Movie, ActorUpdate][] => {
    const going = intersection(movie.system.stars, stars).filter(({ system }) => system.shooting === movie);
    const cast = Object.fromEntries(going.map((star) => [idOf(star), { isOut: true }]));
    return going.length > 0 ? [[movie, { system: { cast } }]] : [];
  });
  await commit(writes, new Map(seats));
}

/** The step that asks first. `playing` is called again after the question. */
export const endingRoles = (playing: () => Star[]): LongStep => ({
  title: "AMW.Role.end",
  check() {
    const foreign = playing().find(({ isOwner }) => !isOwner);
    return foreign ? refuse("notYours", foreign.name) : playing().map(costOfEnding);
  },
  run: () => endRoles(playing()),
});
