/** The certificates that a box can print, mildest first. Their marks and meanings are under `AMW.Rating`. */
export const RATINGS = ["family", "mild", "strong", "adult"] as const;

export type Rating = (typeof RATINGS)[number];

/** A movie that nobody has rated is for adults, like most of its shelf. */
export const ratingOf = (stored: string): Rating => RATINGS.find((each) => each === stored) ?? "adult";
