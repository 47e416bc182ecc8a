import { AMW_STATS } from "../../../engine/schema/constants.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { saveField } from "../../../ui/sheets/actor-sheet.ts";
import { ItemSheetBody } from "../../../ui/sheets/item-sheets.ts";
import { statName } from "../../../ui/views/effects.ts";
import { choices, dataOf, type Choice, type Control, type Edit } from "../../../ui/windows/controls.ts";
import { saveSeat } from "../casting/choice-commands.ts";
import type { Seat } from "../casting/rules.ts";
import type { Role } from "../documents.ts";
import { movieWithId } from "../movie/current-model.ts";
import { FATES } from "./model.ts";

type RoleView = RoleSheetBody["face"] & {
  readonly system: Role["system"];
  /** The role's own copies of these are for when its Movie is gone. */
  readonly movieTitle: string;
  readonly scriptName: string;
  /** While it is being played, the Movie decides who leads, and the wrap decides the rest. */
  readonly isOver: boolean;
  readonly highlights: readonly Choice[];
  readonly fates: readonly Choice[];
};

/** The fields of a role that its seat has too. */
const SEAT_FIELDS: Readonly<Record<string, keyof Seat>> = {
  name: "character",
  "system.highlight": "highlight",
  "system.relationship": "relationship",
};

export class RoleSheetBody extends ItemSheetBody {
  private get role(): Role {
    return this.document as Role;
  }

  override get edits(): Record<string, Edit<never>> {
    return { ...super.edits, field: (control) => this.save(control) };
  }

  /** The seat follows, or the next Update this role would bring the old value back. */
  private async save(control: Control): Promise<void> {
    await saveField(this.role, control);
    const { actor, system } = this.role;
    const field = SEAT_FIELDS[dataOf(control, "field")];
    if (!field || !system.isCurrent || !actor?.isType("star")) return;
    const movie = actor.system.shooting;
    if (movie && idOf(actor) in movie.system.cast) await saveSeat(movie, actor, { [field]: control.value });
  }

  view(): RoleView {
    const { system } = this.role;
    const stats = AMW_STATS.map((value) => ({ value, label: statName(value) }));
    const fates = FATES.map((value) => ({ value, label: localize(`AMW.Fate.${value}`) }));
    const movie = movieWithId(system.movie);
    return {
      ...this.face,
      system,
      movieTitle: movie?.name ?? system.title,
      scriptName: movie?.system.script.name ?? system.script,
      isOver: !system.isCurrent,
      highlights: choices([{ value: "", label: localize("AMW.Casting.none") }, ...stats], system.highlight),
      fates: choices(fates, system.fate || "unfinished"),
    };
  }
}
