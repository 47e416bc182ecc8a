import { isRefusal } from "../../../engine/refusal.ts";
import type { Move } from "../../../engine/schema/move.ts";
import { screenName, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { changeByHand } from "../../../foundry/commands/by-hand.ts";
import { acting } from "../../../foundry/commands/play.ts";
import { post, PUBLIC, type Posted } from "../../../foundry/commands/post.ts";
import { transact } from "../../../foundry/commit.ts";
import { systemMoves } from "../../../foundry/system-packs.ts";
import { confirm, localize } from "../../../foundry/text.ts";
import { needsCrewJob, openCrewJobs, takeCrewJob } from "./crew-rules.ts";
import { deathCard } from "./rules.ts";

/** A star's death that no harm has opened may be a slip of the mouse, so it asks first. */
export async function callDeath(actor: Actor.Implementation): Promise<Posted> {
  const { snapshot } = actor;
  const isSudden = actor.isType("star") && !snapshot.state.deathOpen && !snapshot.state.dead;
  const question = localize("AMW.Star.dieQuestion", { name: screenName(snapshot) });
  if (isSudden && !(await confirm("AMW.Star.die", question))) return null;
  return acting(actor, (context) => {
    const card = deathCard({ ...context, foes: [] });
    return isRefusal(card) ? card : post(card, PUBLIC);
  });
}

/** Takes a death off the record, however long ago it was. The XP and Camaraderie that came with it stay. */
export const bringBack = (actor: Actor.Implementation): Promise<void> =>
  changeByHand(actor, ({ state }) => (state.dead ? [{ op: "revive" }] : []));

export const loadOpenCrewJobs = async (star: ActorSnapshot, world: WorldSnapshot): Promise<Move[]> =>
  needsCrewJob(star) ? openCrewJobs(star, world, await systemMoves("assistant-directors")) : [];

export async function chooseCrewJob(star: Actor.Implementation, slug: string): Promise<void> {
  const jobs = await systemMoves("assistant-directors");
  await transact((world) => takeCrewJob(star.snapshot, world, jobs, slug));
}
