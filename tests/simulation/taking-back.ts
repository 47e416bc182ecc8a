// The rules for taking things back, as the second books read them. Each looks at the deeds that a click would do.
//
// 1. What was applied in a final scene can only be read.
// 2. What has been spent stays.
// 4. A change that would wipe a Lead's ticks or open death asks first.
//
// Rule 3, that a hit stores its amount once, is in harm.ts. Rule 5 is that everything else must work.

import { difference, groupBy } from "es-toolkit";
import type { Source, WriteRequest } from "../host/common/protocol.ts";
import { STORY, type Account, type IsOver, type Numbers, type Time } from "./books.ts";
import type { Click } from "./clicks.ts";
import { claimsOf } from "./harm.ts";
import type { Deed } from "./oracle.ts";
import type { Clicker } from "./promises.ts";
import type { Story } from "./story.ts";

export type Obstacle = "final" | "spent" | "asks first" | "someone else's";

/** One actor's books, before and after a click. */
interface Trial {
  uuid: string;
  entries: string[];
  before: Account;
  after: Account;
}

function trialsOf({ oracle, books }: Story, deeds: Deed[]): Trial[] {
  const undone = deeds
    .filter((deed) => deed.undone)
    .flatMap(({ name }) => oracle.standing(name) ?? [])
    .filter(({ entry }) => entry);
  return Object.entries(groupBy(undone, ({ target }) => target!)).map(([uuid, own]) => {
    const before = books.of(uuid);
    const log = own.map(({ entry }): [string, Source] => {
      const corrected = deeds.find(({ replaces, target }) => replaces === entry && target === uuid);
      return [entry!, corrected ? before.correction(entry!, corrected.harm!.amount) : { undone: true }];
    });
    return { uuid, entries: log.map(([id]) => id), before, after: before.supposing(log) };
  });
}

const countsOf = (story: Story, uuid: string, account: Account, isOver = story.isOver): Numbers => ({
  ...story.holdsOf(uuid, account, isOver),
  improvements: account.numbers.improvements ?? 0,
});

/** A guard is as good as spent once a hit that waits counts on it. Holds count until their scene is final. */
function removesWhatIsSpent(story: Story, deeds: Deed[], { uuid, before, after }: Trial): boolean {
  const isOver: IsOver = (time, lasts) => story.isOver(time, lasts) && story.finality(time);
  const [then, now] = [before, after].map((account) => countsOf(story, uuid, account, isOver));
  if (Object.keys(now).some((name) => now[name] < Math.min(0, then[name] ?? 0))) return true;
  const removed = difference(before.given, after.given);
  if (removed.length === 0) return false;
  const claimed = story
    .hitsWaitingOn(uuid)
    .filter(({ sender }) => !deeds.some(({ name }) => name === sender.name))
    .flatMap(claimsOf);
  return removed.some((id) => after.spent.includes(id) || claimed.includes(id));
}

const isSurprise = ({ before: { fate: then }, after: { fate: now } }: Trial): boolean =>
  (now.isDeathOpen && !then.isDeathOpen) || now.ticksWiped > then.ticksWiped;

export function obstacleTo({ story, owns }: Clicker, deeds: Deed[]): Obstacle | undefined {
  const trials = trialsOf(story, deeds);
  const isFinal = ({ uuid, entries }: Trial) => entries.some((id) => story.isEntryFinal(uuid, id));
  const strikesFinal = ({ strikes, strikesAt }: Deed) =>
    strikes && (strikesAt ? story.finality(strikesAt) : story.isEntryFinal(...strikes));
  if (trials.some(isFinal) || deeds.some(strikesFinal)) return "final";
  if (trials.some(({ uuid }) => !owns(uuid))) return "someone else's";
  if (trials.some((trial) => removesWhatIsSpent(story, deeds, trial))) return "spent";
  return trials.some(isSurprise) ? "asks first" : undefined;
}

/** A click that may take something back. It must work unless a rule stands in its way. Asked, its user tosses a coin. */
export function underTheRules(click: Click, agrees = Math.random() < 0.5): Click {
  return {
    ...click,
    mustWork: true,
    run: (client) => (agrees ? client.agreeing(async () => click.run(client)) : click.run(client)),
    promise(by) {
      const deeds = click.promise!(by);
      const obstacle = obstacleTo(by, deeds);
      if (obstacle) by.meets(obstacle);
      return !obstacle || (obstacle === "asks first" && agrees) ? deeds : [];
    },
  };
}

/** How a write changes entries that its writer knew to be final. It goes by the wire alone, whatever was promised. */
export function changesToThePast(
  story: Story,
  isFinal: (time: Time) => boolean,
  { type, action, data }: WriteRequest,
): string[] {
  const logs: [string, Source][] =
    type === "Setting"
      ? [[STORY, JSON.parse(data[0].value)]]
      : data
          // Compacting adds finished movies into the baseline, which the books check by the numbers.
          .filter(
            ({ system }) =>
              type === "Actor" && action === "update" && system?.log && !("movieIndex" in system),
          )
          .map(({ _id, system }) => [`Actor.${_id}`, system.log]);
  return logs.flatMap(([uuid, log]) =>
    Object.entries<Source>(log).flatMap(([id, patch]) => {
      const account = story.books.of(uuid);
      const time = account?.timeOf(id);
      return time && isFinal(time) && account.isAlteredBy(id, patch)
        ? `${id} of ${story.sheet(uuid)?.name ?? uuid} was final, and was sent ${JSON.stringify(patch)}`
        : [];
    }),
  );
}

/** Nobody owes a hidden debt. Even if two writes have crossed and overdrawn a count, all that a write gives is there. */
export function hiddenDebts(story: Story, { type, action, data }: WriteRequest): string[] {
  if (type !== "Actor" || action !== "update") return [];
  return data.flatMap(({ _id, system }) => {
    const uuid = `Actor.${_id}`;
    const log = Object.entries<Source>(system?.log ?? {});
    const isAddition = ([, patch]: (typeof log)[number]) =>
      patch?.seq && !patch.changes?.some(({ op }: Source) => op === "end");
    if (!story.players.includes(uuid) || log.length === 0 || !log.every(isAddition)) return [];
    const account = story.books.of(uuid);
    const before = countsOf(story, uuid, account);
    const given = log.filter(([, { why }]) => why !== "shortfall");
    if (given.length === log.length && Object.values(before).every((count) => count >= 0)) return [];
    const [plain, mended] = [given, log].map((each) =>
      countsOf(story, uuid, account.supposing(each, story.timeOf(uuid))),
    );
    return Object.keys(before).flatMap((name) => {
      const [then, summed, now] = [before[name], plain[name], mended[name]];
      const due = summed > then ? Math.max(0, then) + summed - then : summed;
      return now === due ? [] : `${story.sheet(uuid)!.name} was left with ${now} ${name}, not ${due}`;
    });
  });
}
