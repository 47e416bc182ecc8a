import { range, sortBy } from "es-toolkit";
import { CAMARADERIE } from "../../../engine/ledger/counters.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize, rating } from "../../../foundry/text.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { leadOf } from "../casting/choice-commands.ts";
import type { Movie } from "../documents.ts";

/** The letters that fit on three lines at the top of the poster, at full size. */
const ROOM_FOR_NAMES = 70;

/** The side of the Movie's sheet that every tab shares. */
export interface CoverView {
  readonly poster: {
    readonly art: string | null;
    /** The stars' names, the Lead's first. */
    readonly billing: readonly string[];
    readonly isCrowded: boolean;
    readonly tagline: string;
    readonly script: string;
    readonly genre: string;
    readonly stage: string;
    readonly size: "tiny" | "small" | "big";
  };
  /** `uuid` is blank unless this user can open his sheet. */
  readonly villain: { readonly name: string; readonly uuid: string } | undefined;
  readonly camaraderie: string;
  readonly gauge: readonly { readonly label: string; readonly lit: boolean; readonly here: boolean }[];
}

/** A finished movie keeps the names that it had, whatever becomes of its stars. */
function namesOnPoster(movie: Movie): string[] {
  const lead = `Actor.${leadOf(movie)}`;
  const cast: readonly { uuid: string; name: string }[] = movie.system.wrapped?.cast ?? movie.system.stars;
  return sortBy(cast, [({ uuid }) => Number(uuid !== lead)]).map(({ name }) => name);
}

export function coverView(movie: Movie): CoverView {
  const { phase, isFinished, script, camaraderie, act } = movie.system;
  const actor = actorAt(movie.system.villain.uuid);
  const villain = isFinished ? movie.system.villain : actor && publicFace(actor);
  const billing = namesOnPoster(movie);
  const stage = isFinished
    ? "AMW.Movie.wrapped"
    : phase === "shooting"
      ? `AMW.Act.${act}`
      : "AMW.Movie.casting";
  return {
    poster: {
      art: villain?.img || script.img || movie.img,
      billing,
      isCrowded: billing.join(" ").length > ROOM_FOR_NAMES,
      tagline: movie.system.tagline,
      script: script.name,
      genre: script.img,
      stage: localize(stage),
      size: movie.name.length > 60 ? "tiny" : movie.name.length > 24 ? "small" : "big",
    },
    villain: villain?.name ? { name: villain.name, uuid: actor?.visible ? actor.uuid : "" } : undefined,
    camaraderie: rating(camaraderie.value),
    gauge: range(CAMARADERIE.min, CAMARADERIE.max + 1).map((score) => ({
      label: rating(score),
      lit: score <= camaraderie.value,
      here: score === camaraderie.value,
    })),
  };
}
