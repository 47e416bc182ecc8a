import type { Script } from "../../../engine/schema/content.ts";
import { localize } from "../../../foundry/text.ts";
import { villainCards, type VillainCards } from "../casting/card-view.ts";
import type { Movie } from "../documents.ts";
import { scriptOf } from "../movie/links-model.ts";
import { readPart } from "./pitch-commands.ts";
import { PARTS, tableOf, type Part, type PartId } from "./pitch-rules.ts";

export { keepPart, pitchMovie, rerollPart, typePart, usePitch } from "./pitch-commands.ts";

interface PartView extends Part {
  readonly id: PartId;
  readonly label: string;
  readonly keepLabel: string;
  /** Its cards, if it is chosen and not typed. */
  readonly villains: VillainCards | undefined;
  readonly isLong: boolean;
  readonly die: { readonly label: string; readonly whyNot: string } | undefined;
}

export interface PitchView {
  readonly isCasting: boolean;
  readonly guidance: string;
  readonly sections: readonly {
    readonly heading: string;
    readonly hint: string;
    readonly parts: readonly PartView[];
  }[];
}

const SECTIONS = {
  poster: ["title", "tagline"],
  villain: ["villain", "name", "scheme"],
  scenes: ["opening", "first", "second", "third"],
} as const;

function partView(movie: Movie, script: Script | undefined, id: PartId): PartView {
  const part = readPart(movie, script, id);
  const label = localize(`AMW.Writers.Part.${id}`);
  const hasTable = script !== undefined && tableOf(id, script).length > 0;
  const whyNot = part.isKept ? localize("AMW.Writers.isKept") : "";
  return {
    ...part,
    id,
    label,
    keepLabel: localize("AMW.Writers.keepNamed", { part: label }),
    villains: id === "villain" ? villainCards(movie, script) : undefined,
    isLong: id === "scheme" || id === "opening",
    die: hasTable ? { label: localize("AMW.Writers.reroll", { part: label }), whyNot } : undefined,
  };
}

function guidanceFor(movie: Movie, script: Script | undefined): string {
  if (movie.system.phase !== "casting") return localize("AMW.Writers.unused");
  const lacksTables = script && PARTS.some((id) => tableOf(id, script).length === 0);
  return lacksTables ? localize("AMW.Writers.fewTables", { name: script.name }) : "";
}

export async function pitchView(movie: Movie): Promise<PitchView> {
  const script = await scriptOf(movie);
  return {
    isCasting: movie.system.phase === "casting",
    guidance: guidanceFor(movie, script),
    sections: Object.entries(SECTIONS).map(([id, parts]) => ({
      heading: localize(`AMW.Writers.Section.${id}.heading`),
      hint: localize(`AMW.Writers.Section.${id}.hint`),
      parts: parts.map((part) => partView(movie, script, part)),
    })),
  };
}
