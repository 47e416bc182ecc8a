export const SYSTEM_ID = "amw-first-blood";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

export const defaultImage = (type: string): string => `systems/${SYSTEM_ID}/icons/default-${type}.svg`;

/** `collection` is a pack's id, such as `amw-first-blood.moves`. */
export const isSystemPack = (collection: string): boolean => collection.startsWith(`${SYSTEM_ID}.`);
