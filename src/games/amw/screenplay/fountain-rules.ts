// Writes a screenplay as Fountain (fountain.io/syntax). Fountain tells its elements apart by their first and last
// characters, so each one is forced, and whatever in a user's text could be read as markup is defused:
//
//   .INT. MORGUE #3#      a heading        !Vic kicks the door in.      action
//   @Vic                  a speaker        2 \* 2 is four, pal.         what they say

export interface ScreenplayLine {
  /** Who says it. Action has nobody. */
  readonly speaker: string;
  readonly text: string;
}

export interface ScreenplayScene {
  readonly number: number;
  readonly heading: string;
  readonly lines: readonly ScreenplayLine[];
}

/** All in plain text, and all of it known to the whole table. */
export interface Screenplay {
  readonly title: string;
  readonly tagline: string;
  /** The words above the Director's name. */
  readonly credit: string;
  readonly director: string;
  readonly castHeading: string;
  readonly cast: readonly { readonly name: string; readonly about: string }[];
  readonly scenes: readonly ScreenplayScene[];
  /** "The End", or that there is more to come. */
  readonly ending: string;
}

/** A word joiner, which has no width. It breaks up the markup for which Fountain has no escape. */
const JOINER = "\u2060";

/**
 * One line, with no emphasis and nothing commented out. Two brackets open a note, and in fountain-js so does one
 * bracket before an escape.
 */
const plain = (text: string): string =>
  text
    .replaceAll(/\s+/g, " ")
    .trim()
    .replaceAll(/[\\*_]/g, String.raw`\$&`)
    .replaceAll(/\[(?=[[\\])/g, `[${JOINER}`);

/** Our own number always ends it, or a heading that ends in "#7#" would give its own. */
const headingOf = ({ heading, number }: ScreenplayScene): string =>
  `.${plain(heading).replace(/^(?=\.|$)/, JOINER)} #${number}#`;

/** Some parsers take even forced action for a transition, if it ends as one does. */
const actionOf = (text: string): string => `!${plain(text).replace(/(?<=TO:)$/, JOINER)}`;

/** In a name, parentheses hold a direction and a caret makes two speak at once. Neither can be escaped. */
const cueOf = (name: string): string =>
  plain(name.replaceAll("(", "[").replaceAll(")", "]").replaceAll("^", "ˆ"));

function blockOf({ speaker, text }: ScreenplayLine): string[] {
  if (plain(text) === "") return [];
  if (plain(speaker) === "") return [actionOf(text)];
  return [`@${cueOf(speaker)}\n${plain(text).replace(/^(?=[(~=#>!@])/, JOINER)}`];
}

const centered = (text: string): string => `>${plain(text)}<`;

export function toFountain(screenplay: Screenplay): string {
  const { title, tagline, credit, director, castHeading, cast, scenes, ending } = screenplay;
  const keys = { Title: title, Credit: plain(director) && credit, Author: director, Notes: tagline };
  // A key with no value would turn the rest of the title page into action.
  const titlePage = Object.entries(keys).flatMap(([key, text]) =>
    plain(text) ? `${key}: ${plain(text)}` : [],
  );
  const castPage = [
    centered(castHeading),
    ...cast.flatMap(({ name, about }) => blockOf({ speaker: "", text: about ? `${name} — ${about}` : name })),
    "===",
  ];
  const blocks = [
    titlePage.join("\n"),
    ...(cast.length > 0 ? castPage : []),
    ...scenes.flatMap((scene) => [headingOf(scene), ...scene.lines.flatMap(blockOf)]),
    centered(ending),
  ];
  return `${blocks.join("\n\n")}\n`;
}
