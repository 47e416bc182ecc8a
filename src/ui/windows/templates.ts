/// <reference types="vite/types/importMeta.d.ts" />
import { readOnce } from "../../foundry/read-once.ts";
import { templatePath } from "../../foundry/system.ts";

/** The build lists the folder, so a new template needs no entry anywhere. */
const NAMES = Object.keys(import.meta.glob("/templates/**/*.hbs")).map((file) =>
  file.slice("/templates/".length, -".hbs".length),
);

/** The name under which one template draws another: `parts/track` is `{{> amw/parts/track}}`. */
export const partial = (name: string): string => `amw/${name}`;

/**
 * Windows and cards await this before they are drawn. All are loaded together, since Foundry may not give a
 * name to a template that it has already loaded without one.
 */
export const loadTemplates = readOnce<void, unknown>(() =>
  foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(NAMES.map((name) => [partial(name), templatePath(name)])),
  ),
);
