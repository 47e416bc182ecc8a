import type { Counter } from "../../../engine/schema/constants.ts";
import { villainSchema, type Villain } from "../../../engine/schema/content.ts";
import { assignSlugsOnCreate, assignSlugsOnUpdate } from "../../../foundry/content-slugs.ts";
import type { Data } from "../../../foundry/document-calls.ts";
import { fieldsOf, text, track } from "../../../foundry/models/fields.ts";
import { LedgerModel, ledgerSchema, type Profile } from "../../../foundry/models/ledger.ts";
import { contentOf } from "../../../foundry/models/parse-content.ts";
import { notesField } from "../../../foundry/notes.ts";
import { faceData } from "../faces/model.ts";
import { MAX_HARM, MOOK_HARM } from "../harm/rules.ts";
import { movieOfVillain } from "../movie/current-model.ts";

const foeSchema = (harm: number) => ({
  ...fieldsOf(villainSchema),
  ...ledgerSchema(),
  harm: track(harm),
  /** The lasting id of the last Movie whose Villain it was, so that choosing it again finds it. */
  movie: text(),
  /** What he is up to, in words that follow his name. It is drawn only for a Director. */
  scheme: text(),
  notes: notesField(),
});

type Schema = ReturnType<typeof foeSchema>;

export class VillainModel extends LedgerModel<Schema> {
  declare private parsed: Villain | undefined;

  static override defineSchema(): Schema {
    return foeSchema(MAX_HARM);
  }

  get counters(): readonly Counter[] {
    return ["harm"];
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.parsed = undefined;
  }

  get content(): Villain {
    return (this.parsed ??= contentOf("villain", this.parent, this._source));
  }

  override creationData(isCopy: boolean): Data {
    return isCopy ? {} : faceData(this.parent, this.parent.type === "extra" ? "extra" : "villain");
  }

  override get clearedInCopy(): Data {
    return { movie: "" };
  }

  protected override async _preCreate(...args: [never, never, never]): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    await assignSlugsOnCreate(this.parent, args[1]);
  }

  protected override async _preUpdate(...args: [never, never, never]): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    await assignSlugsOnUpdate(this.parent, args[0], args[1]);
  }

  override get production(): string {
    return movieOfVillain(this.parent)?.uuid ?? super.production;
  }

  get profile(): Profile {
    const { armor, attack } = this.content;
    return { armor, attack, tracks: { harm: this.harm.max } };
  }
}

/** A mook, or anyone else without plot immunity. */
export class ExtraModel extends VillainModel {
  static override defineSchema(): Schema {
    return foeSchema(MOOK_HARM);
  }

  /** Each token of a mook is a person of its own. */
  override get creationDefaults(): Data {
    return { "prototypeToken.actorLink": false };
  }
}
