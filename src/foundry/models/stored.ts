import { FORMAT, formatOf, upgrade } from "../../engine/format/version.ts";
import { updateSource, type Data } from "../document-calls.ts";
import { isCopy } from "../documents/creation.ts";
import { refusesFields } from "../refuse-fields.ts";
import { toast } from "../text.ts";
import { isWholeWrite, type WriteOptions } from "../versions.ts";

/** A document's data, or an update to it. */
interface Incoming {
  _id?: string;
  name?: string;
  system?: Data;
  items?: Incoming[];
}

/**
 * The community types want each hook's arguments typed for one kind of document, and this class serves them all.
 * It only passes them on, or reads them as `Incoming`.
 */
type WriteArguments = [data: never, options: never, user: never];
type DeleteArguments = [options: never, user: never];

let isWorldNewer = false;

/** Refuses every write until the page is reloaded. */
export function lockWorld(): void {
  isWorldNewer = true;
}

/** An import on V14 may wrap `items` in a replacement operator. Each item is checked as it is read in any case. */
const systemsOf = ({ system, items }: Incoming): Data[] =>
  [system, ...(Array.isArray(items) ? items : []).map((item) => item.system)].filter(
    (each) => each !== undefined,
  );

/** An import's upgrade is finished as the world's is, for what was there already. */
const importFinisher = async (): Promise<(system: Data) => Data> =>
  (await import("../migrations/finish.ts")).finisher();

/** Keys under `AMW.Format`. */
type FormatRefusal = "locked" | "newer" | "broken" | "unsaved";

function refusalToStore(systems: readonly Data[]): FormatRefusal | undefined {
  if (isWorldNewer) return "locked";
  if (systems.some((system) => formatOf(system) > FORMAT)) return "newer";
  return systems.some((system) => formatOf(system) < FORMAT) ? "broken" : undefined;
}

/** What every model shares: old data is upgraded as it is read, and no write mixes two formats. */
export abstract class StoredModel<
  S extends foundry.data.fields.DataSchema,
  P extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<S, P> {
  /** Foundry also passes partial updates through here. They have no format, and so are left alone. */
  static override migrateData(source: Data): Data {
    if (formatOf(source) >= FORMAT) return source;
    try {
      const upgraded = { ...upgrade(source, formatOf(source)), format: FORMAT, unsaved: formatOf(source) };
      for (const key of Object.keys(source)) delete source[key];
      Object.assign(source, upgraded);
    } catch (error) {
      // It keeps its old format, which stops it from being written over.
      console.error(error);
    }
    return source;
  }

  /** A new document is stored whole, so that an old import is saved in today's format. */
  protected override async _preCreate(...args: WriteArguments): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    // The parent may be any document. Only an actor has items, and those are read only if its source has some.
    const document = this.parent as unknown as Actor.Implementation;
    const source = document._source as unknown as Incoming;
    if (this.refuses(refusalToStore(systemsOf(source)))) return false;
    // An import or a duplicate keeps what it has, as the document that it came from does.
    const isFresh = !isCopy(document) && !source.system?.["unsaved"];
    if (isFresh && refusesFields(document, { ...source.system, name: source.name })) return false;
    if (!systemsOf(source).some((system) => system["unsaved"])) return;
    const finish = await importFinisher();
    const items = source.items?.map(({ _id, system = {} }) => ({ _id, system: finish(system) }));
    updateSource(document, { system: finish(source.system ?? {}), ...(items && { items }) });
  }

  protected override async _preUpdate(...args: WriteArguments): Promise<boolean | void> {
    const [changes, options]: [Incoming, WriteOptions, unknown] = args;
    // The schema is a type parameter here, so the types know none of its fields.
    const [own, incoming] = [this._source as Data, systemsOf(changes)];
    const isWhole = isWholeWrite(options);
    // Part of the new format, merged into what is stored in the old one, would be neither.
    const waiting = own["unsaved"] && !isWhole ? "unsaved" : undefined;
    if (this.refuses(refusalToStore([own, ...incoming]) ?? waiting)) return false;
    const { name, type } = this.parent as { name?: string; type?: string };
    if (!isWhole && refusesFields({ type }, { ...changes.system, name: changes.name }, { ...own, name }))
      return false;
    const imported = incoming.filter((system) => system["unsaved"]);
    if (imported.length > 0) {
      const finish = await importFinisher();
      for (const system of imported) Object.assign(system, finish(system));
    }
    return super._preUpdate(...args);
  }

  /** The sidebar's Delete still works, as the way to be rid of a stray newer document. */
  protected override async _preDelete(...args: DeleteArguments): Promise<boolean | void> {
    if (this.parent.parent && isWorldNewer && this.refuses("locked")) return false;
    return super._preDelete(...args);
  }

  private refuses(reason: FormatRefusal | undefined): boolean {
    // A chat message has no name.
    const { name } = this.parent as { name?: string | null };
    if (reason) toast("warn", `AMW.Format.${reason}`, { name: name ?? "" });
    return reason !== undefined;
  }
}
