import { difference } from "es-toolkit";
import { idOf } from "../../../foundry/document-calls.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { toast } from "../../../foundry/text.ts";
import { characterOf } from "../../../foundry/world.ts";
import type { Movie, Star } from "../casting/choice-commands.ts";
import { mostVotes } from "./rules.ts";

// All world data reaches every client, so votes are never stored: they live in the Director's page alone.

const QUERY = `${SYSTEM_ID}.ballot` as const;
const PATIENCE_MS = 30 * 60 * 1000;

/** On the Director's client: each voter's choice, by Movie and take. */
const boxes = new Map<string, Map<string, string>>();

const counted = new Set<string>();

/** On a player's client: the question that waits for an answer. */
let paper: { box: string; answer: (uuid: string) => void } | undefined;

let onChange = (): void => {};

const boxId = (movie: Movie): string => `${movie.id} ${movie.system.wrapCount}`;

/** A player may own a friend's star too, so others count only when their usual one sits the movie out. */
function playedBy(movie: Movie, user: User.Implementation): Star[] {
  const { stars } = movie.system;
  const usual = stars.filter((star) => star === characterOf(user));
  return usual.length > 0 ? usual : stars.filter((star) => star.testUserPermission(user, "OWNER"));
}

export const candidatesFor = (movie: Movie, user: User.Implementation): Star[] =>
  difference(movie.system.stars, playedBy(movie, user));

export const votersOf = (movie: Movie): User.Implementation[] =>
  game.users.filter((user) => !user.isGM && playedBy(movie, user).length > 0);

export function registerBallot(redraw: () => void): void {
  onChange = redraw;
  CONFIG.queries[QUERY] = ({ box }) =>
    new Promise((answer) => {
      if (paper?.box !== box) toast("info", "AMW.Ballot.open");
      paper?.answer("");
      paper = { box, answer };
      onChange();
    });
}

export const isAskedToVote = (movie: Movie): boolean => paper?.box === boxId(movie);

export function vote(uuid: string): void {
  paper?.answer(uuid);
  paper = undefined;
  onChange();
}

/** Asks every connected player who has not voted. Nothing waits on an answer. */
export function askForVotes(movie: Movie): void {
  const box = boxId(movie);
  const votes = boxes.get(box) ?? new Map<string, string>();
  boxes.set(box, votes);
  for (const user of votersOf(movie).filter((voter) => voter.active && !votes.has(idOf(voter)))) {
    const count = (uuid: string): void => {
      if (candidatesFor(movie, user).some((star) => star.uuid === uuid)) votes.set(idOf(user), uuid);
      onChange();
    };
    // A player who leaves or runs out of time has simply not voted, which the wrap shows.
    user.query(QUERY, { box }, { timeout: PATIENCE_MS }).then(count, onChange);
  }
}

/** Stops waiting for those who have not voted. */
export function countVotes(movie: Movie): void {
  counted.add(boxId(movie));
  onChange();
}

/** Who has voted and who leads. A running count would show each vote as it came, so the box is sealed until the last. */
export function tallyOf(movie: Movie): { voted: string[]; leaders: string[]; isSealed: boolean } {
  const votes = boxes.get(boxId(movie)) ?? new Map<string, string>();
  const isSealed =
    !counted.has(boxId(movie)) && votersOf(movie).some((voter) => voter.active && !votes.has(idOf(voter)));
  return { voted: [...votes.keys()], leaders: isSealed ? [] : mostVotes([...votes.values()]), isSealed };
}
