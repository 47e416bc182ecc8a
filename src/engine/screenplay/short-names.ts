// A story gives a name in full once, and a short form of it from then on.

/** "Doc Pruitt, the coroner" would need a second comma in the middle of a sentence. */
export const withoutAside = (name: string): string => name.split(/,\s/)[0] || name;

/** "Korga the Unwashed" is "Korga", and 'Sal "Sunday" Moretto' is "Moretto". Any other name stays whole. */
export function withoutEpithet(name: string): string {
  const plain = withoutAside(name);
  const beforeEpithet = /^(\p{Lu}.*?) \p{Ll}/u.exec(plain.replace(/["“].*["”]/, ""))?.[1];
  return /\S ["“].+["”] (\p{Lu}.+)$/u.exec(plain)?.[1] ?? beforeEpithet ?? plain;
}

/** A hero goes by their last name, unless that is something like "Jr." or "III". */
function lastName(name: string): string {
  const short = withoutEpithet(name);
  if (short !== withoutAside(name)) return short;
  return /(?:^| )((?:(?:Van|Von|De|La|Le|St\.) )?\p{Lu}\S*\p{Ll}[^\s.]*)$/u.exec(short)?.[1] ?? short;
}

/** Two heroes who would share a short name both keep their whole one. */
export function shortAmong(name: string, everyone: readonly string[]): string {
  const short = lastName(name);
  return everyone.some((other) => other !== name && lastName(other) === short) ? withoutAside(name) : short;
}
