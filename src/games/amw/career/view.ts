import { groupBy, sortBy } from "es-toolkit";
import { idOf } from "../../../foundry/document-calls.ts";
import { localize, signed } from "../../../foundry/text.ts";
import { statName } from "../../../ui/views/effects.ts";
import { statViews, stepperView, type StatView, type StepperView } from "../../../ui/views/vitals.ts";
import type { Role, Star } from "../documents.ts";
import { movieWithId } from "../movie/current-model.ts";
import { FATES } from "../role/model.ts";
import { ownPlaybookAmong, playbooksFor } from "../star/commands.ts";
import { careerOf, whyWasted } from "./commands.ts";
import { improvementsFor } from "./rules.ts";

interface ImprovementGroup {
  readonly label: string;
  /** Its options are short enough for one row. */
  readonly isBrief: boolean;
  readonly options: readonly {
    readonly id: string;
    readonly name: string;
    readonly text?: string;
    readonly waste?: string;
  }[];
}

interface RoleRow {
  readonly id: string;
  readonly name: string;
  readonly img: string | null;
  readonly title: string;
  readonly script: string;
  readonly honors: readonly string[];
  /** It is being played, so it cannot be removed. */
  readonly isCurrent: boolean;
  /** It is being played in a movie that is finished or gone, so no wrap will end it. */
  readonly isStranded: boolean;
}

export interface CareerView {
  readonly improvements: StepperView & { readonly caption: string };
  readonly kinds: readonly ImprovementGroup[];
  /** Why no playbook moves are on offer, if the star's playbook cannot be found. */
  readonly notice: string;
  readonly baseStats: readonly StatView[];
  readonly roles: readonly RoleRow[];
}

async function improvementsView(star: Star): Promise<Pick<CareerView, "kinds" | "notice">> {
  if (!star.isOwner || star.system.improvements < 1) return { kinds: [], notice: "" };
  const playbooks = await playbooksFor(star);
  const byKind = groupBy(improvementsFor(careerOf(star), playbooks), ({ kind }) => kind);
  // A Script move is on offer only until the next casting, so it must not sit below a long list.
  const kinds = sortBy(Object.entries(byKind), [([kind]) => Number(kind !== "script")]).map(
    ([kind, improvements]) => ({
      isBrief: kind === "stat",
      label: localize(`AMW.Career.kind.${kind}`),
      options: improvements.map((each) =>
        each.kind === "stat"
          ? {
              id: each.id,
              name: localize("AMW.Effect.stat", { amount: signed(1), stat: statName(each.stat) }),
            }
          : { id: each.id, name: each.move.name, text: each.move.text, waste: whyWasted(star, each) },
      ),
    }),
  );
  const { slug, name } = star.system.playbook;
  const isMissing = slug && !ownPlaybookAmong(playbooks, star);
  return { kinds, notice: isMissing ? localize("AMW.Career.playbookMissing", { name }) : "" };
}

function outcomeOf({ fate, assistant, starPower, mvp }: Role["system"]): string[] {
  return [
    localize(`AMW.Fate.${FATES.find((each) => each === fate) ?? "unfinished"}`),
    ...(assistant ? [assistant] : []),
    ...(starPower ? [localize("AMW.Award.starPower")] : []),
    ...(mvp ? [localize("AMW.Award.mvp")] : []),
  ];
}

function roleRow(star: Star, role: Role): RoleRow {
  const { system } = role;
  const { isCurrent } = system;
  const isStranded = isCurrent && !star.system.shooting;
  const progress = localize(isStranded ? "AMW.Fate.unfinished" : "AMW.Fate.shooting");
  const movie = movieWithId(system.movie);
  const credit = movie?.system.wrapped?.cast.find(({ uuid }) => uuid === star.uuid);
  return {
    id: idOf(role),
    // A character with no name goes by the star's, and a finished movie keeps the one that it billed.
    name: system.character || (credit?.character ?? role.name),
    img: role.img,
    title: movie?.name ?? system.title,
    script: movie?.system.script.name ?? system.script,
    honors: [
      ...(system.lead ? [localize("AMW.Status.lead")] : []),
      ...(isCurrent ? [progress] : outcomeOf(system)),
    ],
    isCurrent,
    isStranded,
  };
}

export async function careerView(star: Star): Promise<CareerView> {
  return {
    ...(await improvementsView(star)),
    improvements: { ...stepperView(star.snapshot, "improvements"), caption: localize("AMW.Career.unspent") },
    baseStats: statViews(star.snapshot),
    roles: star.system.roles.toReversed().map((role) => roleRow(star, role)),
  };
}
