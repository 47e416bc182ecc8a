// What each button of a card promises, read from the effects printed on the card and from the story so far.

import { sumBy, uniq } from "es-toolkit";
import type { ShownCard as Card, Step } from "../../src/engine/cards/card.ts";
import { attemptId, costKey, endingId, hitKey } from "../../src/engine/ledger/ids.ts";
import type { Duration } from "../../src/engine/schema/constants.ts";
import type { Source } from "../host/common/protocol.ts";
import { CLEARED_AT_THE_END, RANGES, STORY } from "./books.ts";
import { claimsOf, freeGuards, makeBlow, shieldOf, type Blow } from "./harm.ts";
import { awaitsHiddenRoll, mayTake, whatTells } from "./hidden.ts";
import { BY_HAND, gainMark, type Deed } from "./oracle.ts";
import { stepsOf, sureSteps, type NamedStep, type Parcel, type Story } from "./story.ts";
import { obstacleTo, type Obstacle } from "./taking-back.ts";

export interface User {
  id: string;
  isGM: boolean;
}

/** Whoever clicks: what they have heard, and which actors they may write. */
export interface Clicker {
  story: Story;
  user: User;
  owns: (uuid: string) => boolean;
  /** Notes that a rule stands in the way of the click. */
  meets: (obstacle: Obstacle) => void;
  /** Everyone in the world, at the table or not. */
  users: User[];
}

const forward = (amount: number): string => gainMark({ kind: "bonus", amount });

function marksOf(story: Story, target: string, effect: Source): string[] {
  const { kind, counter, track, amount, from, all } = effect;
  const special: Record<string, string[]> = {
    count: [`${counter} ${amount}`],
    heal: [`${track} ${-(all ? RANGES[track]?.[1] : amount)}`],
    hold: [`hold ${amount}`],
    gear: ["item"],
    owe: ["owe"],
    spare: [],
  };
  const size = from === "own-harm" ? story.books.of(target).numbers.harm : amount;
  return special[kind] ?? [gainMark({ kind, amount: size })];
}

function receiversOf(story: Story, effect: Source, card: Card, choice: string): string[] {
  if (effect.counter === "camaraderie" || effect.kind === "owe") return [story.movieOf(card.actor)];
  const fixed: Record<string, string[]> = { self: [card.actor], target: card.foes, everyone: card.cast };
  return fixed[effect.who] ?? [choice];
}

const spendsOf = (blows: Blow[]): string[] =>
  blows.flatMap(({ spends }) => spends.map((id) => `spend ${id}`));

const needsChoice = ({ effects }: Step): boolean =>
  effects.some((effect: Source) => ["friend", "anyone"].includes(effect.who));

/** What a step does to its own star, and what it leaves waiting for others. A hidden roll offers even its own star. */
function stepDeed(
  story: Story,
  card: Card,
  { key, step }: NamedStep,
  choice: string,
  isWithheld = false,
): Deed {
  // Defend PC's guard stops nothing. It takes over the hit that it answers, or else the castmate's next.
  const defense = step.takesHit && step.effects.find(({ kind }) => kind === "guard");
  const stepsIn = Boolean(defense) && card.answers?.victim === choice;
  const effects: Source[] = step.effects.filter((effect) => effect !== defense);
  const receivers = (effect: Source) => receiversOf(story, effect, card, choice);
  const isShield = ({ kind }: Source) => kind === "guard" && card.answers !== null;
  const isLate = ({ lasts, dormant }: Source) => lasts && !dormant && story.isPast(card, lasts);
  const plain = effects.filter(
    (each) => each.kind !== "harm" && !each.thisHit && !isShield(each) && !isLate(each),
  );
  const on = (uuid: string) => plain.filter((effect) => receivers(effect).includes(uuid));
  const isOffered = card.roll && card.seenBy.length > 0 && sureSteps(card).some((sure) => sure.key === key);
  const gifts = uniq(plain.flatMap(receivers))
    .filter((to) => isOffered || to !== card.actor)
    .map((to) => ({ to, effects: on(to) }));
  const blows = effects.flatMap((effect, index) =>
    effect.kind === "harm"
      ? makeBlow(story, card, hitKey(key, index), effect, receivers(effect)[0] ?? "")
      : [],
  );
  const shields = effects.filter(isShield).map(shieldOf);
  const extraHarm = sumBy(effects, ({ kind, thisHit, amount }) =>
    kind === "damage" && thisHit ? amount : 0,
  );
  const wraps = Object.fromEntries(story.players.map((uuid) => [uuid, story.books.of(uuid).wraps]));
  return {
    ...story.oracle.current(key),
    entry: attemptId(key, story.oracle.current(key).attempt),
    cause: card.key,
    target: card.actor,
    marks: [
      ...(isOffered ? [] : on(card.actor)).flatMap((effect) => marksOf(story, card.actor, effect)),
      // A bonus that left the sheet would tell a blind roll's result.
      ...(isWithheld && card.isBlind ? [] : spendsOf(blows)),
      ...shields.filter(({ paysForward }) => paysForward).map(() => forward(card.answers!.amount)),
      ...(defense && !stepsIn ? [gainMark(defense)] : []),
    ],
    taken: { choice, time: story.timeOf(card.actor), wraps, gifts, blows, extraHarm, shields, stepsIn },
    typedHarm: null,
  };
}

const spentShields = (parcel: Parcel): string[] => claimsOf(parcel).map((id) => `spend ${id}`);

/** A shield that was held before the hit gives its forward when the hit is applied, and a correction leaves that be. */
function shieldMarks({ oracle }: Story, parcel: Parcel): string[] {
  const [, ...earlier] = oracle.standing(parcel.ref)?.marks ?? [];
  if (earlier.some((mark) => mark.startsWith("gain"))) return earlier;
  const paying = parcel.harm!.used.filter(({ shield }) => shield.paysForward && shield.held);
  return [...paying.map(({ stopped }) => forward(stopped)), ...spentShields(parcel)];
}

const answering = ({ sender: { attempt } }: Parcel) => (attempt > 0 ? { stepAttempt: attempt } : {});

/** A hit that has changed since it was applied is undone, and applied again. */
export function applying({ story, owns, meets }: Clicker, parcel: Parcel): Deed[] {
  const { ref, to, card, status, isDue, effects, blow, harm } = parcel;
  if (!owns(to) || !(isDue || status === "undone") || awaitsHiddenRoll(story, parcel)) return [];
  if (parcel.isFinal) meets("final");
  if (parcel.isFinal) return [];
  const { attempt } = story.oracle.current(ref);
  const undone: Deed[] = status === "applied" ? [{ name: ref, attempt, undone: true }] : [];
  const marks = effects?.flatMap((effect) => marksOf(story, to, effect)) ?? [
    blow!.stuns ? gainMark({ kind: "status" }) : `${blow!.track} ${harm!.amount}`,
    ...shieldMarks(story, parcel),
  ];
  // A corrected hit keeps the date of the one that it replaces.
  const replaces = story.oracle.standing(ref)?.entry;
  const time = replaces ? story.books.of(to).timeOf(replaces) : undefined;
  const receipt = { cause: card.key, target: to, marks, harm, replaces, time, ...answering(parcel) };
  const next = attempt + undone.length;
  return [...undone, { name: ref, attempt: next, entry: attemptId(parcel.key, next), ...receipt }];
}

/** A shield ends with its hit and gives its forward, even if the hit is dismissed. */
export function dismissing({ story }: Clicker, parcel: Parcel): Deed[] {
  const { ref, key, to, card } = parcel;
  const { attempt } = story.oracle.current(ref);
  const marks = parcel.blow ? shieldMarks(story, parcel) : [];
  const shields = { name: `${ref} shields ${attempt}`, attempt: 0, cause: card.key, target: to, marks };
  // A foe is in no movie of their own, so this is dated in the card's.
  const time = { movie: card.production, scene: story.sceneOf(card.production), era: story.books.of(to).era };
  const receipt: Deed = {
    name: ref,
    attempt,
    target: to,
    entry: attemptId(key, attempt),
    time,
    undone: true,
  };
  return [{ ...receipt, ...answering(parcel) }, ...(marks.length > 0 ? [shields] : [])];
}

/** What is undone waits again, unless it never needed an Apply. */
export function unapplying({ story }: Clicker, parcel: Parcel): Deed[] {
  const { ref, to, card, blow } = parcel;
  const needsApply = to !== card.production && (blow || to !== card.actor);
  return [
    {
      ...story.oracle.current(ref),
      undone: true,
      ...(needsApply && { waitsAgain: true }),
      ...answering(parcel),
    },
  ];
}

/** A hit can be corrected until its scene is final. A shield that it had not needed may have gone to another by then. */
export function correcting({ story, meets }: Clicker, parcel: Parcel, typedHarm: number): Deed[] {
  const { sender, blow, to, card } = parcel;
  const isFinal = story.isEntryFinal(card.actor, sender.entry!);
  if (isFinal) meets("final");
  if (isFinal) return [];
  const kept = [...claimsOf(parcel), ...freeGuards(story, to).map(({ id }) => id)];
  const known = sender.lostShields ?? [];
  const lost = blow!.shields
    .map(({ held }) => held!)
    .filter((id) => !kept.includes(id) && !known.includes(id));
  const { name, attempt } = sender;
  return [{ name, attempt, typedHarm, ...(lost.length > 0 && { lostShields: [...known, ...lost] }) }];
}

/** Offers land at once on everyone whom the user owns. Hits wait, though a move's own price may land unasked. */
const landingUnasked = (clicker: Clicker, card: Card, isNew: (parcel: Parcel) => boolean): Deed[] =>
  clicker.story
    .parcelsOf(card)
    .filter((parcel) => parcel.status === "waiting" && isNew(parcel))
    .filter(({ blow, to }) => !blow || (blow.from === "fixed" && to === card.actor))
    .flatMap((parcel) =>
      applying(clicker, parcel).map((deed) =>
        parcel.blow ? { ...deed, ifSent: attemptId(parcel.key, deed.attempt) } : deed,
      ),
    );

function withReceipts(clicker: Clicker, card: Card, steps: Deed[]): Deed[] {
  const isNew = ({ sender }: Parcel) => steps.some(({ name }) => name === sender.name);
  return [...steps, ...clicker.story.oracle.supposing(steps, () => landingUnasked(clicker, card, isNew))];
}

/** Lets a hidden roll's effects go. A blind one's hits spend their bonuses only now. */
export function releasing(clicker: Clicker, card: Card): Deed[] {
  const { story, user, owns } = clicker;
  const mayRelease = card.seenBy.includes(user.id) || (card.answers && !card.isBlind);
  if (!story.isWithheld(card) || !owns(card.actor) || !mayRelease) return [];
  const spending = stepsOf(card)
    .flatMap(({ key }) => story.oracle.standing(key) ?? [])
    .filter(({ taken }) => card.isBlind && spendsOf(taken!.blows).length > 0)
    .map(({ name, attempt, marks, taken }) => ({
      name,
      attempt,
      marks: uniq([...marks!, ...spendsOf(taken!.blows)]),
    }));
  const receipts = landingUnasked(clicker, card, () => true);
  return [{ name: card.key, attempt: 0, isWithheld: false }, ...spending, ...receipts];
}

function paying({ oracle }: Story, { key, actor, cost }: Card): Deed[] {
  const marks = [
    ...cost.effects.map(({ id }) => `spend ${id}`),
    ...cost.uses.map(() => "use"),
    ...(cost.hold ? ["hold -1"] : []),
  ];
  const name = `${key} cost`;
  return marks.length > 0 && !oracle.standing(name)
    ? [{ ...oracle.current(name), entry: attemptId(costKey(key), 0), cause: key, target: actor, marks }]
    : [];
}

/** A card's first write pays its cost, and takes every step that needs no decision. A reroll strikes the old card. */
function settling(clicker: Clicker, card: Card, isWithheld = false): Deed[] {
  const { story, owns } = clicker;
  if (story.card(card.key) || story.isCancelled(card) || ["text", "dice"].includes(card.kind)) return [];
  if (!owns(card.actor) || story.isArchived(card)) return [];
  const old = story.card(card.replaces) ?? { ...card, key: card.replaces };
  const struck = card.replaces ? cancelling(clicker, old) : [];
  if (obstacleTo(clicker, struck)) return [];
  // A reaction on a castmate's behalf has made its choice.
  const { victim = "" } = card.answers ?? {};
  const friend = victim !== card.actor && story.sheet(victim) ? victim : "";
  const rest = story.oracle.supposing(struck, () => {
    const steps = sureSteps(card)
      .filter(({ step }) => !needsChoice(step) || friend)
      .map((each) => stepDeed(story, card, each, needsChoice(each.step) ? friend : "", isWithheld));
    return [...paying(story, card), ...(isWithheld ? steps : withReceipts(clicker, card, steps))];
  });
  return [{ name: card.key, attempt: 0, card, isWithheld }, ...struck, ...rest];
}

/** The system may hold back more of a hidden roll than it must, so both are promised. It may not hold back less. */
export function posting(clicker: Clicker, card: Card): Deed[] {
  const open = settling(clicker, card);
  if (!card.roll || card.seenBy.length === 0) return open;
  return [
    ...open.map((deed) => ({ ...deed, ifWithheld: false, tells: whatTells(clicker, card, deed) })),
    ...settling(clicker, card, true).map((deed) => ({ ...deed, ifWithheld: true })),
  ];
}

/** Whether a step would change a hit that has landed in a final scene: one of its own card, or the one that it answers. */
function changesFinalHit(story: Story, card: Card, { step }: NamedStep): boolean {
  const effects: Source[] = step.effects;
  const isStuck = ({ status, isFinal }: Parcel) => status === "applied" && isFinal;
  if (effects.some(({ thisHit }) => thisHit))
    return story.parcelsOf(card).some((hit) => hit.blow?.from === "weapon" && isStuck(hit));
  const answered = card.answers && story.oracle.standing(`${card.answers.key} ${card.answers.victim}`);
  return (
    effects.some(({ kind }) => kind === "guard") &&
    Boolean(answered) &&
    story.isEntryFinal(answered!.target!, answered!.entry!)
  );
}

/** A pick can be made however late. A step that happened by itself and was undone stays so once its scene is final. */
export function taking(clicker: Clicker, card: Card, step: NamedStep, choice: string): Deed[] {
  const { story } = clicker;
  const isRetaken =
    sureSteps(card).some(({ key }) => key === step.key) && story.oracle.current(step.key).attempt > 0;
  if ((isRetaken && story.isEntryFinal(card.actor, card.key)) || changesFinalHit(story, card, step)) {
    clicker.meets("final");
    return [];
  }
  // Nobody can step into a hit that its victim has applied.
  const { key: hit, victim } = card.answers ?? {};
  if (step.step.takesHit && choice === victim && story.oracle.standing(`${hit} ${victim}`)) return [];
  const first = settling(clicker, card);
  if (first.some(({ name }) => name === step.key)) return first;
  const rest = () => withReceipts(clicker, card, [stepDeed(story, card, step, choice)]);
  return [...first, ...story.oracle.supposing(first, rest)];
}

/** Apply all leaves alone a hit that its own click has only just made. */
export function applyingAll(clicker: Clicker, card: Card): Deed[] {
  const { story } = clicker;
  const drawn = story.parcelsOf(card).map(({ ref }) => ref);
  const first = [...settling(clicker, card), ...releasing(clicker, card)];
  const rest = () =>
    story
      .parcelsOf(card)
      .filter(({ isDue, ref }) => isDue && drawn.includes(ref))
      .flatMap((parcel) => applying(clicker, parcel));
  return [...first, ...story.oracle.supposing(first, rest)];
}

/** Takes back these steps, or the cost, with all that they have landed. */
function undoing(clicker: Clicker, card: Card, names: string[]): Deed[] {
  const { story } = clicker;
  const isDefense = names.some((name) => story.oracle.standing(name)?.taken?.stepsIn);
  const landed = [
    ...story.parcelsOf(card).filter(({ sender }) => names.includes(sender.name)),
    ...(isDefense ? story.cards : [])
      .flatMap((each) => story.parcelsOf(each))
      .filter(({ defenses }) => defenses?.includes(card.key)),
  ].filter(({ status }) => status === "applied");
  return [...landed.map(({ ref }) => ref), ...names]
    .filter((name) => story.oracle.standing(name))
    .map((name): Deed => ({ ...story.oracle.current(name), undone: true }));
}

export function undoingStep(clicker: Clicker, card: Card, step: NamedStep): Deed[] {
  if (!changesFinalHit(clicker.story, card, step)) return undoing(clicker, card, [step.key]);
  clicker.meets("final");
  return [];
}

/** A hit that a star took for a friend goes with them, and does not fall on the friend again. */
export const deletingStar = ({ story }: Clicker, star: string): Deed[] =>
  story.cards
    .filter(
      (card) =>
        card.actor === star && stepsOf(card).some(({ key }) => story.oracle.standing(key)?.taken!.stepsIn),
    )
    .flatMap(({ answers }) => {
      const { holder, key, victim } = answers!;
      const ref = `${key} ${victim}`;
      if (!story.sheet(holder) || !story.sheet(victim) || story.oracle.standing(ref)) return [];
      const { attempt } = story.oracle.current(ref);
      const step = stepsOf(story.card(key.split("-")[0])!).find((each) => key.startsWith(`${each.key}_`))!;
      const stepAttempt = story.oracle.attempts(step.key).length - 1;
      const entry = attemptId(key, attempt);
      return {
        name: ref,
        attempt,
        entry,
        undone: true,
        ifSent: entry,
        ...(stepAttempt > 0 && { stepAttempt }),
      } as const;
    });

export const cancelling = (clicker: Clicker, card: Card): Deed[] => [
  ...undoing(clicker, card, [`${card.key} cost`, ...stepsOf(card).map(({ key }) => key)]),
  {
    name: `${card.key} cancelled`,
    attempt: 0,
    strikes: [card.actor, card.key],
    // A roll between two movies is only dice and has no entry. It counts as the start of the next.
    strikesAt: card.kind === "dice" ? { ...clicker.story.timeOf(card.actor), scene: 0 } : undefined,
  },
];

export const byHand = (name: string, target: string, marks: string[]): Deed => ({
  name,
  attempt: 0,
  cause: BY_HAND,
  target,
  marks,
});

/** Directors who have heard of the same endings mean the same scene. An evening's end pays each star 1 XP. */
export function ending(story: Story, movie: string, duration: string): Deed[] {
  const scene = story.sceneOf(movie);
  const name = `${duration} ${scene} of ${movie}`;
  const pay = movie === STORY ? { movie: "end" }[duration] : { session: "xp 1" }[duration];
  return [
    { ...byHand(name, movie, ["cut"]), ends: { movie, scene, duration } },
    ...(pay ? story.castOf(movie).map((star) => byHand(`${name} on ${star}`, star, [pay])) : []),
  ].map((deed) => ({ ...deed, entry: endingId({ production: movie, scene }, duration as Duration) }));
}

/** Cut! applies again each public hit that has changed since it landed. */
export const landingCorrections = (clicker: Clicker, movie: string): Deed[] =>
  clicker.story.cards
    .filter(({ production, seenBy }) => production === movie && seenBy.length === 0)
    .flatMap((card) => clicker.story.parcelsOf(card))
    .filter(({ isDue, status }) => isDue && status === "applied")
    .flatMap((parcel) => applying(clicker, parcel));

export const undoingEnd = (story: Story, movie: string, duration: string, scene: number): Deed[] =>
  ["", ...story.castOf(movie).map((star) => ` on ${star}`)]
    .flatMap((suffix) => story.oracle.standing(`${duration} ${scene} of ${movie}${suffix}`) ?? [])
    .map(({ name, target }) => ({ name, target, attempt: 0, undone: true }));

/** A wrap, or the end of a story, first pays the points that still wait and that its user may know of. */
export const wrapping = (clicker: Clicker, movie: string): Deed[] =>
  clicker.story.cards
    .filter(({ production }) => production === movie)
    .flatMap((card) => clicker.story.parcelsOf(card))
    .filter(({ isDue, effects }) => isDue && effects?.some(({ kind }) => kind === "count"))
    .filter((parcel) => mayTake(clicker, parcel))
    .flatMap((parcel) => applying(clicker, parcel));

/** Its own pay is read from the credits that it saves. */
export const payIn = ({ id, cast }: Source): Deed[] =>
  cast.map(({ uuid, awards }: Source) => ({
    ...byHand(`${id} on ${uuid}`, uuid, [
      ...awards.flatMap(({ why, xp }: Source) => [
        `xp ${xp}`,
        ...(why === "starPower" ? ["starPower 1"] : []),
      ]),
      "end",
    ]),
    entry: id,
  }));

/** A sequel owes, once each, the promises that the last movie's credits list as unpaid. */
const carryingOver = ({ story }: Clicker, last: string): Deed[] =>
  (story.sheet(last)!.system.credits.promises ?? []).map((_: string, place: number) => ({
    ...byHand(`promise ${place} of ${last}`, "", ["owe"]),
    isForSequel: true,
  }));

/** Action! gives a fresh start to each star who has been given harm or ticks since the wrap, and to nobody else. */
const clearingPractice = ({ story }: Clicker, last: string): Deed[] =>
  story
    .castOf(last)
    .filter((star) => {
      const { numbers, isDeathOpen } = story.books.of(star).fate;
      return isDeathOpen || CLEARED_AT_THE_END.some((counter) => numbers[counter] > 0);
    })
    .map((star) => byHand(`practice after ${last} on ${star}`, star, ["end"]));

export const startingSequel = (clicker: Clicker, last: string): Deed[] => [
  ...carryingOver(clicker, last),
  ...clearingPractice(clicker, last),
];

/** Taking a wrap back undoes each star's pay, and nothing else. */
export function unwrapping({ story }: Clicker, movie: string): Deed[] {
  const { id } = story.sheet(movie)!.system.credits;
  return story
    .castOf(movie)
    .flatMap((star) => story.oracle.standing(`${id} on ${star}`) ?? [])
    .map(({ name }) => ({ name, attempt: 0, undone: true }));
}
