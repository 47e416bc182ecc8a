// A Script's follow-up questions are stored beside its relationships, place for place. Relationships are typed as one
// text, so each edit of it puts the questions where their relationships now are.
//
// For example, "Twins" and "Exes" have the questions "Who is older?" and "Who left?". Delete the line "Twins", and
// "Who left?" moves up with "Exes". Paste "Twins" back at the end, and "Who is older?" is there again.

import { difference, dropRightWhile, zip } from "es-toolkit";

export interface Bonds {
  readonly relationships: readonly string[];
  readonly bondQuestions: readonly string[];
}

/** The question that each relationship last had, by its words. */
export type AskedOf = ReadonlyMap<string, string>;

const withoutTrailingBlanks = (questions: readonly string[]): string[] =>
  dropRightWhile(questions, (question) => question === "");

export const askedOf = ({ relationships, bondQuestions }: Bonds, earlier: AskedOf): AskedOf =>
  new Map([...earlier, ...relationships.map((bond, place) => [bond, bondQuestions[place] ?? ""] as const)]);

/** The questions for a new list of relationships. A line that was reworded keeps the question that it had. */
export function questionsFor(relationships: readonly string[], old: Bonds, asked: AskedOf): string[] {
  const rewordings = new Map(
    zip(difference(relationships, old.relationships), difference(old.relationships, relationships)),
  );
  const questions = relationships.map(
    (bond) => asked.get(rewordings.get(bond) ?? bond) || asked.get(bond) || "",
  );
  // A file may have more questions than relationships, and they are not ours to drop.
  return withoutTrailingBlanks([...questions, ...old.bondQuestions.slice(old.relationships.length)]);
}

export function withQuestion({ bondQuestions }: Bonds, place: number, question: string): string[] {
  const length = Math.max(bondQuestions.length, place + 1);
  return withoutTrailingBlanks(
    Array.from({ length }, (_, at) => (at === place ? question : (bondQuestions[at] ?? ""))),
  );
}
