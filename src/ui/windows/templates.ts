import PARTIALS from "virtual:partials";
import { readOnce } from "../../foundry/read-once.ts";
import { templatePath } from "../../foundry/system.ts";

const PREFIX = "amw/";

/** The name under which one template draws another: `parts/track` is `{{> amw/parts/track}}`. */
export const partial = (name: string): string => `${PREFIX}${name}`;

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

/** Every template. A window awaits this, since its tabs choose their partials as they are drawn. */
export const loadTemplates = readOnce<void, unknown>(() => Promise.all(Object.keys(PARTIALS).map(loadOne)));

/**
 * Draws what is not a window, such as a card, and loads only the templates that it needs. `chosen` lists any
 * partials that the view names, each as `partial` gives it.
 */
export async function drawTemplate(
  name: string,
  view: object,
  chosen: readonly string[] = [],
): Promise<string> {
  await Promise.all(withPartials([name, ...chosen.map((each) => each.slice(PREFIX.length))]).map(loadOne));
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}
