import { isRefusal } from "../../../engine/refusal.ts";
import type { Move } from "../../../engine/schema/move.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { acting } from "../../../foundry/commands/play.ts";
import { post, PUBLIC, type Posted } from "../../../foundry/commands/post.ts";
import { transact } from "../../../foundry/commit.ts";
import { systemMoves } from "../../../foundry/system-packs.ts";
import { needsCrewJob, openCrewJobs, takeCrewJob } from "./crew-rules.ts";
import { deathCard } from "./rules.ts";

export function callDeath(actor: Actor.Implementation): Promise<Posted> {
  return acting(actor, (context) => {
    const card = deathCard({ ...context, foes: [] });
    return isRefusal(card) ? card : post(card, PUBLIC);
  });
}

export const loadOpenCrewJobs = async (star: ActorSnapshot, world: WorldSnapshot): Promise<Move[]> =>
  needsCrewJob(star) ? openCrewJobs(star, world, await systemMoves("assistant-directors")) : [];

export async function chooseCrewJob(star: Actor.Implementation, slug: string): Promise<void> {
  const jobs = await systemMoves("assistant-directors");
  await transact((world) => takeCrewJob(star.snapshot, world, jobs, slug));
}
