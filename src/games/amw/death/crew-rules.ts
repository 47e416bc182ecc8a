import type { Write } from "../../../engine/ledger/entries.ts";
import { currentAttempt } from "../../../engine/ledger/ids.ts";
import { refuse, type Refusal } from "../../../engine/refusal.ts";
import type { Move } from "../../../engine/schema/move.ts";
import { castOf, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";

export const crewJobOf = ({ moves }: ActorSnapshot): Move | undefined =>
  moves.find(({ category }) => category === "assistant");

export const needsCrewJob = (star: ActorSnapshot): boolean =>
  star.kind === "star" && star.owned && star.state.dead && !crewJobOf(star);

/** First dead, first choice: each job goes to one player. */
export function openCrewJobs(star: ActorSnapshot, world: WorldSnapshot, jobs: readonly Move[]): Move[] {
  const taken = castOf(star.production, world).map((other) => crewJobOf(other)?.slug);
  return needsCrewJob(star) ? jobs.filter(({ slug }) => !taken.includes(slug)) : [];
}

export function takeCrewJob(
  star: ActorSnapshot,
  world: WorldSnapshot,
  jobs: readonly Move[],
  slug: string,
): Write[] | Refusal {
  if (crewJobOf(star)) return [];
  const job = openCrewJobs(star, world, jobs).find((each) => each.slug === slug);
  if (!job) return refuse("notOnOffer");
  const { id } = currentAttempt(star.ledger, `assistant-${star.state.movieIndex}`);
  const entry = { why: "assistant", changes: [{ op: "item" as const, name: job.name }] };
  return [{ uuid: star.uuid, id, entry, grants: [{ type: "move", content: job, lapses: true }] }];
}
