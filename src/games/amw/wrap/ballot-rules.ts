import { countBy } from "es-toolkit";

/** More than one is a tie, which the Director breaks. */
export function mostVotes(votes: readonly string[]): string[] {
  const tally = Object.entries(countBy(votes, (vote) => vote));
  const most = Math.max(...tally.map(([, count]) => count));
  return tally.filter(([, count]) => count === most).map(([uuid]) => uuid);
}
