// Whom a character's moves are against when no token is targeted. What is stored is an NPC's uuid, `NOBODY`, or ""
// while their player has not chosen. A character with no choice faces the only NPC in the scene, if there is just one.

export const NOBODY = "nobody";

/** No choice, except that the character does not take up with this NPC again when he returns. */
const anyoneBut = (uuid: string): string => `not ${uuid}`;

/** The uuid of the NPC who is faced, or "". `present` are the uuids of the NPCs in the scene. */
export function facedAmong(choice: string, present: readonly string[]): string {
  if (present.includes(choice)) return choice;
  const [only = "", another] = present;
  const isOpen = choice === "" || choice.startsWith(anyoneBut(""));
  return isOpen && !another && choice !== anyoneBut(only) ? only : "";
}

/** Whoever chose an NPC who leaves does not turn on a bystander. A choice of nobody lasts until the last has left. */
export function choiceAfterExit(choice: string, leaver: string, remaining: readonly string[]): string {
  if (choice === leaver) return remaining.length > 0 ? NOBODY : anyoneBut(leaver);
  return choice === NOBODY && remaining.length === 0 ? "" : choice;
}
