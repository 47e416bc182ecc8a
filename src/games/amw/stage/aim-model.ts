// A user's aim is a flag on their User, so it outlasts a reload and is the same in two tabs.

import { isStanding } from "../../../engine/set/tally.ts";
import type { FindActor } from "../../../engine/snapshots.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { findActor } from "../../../foundry/world.ts";
import type { Movie } from "../documents.ts";
import { presentIn } from "../set/model.ts";
import { isHostile } from "../set/rules.ts";
import { aimedFoe } from "./aim-rules.ts";

export const standingFoes = (movie: Movie, find: FindActor = findActor): string[] =>
  presentIn(movie, find)
    .filter(({ member, actor }) => isHostile(member) && isStanding(actor))
    .map(({ actor }) => actor.uuid);

/** The uuid of the foe on this movie's set whom this user's attacks go to, or "". */
export const aimIn = (movie: Movie, find: FindActor = findActor): string =>
  aimedFoe(game.user.getFlag(SYSTEM_ID, "aim"), standingFoes(movie, find), find);
