import { range } from "es-toolkit";
import { CAMARADERIE } from "../../../engine/ledger/counters.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize, rating } from "../../../foundry/text.ts";
import { frontView, type FrontView } from "../box/front-view.ts";
import { billedVillain } from "../box/model.ts";
import type { Movie } from "../documents.ts";

/** The side of the Movie's sheet that every tab shares. */
export interface CoverView {
  readonly front: FrontView;
  readonly stage: string;
  /** `uuid` is blank unless this user can open his sheet. */
  readonly villain: { readonly name: string; readonly uuid: string } | undefined;
  readonly camaraderie: string;
  readonly gauge: readonly { readonly label: string; readonly lit: boolean; readonly here: boolean }[];
}

export function coverView(movie: Movie): CoverView {
  const { phase, isFinished, camaraderie, act } = movie.system;
  const actor = actorAt(movie.system.villain.uuid);
  const villain = billedVillain(movie);
  const stage = isFinished
    ? "AMW.Movie.wrapped"
    : phase === "shooting"
      ? `AMW.Act.${act}`
      : "AMW.Movie.casting";
  return {
    front: frontView(movie, "sheet"),
    stage: localize(stage),
    villain: villain ? { name: villain.name, uuid: actor?.visible ? actor.uuid : "" } : undefined,
    camaraderie: rating(camaraderie.value),
    gauge: range(CAMARADERIE.min, CAMARADERIE.max + 1).map((score) => ({
      label: rating(score),
      lit: score <= camaraderie.value,
      here: score === camaraderie.value,
    })),
  };
}
