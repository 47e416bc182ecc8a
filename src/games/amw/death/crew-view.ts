import { refusalFor } from "../../../engine/rolls/availability.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import {
  castmatesOf,
  screenName,
  type ActorSnapshot,
  type WorldSnapshot,
} from "../../../engine/snapshots.ts";
import { choices, type Choice } from "../../../ui/windows/controls.ts";
import { crewJobOf } from "./crew-rules.ts";

export interface CrewJobView {
  readonly slug: string;
  readonly name: string;
  readonly text: string;
  /** It has been used in this scene. */
  readonly isSpent: boolean;
  /** The living, to whom it can be pitched. */
  readonly heroes: readonly Choice[];
  readonly maxLength: number;
}

export function crewJobView(star: ActorSnapshot, world: WorldSnapshot): CrewJobView | undefined {
  const job = crewJobOf(star);
  if (!job) return undefined;
  const living = castmatesOf(star, world).filter(({ state }) => !state.dead);
  return {
    slug: job.slug,
    name: job.name,
    text: job.text,
    isSpent: refusalFor(star, world, job) !== null,
    heroes: choices(
      living.map((hero) => ({ value: hero.uuid, label: screenName(hero) })),
      living.find(({ castAsLead }) => castAsLead)?.uuid ?? "",
    ),
    maxLength: LIMITS.line,
  };
}
