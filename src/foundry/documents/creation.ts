// Some builds hand `_preCreate` its creator's data and others fill in every default first.

import type { Data } from "../document-calls.ts";

type Created = Actor.Implementation | Item.Implementation;

const MARKS = ["duplicateSource", "compendiumSource", "exportSource", "createdTime"];

/** A duplicate or an import, which keeps what it has. */
export function isCopy(document: Created): boolean {
  const { _stats: stats, system } = document._source as { _stats: Data; system: { log?: Data } };
  return (
    MARKS.some((mark) => foundry.utils.getProperty(stats, mark)) || Object.keys(system.log ?? {}).length > 0
  );
}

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
