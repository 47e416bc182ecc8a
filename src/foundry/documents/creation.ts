// What is known of a document as it is created: whether it is a copy, and which of its values its creator chose.
// Some versions of Foundry hand `_preCreate` just what the creator gave, and others fill in every default first.

type Created = Actor.Implementation | Item.Implementation;

const MARKS = ["duplicateSource", "compendiumSource", "exportSource", "createdTime"];

/** Whether this data is of a duplicate or an import, which gets none of a new document's defaults. */
export function isCopied(data: object): boolean {
  const { getProperty } = foundry.utils;
  return (
    MARKS.some((mark) => getProperty(data, `_stats.${mark}`)) ||
    Object.keys(getProperty(data, "system.log") ?? {}).length > 0
  );
}

export const isCopy = ({ _source }: Created): boolean => isCopied(_source);

/** Whether the creator set this value. In data that was filled in, that is a value that is not the default. */
export function wasChosen(document: Created, data: object, path: string): boolean {
  const { expandObject, getProperty, hasProperty } = foundry.utils;
  const given = expandObject(data);
  if (!hasProperty(given, "system.format")) return hasProperty(given, path);
  const Class = document.constructor as new (data: object) => Created;
  const blank = new Class({ name: document.name, type: document.type });
  // Filling in does not reach inside a plain object that the creator gave, such as `ownership`.
  return hasProperty(given, path) && getProperty(given, path) !== getProperty(blank._source, path);
}
