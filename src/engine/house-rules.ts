/** Where the books are unclear and a table may rule either way. These are our defaults. */
export const DEFAULT_HOUSE_RULES = {
  unarmedHarm: 1,
  smoothPointPerHit: true,
  disputedPicksOnWeakHit: true,
  deadShareCamaraderieXp: false,
  automaticResultsTick: true,
  xpCarriesOver: true,
  trackLength: 5,
};

export type HouseRules = Readonly<typeof DEFAULT_HOUSE_RULES>;
