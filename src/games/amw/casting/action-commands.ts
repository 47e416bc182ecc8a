import { END_OF_MOVIE, isLive, undoing, type Write } from "../../../engine/ledger/entries.ts";
import { currentAttempt } from "../../../engine/ledger/ids.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Script } from "../../../engine/schema/content.ts";
import type { Move } from "../../../engine/schema/move.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { stableId } from "../../../engine/stable-id.ts";
import { commit, enqueue, removeItems } from "../../../foundry/commit.ts";
import { compaction } from "../../../foundry/compact.ts";
import { createActors, idOf, type ActorUpdate, type Data } from "../../../foundry/document-calls.ts";
import { documentData } from "../../../foundry/models/content.ts";
import { defaultImage } from "../../../foundry/system.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { pricesOwed } from "../career/commands.ts";
import {
  draftedVillain,
  highlightOf,
  leadOf,
  offeringsOf,
  villainLink,
  type Movie,
  type Offerings,
  type Star,
} from "./choice-commands.ts";
import { welcomeFor } from "./rules.ts";

/** After the basic moves and the playbook's. */
const SCRIPT_SORT = 500;

export const roleIn = (movie: Movie, star: Star): Item.OfType<"role"> | undefined =>
  star.system.roles.find(({ system }) => system.movie === movie.id);

const castingId = (movie: Movie): string => `cast-${movie.id}`;

/** Swapping a move that paid as it was taken for another takes the pay back. */
function signingBonus(
  movie: Movie,
  { snapshot }: Star,
  move: Move | undefined,
  world: WorldSnapshot,
): Write[] {
  const { uuid, ledger } = snapshot;
  const prefix = `welcome-${movie.id}-`;
  const { id, live } = currentAttempt(ledger, `${prefix}${move?.slug}`);
  const refunds = Object.keys(ledger)
    .filter((key) => key.startsWith(prefix) && key !== id && isLive(ledger[key]))
    .map((key) => undoing(uuid, key));
  const changes = move && !live ? welcomeFor(move, snapshot, world) : [];
  return move && changes.length > 0
    ? [...refunds, { uuid, id, entry: { reason: move.name, changes } }]
    : refunds;
}

/** What earlier movies lent, and what this one lent under choices that have since changed. */
function leftovers(movie: Movie, star: Star, now: number, kept: readonly string[]): Item.Implementation[] {
  return star.items.filter((item) => {
    if (!item.isType("move") && !item.isType("gear")) return false;
    const { movieIndex, entryId } = item.system;
    return (
      movieIndex !== null &&
      (movieIndex < now || (entryId === castingId(movie) && !kept.includes(idOf(item))))
    );
  });
}

/** Every id is fixed by the Movie, so casting a star again updates the same items and pays nothing twice. */
function castStar(
  movie: Movie,
  star: Star,
  { script, kits }: Offerings,
  world: WorldSnapshot,
): { update: ActorUpdate; writes: Write[]; lapsed: Item.Implementation[] } {
  const seat = movie.system.cast[idOf(star)];
  const { uuid, ledger, state } = star.snapshot;
  const entryId = castingId(movie);
  // A role in a movie that was never wrapped ends here.
  const abandons = star.system.role !== undefined && star.system.role.system.movie !== movie.id;
  const movieIndex = state.movieIndex + Number(abandons);
  const move = script?.moves.find(({ slug }) => slug === seat?.move);
  const gear = [...(script?.commonGear ?? []), ...(kits.find(({ id }) => id === seat?.kit)?.gear ?? [])];
  const lent = [
    ...(move ? [documentData("move", move, { movieIndex, entryId })] : []),
    ...gear.map((piece) => documentData("gear", piece, { movieIndex, entryId })),
  ];
  const role = {
    _id: stableId(`role ${movie.id}`),
    type: "role",
    name: seat?.character || roleIn(movie, star)?.name || star.name,
    img: movie.system.script.img || defaultImage("role"),
    system: {
      movieIndex,
      movie: movie.id,
      number: movie.system.number,
      title: movie.name,
      script: movie.system.script.name,
      lead: leadOf(movie) === star.id,
      highlight: highlightOf(movie, star),
      relationship: seat?.relationship ?? "",
    },
  };
  const items = lent.map((item, index) => ({
    ...item,
    _id: stableId(`${entryId} ${item.type} ${String(item.system["slug"])} ${index}`),
    sort: SCRIPT_SORT + index,
  }));
  const leaving: Write = {
    uuid,
    id: currentAttempt(ledger, `leave-${movie.id}`).id,
    entry: { why: "movie", changes: [END_OF_MOVIE] },
  };
  const kept = items.map(({ _id }) => _id);
  return {
    update: { system: compaction(star), items: [role, ...items] },
    writes: [
      ...pricesOwed(star),
      ...(abandons && !(leaving.id in ledger) ? [leaving] : []),
      ...signingBonus(movie, star, move, world),
    ],
    lapsed: leftovers(movie, star, movieIndex, kept),
  };
}

async function summonVillain(movie: Movie, script: Script | undefined): Promise<Data> {
  const chosen = draftedVillain(movie, script);
  if (!chosen || !game.user.isGM) return {};
  const made = actorsOfType("villain").find(
    ({ system }) => system.movie === movie.id && system.content.slug === chosen.slug,
  );
  const [villain] = made
    ? [made]
    : await createActors([documentData("villain", chosen, { movie: movie.id })]);
  return villain ? { villain: villainLink(villain) } : {};
}

/**
 * Action! Gives these stars their roles, moves and gear, and starts the Movie in the same request.
 * Cut off anywhere, it can simply be run again.
 */
export async function cast(movie: Movie, stars: readonly Star[] = movie.system.stars): Promise<void> {
  const offerings = await offeringsOf(movie);
  await enqueue(async (world) => {
    if (movie.system.wrapped) return refuse("archived");
    const starts = movie.system.phase === "casting";
    if (starts && !game.user.isGM) return refuse("directorOnly");
    const foreign = stars.find(({ isOwner }) => !isOwner);
    if (foreign) return refuse("notYours", foreign.name);

    const villain = await summonVillain(movie, offerings.script);
    const castings = stars.map((star) => ({ star, ...castStar(movie, star, offerings, world) }));
    const updates = new Map<Actor.Implementation, ActorUpdate>(
      castings.map(({ star, update }) => [star, update]),
    );
    if (game.user.isGM) {
      const highlights = stars.map((star) => [idOf(star), { highlight: highlightOf(movie, star) }]);
      const art =
        starts && movie.img === defaultImage("movie") && movie.system.script.img
          ? { img: movie.system.script.img }
          : {};
      updates.set(movie, {
        ...art,
        system: { ...villain, phase: "shooting", lead: leadOf(movie), cast: Object.fromEntries(highlights) },
      });
    }
    // The commit goes last, so the button stays until there is nothing left to do.
    for (const { star, lapsed } of castings) await removeItems(star, lapsed);
    return commit(
      castings.flatMap(({ writes }) => writes),
      updates,
    );
  });
}

/** Once shooting has begun the roles follow at once, so that the Lead's rules never cover the wrong star. */
export async function chooseLead(movie: Movie, lead: Star): Promise<void> {
  await enqueue(async () => {
    if (!game.user.isGM) return refuse("directorOnly");
    // A benched star keeps their role, and may come back.
    const roles = actorsOfType("star").flatMap((star): [Actor.Implementation, ActorUpdate][] => {
      const role = roleIn(movie, star);
      return role ? [[star, { items: [{ _id: role.id, system: { lead: star === lead } }] }]] : [];
    });
    return commit([], new Map([[movie, { system: { lead: lead.id } }], ...roles]));
  });
}
