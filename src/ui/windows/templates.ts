import { memoize } from "es-toolkit";
import { templatePath } from "../../foundry/system.ts";

/** Loads a template as the partial `amw/<name>`, once, and gives that name. */
export const partial: (name: string) => Promise<string> = memoize(async (name: string) => {
  // Foundry may skip the naming of a template that it has already loaded, as it has a card's.
  const template = await foundry.applications.handlebars.getTemplate(templatePath(name));
  Handlebars.registerPartial(`amw/${name}`, template);
  return `amw/${name}`;
});

const inFolder = (folder: string, names: string): string[] =>
  names.split(" ").map((name) => `${folder}/${name}`);

const SHARED = [
  ...inFolder("parts", "move-text offer options qualities"),
  "amw/death/crew-jobs",
  "amw/shoot/director-moves",
];
const FOR_CARDS = [...SHARED, ...inFolder("cards", "answer step strike")];
const FOR_WINDOWS = [
  ...SHARED,
  ...inFolder("parts", "add-bonus badges base-stats history latecomers member move-row name"),
  ...inFolder("parts", "notes pending portrait stats stepper tabs track waiting roll-option"),
  "amw/wrap/ballot",
  "real-thing/character/figures",
];

export const loadCardParts = (): Promise<unknown> => Promise.all(FOR_CARDS.map((name) => partial(name)));

export const loadWindowParts = (): Promise<unknown> => Promise.all(FOR_WINDOWS.map((name) => partial(name)));
