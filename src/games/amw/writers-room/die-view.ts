import { TABLE_IDS, type Script, type TableId } from "../../../engine/schema/content.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { stockStageNames } from "../../../foundry/stock-words.ts";
import { confirm, localize, toast } from "../../../foundry/text.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { dataOf, type Action } from "../../../ui/windows/controls.ts";
import type { Movie } from "../documents.ts";
import { namesFor } from "../faces/name-rules.ts";
import { scriptOf, villainOf } from "../movie/links-model.ts";
import { rollFor } from "./commands.ts";
import { drawFrom, saveDraws } from "./drawn-commands.ts";
import { ALL_SCENE_KINDS, placesFor, SCENE_KINDS } from "./rules.ts";

/** What the partial `amw/writers-room/die` draws. */
export interface DieView {
  readonly movie: string;
  readonly table: string;
  readonly label: string;
  /** The kinds of scene that a location can be asked for, if the Script has more than one. */
  readonly kinds: readonly { readonly value: string; readonly label: string }[];
}

export type DiceView = Partial<Record<TableId, DieView>>;

/** The die for `locations` rolls from every table of places. */
const entriesOf = (script: Script, table: TableId): readonly string[] =>
  table === "locations" ? placesFor(script, ALL_SCENE_KINDS) : script[table];

function kindsIn(script: Script): DieView["kinds"] {
  const kinds = ALL_SCENE_KINDS.filter((kind) => script[SCENE_KINDS[kind]].length > 0);
  return kinds.length > 1
    ? ["any", ...kinds].map((value) => ({ value, label: localize(`AMW.Writers.Kind.${value}`) }))
    : [];
}

/** A die for each table that the movie's Script has. */
export async function diceFor(movie: Movie): Promise<DiceView> {
  const script = await scriptOf(movie);
  if (!script) return {};
  const otherPlaces: TableId[] = ALL_SCENE_KINDS.map((kind) => SCENE_KINDS[kind]).filter(
    (id) => id !== "locations",
  );
  return Object.fromEntries(
    TABLE_IDS.filter((table) => !otherPlaces.includes(table) && entriesOf(script, table).length > 0).map(
      (table) => [
        table,
        {
          movie: movie.uuid,
          table,
          label: localize(`AMW.Writers.Roll.${table}`),
          kinds: table === "locations" ? kindsIn(script) : [],
        },
      ],
    ),
  );
}

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Every line that a die has given on this page. */
const rolled = new Set<string>();

/**
 * Puts a rolled line in the field that shares the die's parent, as if it had been typed there. It asks before
 * replacing words that are someone's own: any that no die gave, and that are not in `replaceable`.
 */
export async function fillField(
  die: HTMLElement,
  roll: (taken: string[]) => Promise<string> | string,
  replaceable: readonly string[],
): Promise<void> {
  const field = die.parentElement?.querySelector<Field>("input[type=text], textarea");
  if (!field) return;
  const { value } = field;
  const isTyped = value.trim() !== "" && !rolled.has(value) && !replaceable.includes(value);
  if (
    isTyped &&
    !(await confirm("AMW.Writers.replaceTitle", localize("AMW.Writers.replace", { text: value })))
  )
    return;
  const neighbours = die.closest(".amw")?.querySelectorAll<Field>("input[type=text], textarea") ?? [];
  const line = await roll([...neighbours].map((each) => each.value));
  if (!line) return toast("warn", "AMW.Writers.noTable");
  rolled.add(line);
  field.value = line;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** The picture of the star in whose row or sheet a die is. */
const starsFace = (die: HTMLElement): string => actorAt(dataOf(die, "actor"))?.img ?? "";

function faceFor(die: HTMLElement, movie: Movie, table: TableId): string {
  const villain = table === "villainNames" && villainOf(movie);
  if (villain) return publicFace(villain).img;
  return table === "heroNames" ? starsFace(die) : "";
}

export const DIE_ACTIONS: Record<string, Action> = {
  async rollTable(_, target) {
    const movie = actorAt(dataOf(target, "movie"));
    const table = TABLE_IDS.find((id) => id === dataOf(target, "table"));
    if (!movie?.isType("movie") || !table) return;
    const script = await scriptOf(movie);
    // A kind of villain, such as "Drug Kingpin", is nobody's own words either.
    const entries = script ? [...entriesOf(script, table), ...script.villains.map(({ name }) => name)] : [];
    const asked = target.parentElement?.querySelector<HTMLSelectElement>("[data-one-off=sceneKind]")?.value;
    const kinds = ALL_SCENE_KINDS.filter((kind) => kind === asked);
    const face = faceFor(target, movie, table);
    await fillField(target, (taken) => rollFor(movie, table, { taken, face, kinds }), entries);
    await saveDraws(movie);
  },
  async rollStageName(_, target) {
    const names = await stockStageNames();
    const isInUse = (name: string): boolean => actorsOfType("star").some((star) => star.name === name);
    await fillField(target, () => drawFrom(namesFor(starsFace(target), names, []), isInUse), names);
  },
};
