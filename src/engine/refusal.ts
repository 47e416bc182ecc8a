/** Keys under `AMW.Refusal`. */
export type RefusalCode =
  | "alreadyTried"
  | "alreadyUsed"
  | "appliedElsewhere"
  | "finished"
  | "badCount"
  | "badInput"
  | "badModifier"
  | "badStat"
  | "cannotDie"
  | "dead"
  | "deathUpToPlayer"
  | "directorOnly"
  | "exhausted"
  | "finalScene"
  | "full"
  | "foeUndecided"
  | "hiddenRoll"
  | "hitLanded"
  | "holdSpent"
  | "improvementSpent"
  | "inPack"
  | "incapacitated"
  | "lapsed"
  | "lineTooLong"
  | "missing"
  | "needsMiss"
  | "noHold"
  | "noImprovement"
  | "noMovie"
  | "noScene"
  | "noTicks"
  | "notForLead"
  | "notFromHistory"
  | "notInCast"
  | "notOnOffer"
  | "notYours"
  | "owned"
  | "picksFull"
  | "picksOwed"
  | "playedOn"
  | "privateOffer"
  | "severalCastmates"
  | "spent"
  | "spentOn"
  | "spentPrivately"
  | "tooManyMoves"
  | "tooManyTargets"
  | "unknownEntry"
  | "unknownMove";

export interface Refusal {
  readonly refused: RefusalCode;
  /** Who or what the refusal is about. */
  readonly name: string;
}

export const refuse = (refused: RefusalCode, name = ""): Refusal => ({ refused, name });

/** Names a macro's argument with its value. Text is quoted, since "2" is not 2. */
export const badInput = (argument: string, value: unknown): Refusal =>
  refuse("badInput", `${argument} = ${typeof value === "string" ? `“${value}”` : String(value)}`);

export const isRefusal = (result: unknown): result is Refusal =>
  typeof result === "object" && result !== null && "refused" in result;

const LIMITS: readonly RefusalCode[] = [
  "alreadyUsed",
  "dead",
  "exhausted",
  "full",
  "incapacitated",
  "noHold",
  "notForLead",
  "picksFull",
  "picksOwed",
];

/** Limits only warn the Director, who may overrule them. */
export const isLimit = ({ refused }: Refusal): boolean => LIMITS.includes(refused);
