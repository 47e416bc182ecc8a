const ALREADY_MANY =
  /(?:[^su]s|men|people|folk|children|dead|police|security|militia|infantry|cavalry|mafia|mob|yakuza|samurai|ronin|[^a-z])$/i;

const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<!hu|sha|ger|ro)man$/i, "men"],
  [/(?<=l|ar|thie)f$/i, "ves"],
  [/(?<=[^aeiou])y$/i, "ies"],
  [/(?<=s|x|z|ch|sh)$/i, "es"],
];

/** A horde may be called "Hired Gun", "Elves" or "the Guard of the Gate", and a sentence needs it as "nine …". */
export function englishPlural(name: string): string {
  const [, noun = "", rest = ""] = /^(?:the )?(.*?)( (?:of|from|in|with|on) .*| \d+)?$/is.exec(name) ?? [];
  const tail = /^ \d+$/.test(rest) ? "" : rest;
  if (ALREADY_MANY.test(noun)) return noun + tail;
  const [pattern, ending] = ENDINGS.find(([each]) => each.test(noun)) ?? [/$/, "s"];
  return noun.replace(pattern, noun === noun.toUpperCase() ? ending.toUpperCase() : ending) + tail;
}
