import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { foesWithEntries } from "../../../foundry/screenplay/foes.ts";
import type { Movie } from "../documents.ts";
import { publicNamesIn } from "../movie/names-model.ts";
import type { SupportingCredit } from "./credits-rules.ts";
import { supportingCast } from "./supporting-rules.ts";

/** A finished movie has them stored, unless it was wrapped before the credits listed them. */
export const supportingCastOf = (movie: Movie, world: WorldSnapshot): readonly SupportingCredit[] =>
  movie.system.wrapped?.supporting ??
  supportingCast(movie.snapshot, world, foesWithEntries(), Object.values(publicNamesIn(movie)));
