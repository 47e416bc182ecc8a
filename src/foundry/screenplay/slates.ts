// A slate is a plain chat message, such as "Scene 4: EXT. USED CAR LOT, NIGHT". It is only a notice, and the
// record is in the ledger. So it is brought into step after each write, and clearing the chat loses nothing.

import { hasChange, type Write } from "../../engine/ledger/entries.ts";
import { endingsOf, type Ending } from "../../engine/ledger/scenes.ts";
import { scenesOf, storiesOf } from "../../engine/screenplay/played.ts";
import type { ActorSnapshot } from "../../engine/snapshots.ts";
import { optional } from "../optional.ts";
import { SYSTEM_ID } from "../system.ts";
import { asPlainText, localize } from "../text.ts";
import { findActor } from "../world.ts";

interface Slate {
  /** The same on every client, and through any correction. */
  readonly key: string;
  readonly content: string;
}

const keyOf = (production: ActorSnapshot, kind: "scene" | "cliffhanger" | "ending", number: number): string =>
  `${production.uuid} ${kind} ${number}`;

function markup({ game: { classes } }: ActorSnapshot, label: string, words: string): string {
  const all = ["amw", "amw-scene-slate", ...classes].join(" ");
  return `<p class="${all}"><b>${asPlainText(label)}</b> <span>${asPlainText(words)}</span></p>`;
}

function messagesWith(key: string): ChatMessage.Implementation[] {
  const path = `flags.${SYSTEM_ID}.slate`;
  return game.messages.filter((message) => foundry.utils.getProperty(message, path) === key);
}

const mayChange = (message: ChatMessage.Implementation): boolean => game.user.isGM || message.isAuthor;

/** Two Directors who press at once both post. Both see the same one first, and the other takes theirs down. */
async function postOnce({ key, content }: Slate, alias: string): Promise<void> {
  const data = { content, speaker: { alias }, flags: { [SYSTEM_ID]: { slate: key } } };
  // The community types know only the flags that are declared to them.
  const message = await ChatMessage.implementation.create(data as ChatMessage.CreateData);
  if (message && messagesWith(key)[0] !== message) await message.delete();
}

async function show(slate: Slate, production: ActorSnapshot, isNews: boolean): Promise<void> {
  if (isNews && messagesWith(slate.key).length === 0) return postOnce(slate, production.name);
  const [posted] = messagesWith(slate.key);
  if (posted && posted.content !== slate.content && mayChange(posted))
    await posted.update({ content: slate.content });
}

async function takeDown(key: string): Promise<void> {
  for (const message of messagesWith(key).filter(mayChange)) await message.delete();
}

/** The end of a story clears everyone's tracks, so the players are told. */
async function followStoryEnd(
  production: ActorSnapshot,
  { row, scene }: Ending,
  isNews: boolean,
): Promise<void> {
  const key = keyOf(production, "ending", scene);
  const content = markup(production, localize("AMW.Why.movie"), localize("AMW.Screenplay.storyEnded"));
  await (row.undone ? takeDown(key) : show({ key, content }, production, isNews));
}

/** Only new words, or a new scene, are worth posting. A slate that was cleared from the chat stays away. */
async function follow(production: ActorSnapshot, { id, entry }: Write): Promise<void> {
  const scenes = storiesOf(production).flat();
  const ending = endingsOf(production).find(({ row }) => row.id === id);
  if (ending?.duration === "movie") await followStoryEnd(production, ending, entry.changes !== undefined);
  if (ending) {
    const key = keyOf(production, "cliffhanger", ending.scene);
    const ended = scenes.find(({ last }) => last === ending.scene);
    const label = localize("AMW.Screenplay.toBeContinued");
    const isNews = ended === scenes.at(-2) && Boolean(entry.cliffhanger);
    if (ended?.cliffhanger)
      await show({ key, content: markup(production, label, ended.cliffhanger) }, production, isNews);
    else await takeDown(key);
  }
  const first = ending ? ending.scene + 1 : 0;
  const key = keyOf(production, "scene", first);
  const opened = scenes.find((scene) => scene.first === first);
  if (!opened) return takeDown(key);
  // After the end of an evening or a story, the next scene has not begun until it is given a line.
  const hasBegun = Boolean(entry.nextLine) || (ending?.duration === "scene" && entry.changes !== undefined);
  const isNews = opened === scenes.at(-1) && hasBegun;
  const label = localize("AMW.Screenplay.scene", { number: opened.number });
  return show({ key, content: markup(production, label, opened.line) }, production, isNews);
}

function concernsSlate({ uuid, id, entry }: Write): boolean {
  const written = entry.undone ? findActor(uuid)?.ledger[id] : entry;
  return hasChange(written ?? {}, "cut") || entry.nextLine !== undefined || entry.cliffhanger !== undefined;
}

/** Posts, corrects or takes down the slates that these writes concern. Call it once they have landed. */
export async function updateSlates(writes: readonly Write[]): Promise<void> {
  for (const write of writes.filter(concernsSlate)) {
    // Another press may land while a slate is being posted. The second pass has no news, and only corrects the words.
    for (const pass of [write, { ...write, entry: {} }]) {
      const production = findActor(write.uuid);
      if (production) await optional("ChatMessage.create", () => follow(production, pass));
    }
  }
}

/** The ledger's number of the scene in which a message was posted, as far as the slates in the log tell. */
export function sceneAt(production: ActorSnapshot, timestamp: number): number {
  const scenes = scenesOf(production);
  const postedAt = (first: number): number =>
    messagesWith(keyOf(production, "scene", first))[0]?.timestamp ?? 0;
  const next = scenes.findIndex(({ first }, index) => index > 0 && postedAt(first) > timestamp);
  return scenes.at(next < 0 ? -1 : next - 1)?.first ?? 0;
}
