import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { isLive, undoing } from "../../../engine/ledger/entries.ts";
import { pendingAwards } from "../../../engine/offers/waiting.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { commit, enqueue } from "../../../foundry/commit.ts";
import { actorAt, type ActorUpdate, type Data } from "../../../foundry/document-calls.ts";
import { roleIn } from "../casting/action-commands.ts";
import type { Movie } from "../casting/choice-commands.ts";
import { crewJobOf } from "../death/crew-rules.ts";
import { currentMovie } from "../movie/current-model.ts";
import { bestRolls, type Billing, type Credits } from "./credits-rules.ts";
import { isCompacted, isUnpaid, payWrap, planWrap, type Payslip, type Verdict } from "./rules.ts";

function billingOf(movie: Movie, world: WorldSnapshot, payslip: Payslip): Billing[] {
  const star = actorAt(payslip.uuid);
  if (!star?.isType("star")) return [];
  const billing = {
    name: star.name,
    character: roleIn(movie, star)?.name ?? star.name,
    lead: hasLeadRules(star.snapshot, world),
    assistant: crewJobOf(star.snapshot)?.name ?? "",
  };
  return [{ ...payslip, ...billing }];
}

/** Private rolls stay out of the credits, and so do cancelled ones. */
function creditsFor(movie: Movie, world: WorldSnapshot, verdict: Verdict): Credits {
  return {
    id: `wrap-${movie.id}-${movie.system.wrapCount}`,
    cast: planWrap(world, movie.uuid, verdict).flatMap((payslip) => billingOf(movie, world, payslip)),
    bestRolls: bestRolls(movie.uuid, world),
  };
}

function roleUpdates(
  movie: Movie,
  credits: Credits,
  result: (billing: Billing) => Data,
): [Actor.Implementation, ActorUpdate][] {
  return credits.cast.flatMap((billing) => {
    const star = actorAt(billing.uuid);
    const role = star?.isType("star") && roleIn(movie, star);
    return star && role ? [[star, { items: [{ _id: role.id, system: result(billing) }] }]] : [];
  });
}

/** The stars whom a saved wrap has not paid yet. */
export function unpaid(movie: Movie): Billing[] {
  const credits = movie === currentMovie() ? movie.system.wrapped : undefined;
  return (
    credits?.cast.filter((billing) => {
      const star = actorAt(billing.uuid);
      return star && isUnpaid(billing, star.snapshot, credits.id);
    }) ?? []
  );
}

/** The result is worked out once and saved on the Movie, first in the request that pays it. Run again, it pays what is owed. */
export async function wrap(movie: Movie, verdict: Verdict): Promise<void> {
  await enqueue(async (before) => {
    if (!game.user.isGM) return refuse("directorOnly");
    if (movie !== currentMovie()) return refuse("archived");
    const saved = movie.system.wrapped;
    // Only the wrap's preview lists what waits, so finishing a saved wrap pays no card.
    const { writes, world } = saved ? { writes: [], world: before } : pendingAwards(before, movie.uuid);
    const credits = saved ?? creditsFor(movie, world, verdict);
    const won = ({ awards }: Billing, award: string): boolean => awards.some(({ why }) => why === award);
    const roles = roleUpdates(movie, credits, (billing) => ({
      title: movie.name,
      fate: billing.dead ? "died" : "survived",
      assistant: billing.assistant,
      mvp: won(billing, "mvp"),
      starPower: won(billing, "starPower"),
    }));
    const closing = saved
      ? {}
      : { system: { phase: "wrapped", wrapCount: movie.system.wrapCount + 1, credits } };
    return commit(
      [...writes, ...payWrap(world, credits.cast, credits.id, movie.name)],
      new Map([[movie, closing], ...roles]),
    );
  });
}

/** Open until the next movie is made. */
export async function takeBackWrap(movie: Movie): Promise<void> {
  await enqueue(async (world) => {
    const credits = movie.system.wrapped;
    if (!game.user.isGM) return refuse("directorOnly");
    if (!credits) return undefined;
    // Deleting a later movie makes this one current again, but does not reopen its books.
    const isFinal = credits.cast.some((billing) => {
      const star = world.find(billing.uuid);
      return star && isCompacted(billing, star);
    });
    if (isFinal || movie !== currentMovie()) return refuse("archived");
    const paid = credits.cast.filter(({ uuid }) => isLive(actorAt(uuid)?.snapshot.ledger[credits.id]));
    const roles = roleUpdates(movie, credits, () => ({
      fate: "",
      assistant: "",
      mvp: false,
      starPower: false,
    }));
    return commit(
      paid.map(({ uuid }) => undoing(uuid, credits.id)),
      new Map([...roles, [movie, { system: { phase: "shooting" } }]]),
    );
  });
}
