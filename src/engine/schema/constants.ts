export const GAMES = ["amw", "real-thing"] as const;
export type GameId = (typeof GAMES)[number];

export const AMW_STATS = ["muscles", "agility", "magnetism", "drama", "swagger"] as const;
export const REAL_THING_STATS = [
  "might",
  "reflexes",
  "intellect",
  "awareness",
  "rapport",
  "subtlety",
] as const;
export const STATS = [...AMW_STATS, ...REAL_THING_STATS] as const;
export type AmwStat = (typeof AMW_STATS)[number];
export type Stat = (typeof STATS)[number];

export const ROLL_STATS = [...STATS, "camaraderie"] as const;
export type RollStat = (typeof ROLL_STATS)[number];

/** 10+, 7-9 and 6-. */
export const TIERS = ["strong", "weak", "miss"] as const;
export type Tier = (typeof TIERS)[number];

export const TRACKS = ["harm", "wounds", "stress"] as const;
export type Track = (typeof TRACKS)[number];

export const SCORES = ["camaraderie", "xp", "ticks", "starPower", "discoveries"] as const;
export const COUNTERS = [...TRACKS, ...SCORES, "improvements"] as const;
export type Counter = (typeof COUNTERS)[number];

/** Shortest first: the end of one also ends those before it. The Real Thing calls a movie a story. */
export const DURATIONS = ["scene", "session", "movie"] as const;
export type Duration = (typeof DURATIONS)[number];

/**
 * `target` is the foe of the roll. `friend` and `second-friend` are two different castmates whom the player
 * chooses; `anyone` is a choice that includes the player's own character.
 */
export const WHO = ["self", "target", "friend", "second-friend", "anyone", "everyone", "others"] as const;
export type Who = (typeof WHO)[number];

/** An attack carries several: a pistol shot is ranged, armed and gun. */
export const ATTACK_TAGS = ["melee", "ranged", "armed", "unarmed", "gun", "thrown"] as const;
export type AttackTag = (typeof ATTACK_TAGS)[number];

export const RANGES = ["intimate", "hand", "close", "close-far", "far"] as const;

export const QUALITIES = [
  "alive",
  "ap",
  "area",
  "autofire",
  "deadly",
  "loud",
  "messy",
  "refill",
  "reload",
  "s-harm",
  "tag",
  "two-handed",
  "unwieldy",
  "valuable",
] as const;
export type Quality = (typeof QUALITIES)[number];

export const INJURIES = ["broken-arm", "broken-ribs", "concussion"] as const;
export const COMPLICATIONS = ["phobia", "hallucinations", "paranoia"] as const;

/** `ensemble` is the Lead's rules for someone who may still choose to die. `safe` takes no harm. */
export const STATUSES = [
  "lead",
  "ensemble",
  "safe",
  "disabled",
  "incapacitated",
  ...INJURIES,
  ...COMPLICATIONS,
] as const;
export type Status = (typeof STATUSES)[number];

/** When a move is put in front of its owner. `cast` needs no click: its effects land at casting. */
export const EVENTS = [
  "cast",
  "movie-start",
  "movie-end",
  "hit",
  "ranged-harm",
  "harm",
  "friend-harm",
  "death",
  "castmate-death",
  "wounds-full",
  "stress-full",
  "miss",
] as const;
export type GameEvent = (typeof EVENTS)[number];

export const CATEGORIES = ["basic", "playbook", "script", "special", "director", "assistant"] as const;

/** A `dice` card was made after the wrap, and does nothing. */
export const CARD_KINDS = ["move", "hold", "hit", "death", "text", "dice"] as const;
export type CardKind = (typeof CARD_KINDS)[number];

/** What someone is on set as. The first four are foes. */
export const SET_ROLES = ["thug", "henchman", "horde", "villain", "ally", "lover"] as const;
export type SetRole = (typeof SET_ROLES)[number];

/** How many can come in one horde, counting all its reinforcements. Each is replayed by itself. */
export const MOST_ARRIVALS = 9999;

/**
 * What paying off a debt does. `hold` spends the first option of its move's hold, and `doom` also kills whomever its
 * card named. `wake` switches on what its card left dormant.
 */
export const PAYOFFS = ["none", "hold", "doom", "wake"] as const;

/** What one of Foundry's Active Effects can do to a stat. */
export const OPERATIONS = ["multiply", "add", "subtract", "downgrade", "upgrade", "override"] as const;
export type Operation = (typeof OPERATIONS)[number];

/** What a hero was trying when they missed. The Director's ideas for a miss are sorted by these. */
export const MISS_KINDS = ["combat", "stunt", "line", "talk", "love", "feeling", "reading", "plan"] as const;
export type MissKind = (typeof MISS_KINDS)[number];
