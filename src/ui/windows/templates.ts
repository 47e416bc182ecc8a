import PARTIALS from "virtual:partials";
import { readOnce } from "../../foundry/read-once.ts";
import { templatePath } from "../../foundry/system.ts";
import type * as LaterStyles from "./later-styles.ts";

/** What a template is given. Each names its own type. All are plain data, since a redraw compares them as JSON. */
export type View = object;

/** The name under which one template draws another: `parts/track` is `{{> amw/parts/track}}`. */
export const partial = (name: string): string => `amw/${name}`;

/** Each is loaded with its name, since Foundry may not give one to a template that it has already loaded. */
const loadOne = readOnce<string, unknown>((name) =>
  foundry.applications.handlebars.loadTemplates({ [partial(name)]: templatePath(name) }),
);

function withPartials(names: readonly string[]): string[] {
  // A set's loop also visits what is added during it, and a partial that draws itself is added only once.
  const found = new Set(names);
  for (const name of found) for (const drawn of PARTIALS[name] ?? []) found.add(drawn);
  return [...found];
}

/** A view chooses a partial, such as that of its open tab, by holding the name that `partial` gives. */
function chosenBy(view: View): string[] {
  const texts = JSON.stringify(view).matchAll(/"amw\/([\w/-]+)"/g);
  return [...texts].map(([, name = ""]) => name).filter((name) => Object.hasOwn(PARTIALS, name));
}

const loadStyler = readOnce<void, typeof LaterStyles>(() => import("./later-styles.ts"));

/** The styles of all but the strip's bar and the stage. */
export const loadLaterStyles = async (page = document): Promise<void> =>
  (await loadStyler()).addLaterStyles(page);

/** Loads the templates at these paths, with their styles and every partial that they need in order to draw this view. */
export async function loadTemplates(paths: readonly string[], view: View): Promise<void> {
  const names = Object.keys(PARTIALS).filter((name) => paths.includes(templatePath(name)));
  await Promise.all([loadLaterStyles(), ...withPartials([...names, ...chosenBy(view)]).map(loadOne)]);
}

/** Draws what is not a window, such as a card. */
export async function drawTemplate(name: string, view: View): Promise<string> {
  await loadTemplates([templatePath(name)], view);
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}

/** For the strip and the stage, which need no more styles than load at start until their view chooses a tray or a menu. */
export async function drawAtStart(name: string, view: View): Promise<string> {
  if (chosenBy(view).length > 0) return drawTemplate(name, view);
  await Promise.all(withPartials([name]).map(loadOne));
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}
