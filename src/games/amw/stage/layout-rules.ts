// Who stands where. The heroes are on the left and the foes on the right, shoulder to shoulder, and the Villain has
// a column of his own behind them. If one row would be too small, each side has a second, which looks over the
// shoulders of the first and has its names above it. If two are still too small, one member stands for each horde.
//
// Every length is in rem. The `pitch` is the distance between two neighbours, which is a little more than a head.

import { partition, sumBy } from "es-toolkit";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Stature {
  readonly side: "hero" | "foe";
  /** The Lead is a little larger than the rest, a crowd is wider, and the Villain looms. */
  readonly build: "usual" | "lead" | "crowd" | "looming";
}

/** The box that is pressed, which holds a face and a name, and the figure that stands in it. */
export interface Spot {
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
  readonly figureHeight: number;
  /** From the top of the box down to the figure's. */
  readonly figureTop: number;
  readonly isBehind: boolean;
  /** It is wide enough for a crowd. */
  readonly holdsCrowd: boolean;
}

const LARGEST_PITCH = 11;
/** Below this, a name no longer fits. */
const SMALLEST_IN_ONE_ROW = 4.75;
const SMALLEST_WITH_CROWDS = 3;

/** In pitches. */
const FIGURE = 2.4;
const WIDTHS = { usual: 1, lead: 1.1, crowd: 1.7, looming: 1.7 };
const BETWEEN_SIDES = 0.6;

/** In usual figures. */
const HEIGHTS = { usual: 1, lead: 1.1, crowd: 0.95, looming: 2.5 };

/** Parts of a figure's height: all that shows above the foreground, and how much higher the second row stands. */
const SHOWN = 0.86;
const RISE = 0.4;

/** The heights of a name plate and of the slate. */
const PLATE = 2.6;
const SLATE = 2.75;

interface Place {
  readonly isBehind: boolean;
  /** In pitches from the front of their side. */
  readonly from: number;
}

/**
 * Each joins the shorter row. The second starts half a step further out, and takes the crowds first, since they
 * would hide anyone behind them.
 */
function lineUp(
  side: readonly Stature[],
  hasTwoRows: boolean,
): { places: Map<Stature, Place>; width: number } {
  const [crowds, others] = partition(side, ({ build }) => build === "crowd");
  const isDeep = hasTwoRows && others.length > 2;
  const ends = { front: 0, back: 0.5 };
  const places = new Map<Stature, Place>();
  for (const person of isDeep ? [...crowds, ...others] : side) {
    const row = isDeep && (person.build === "crowd" || ends.back < ends.front) ? "back" : "front";
    places.set(person, { isBehind: row === "back", from: ends[row] });
    ends[row] += WIDTHS[person.build];
  }
  return { places, width: Math.max(ends.front, isDeep ? ends.back : 0) };
}

function arrangeIn(
  people: readonly Stature[],
  { width, height }: Size,
  hasTwoRows: boolean,
): { pitch: number; spots: Spot[] } {
  const villains = people.filter(({ build }) => build === "looming");
  const sideOf = (wanted: Stature["side"]): Stature[] =>
    people.filter(({ side, build }) => side === wanted && build !== "looming");
  const sides = { hero: sideOf("hero"), foe: sideOf("foe") };
  const rows = { hero: lineUp(sides.hero, hasTwoRows), foe: lineUp(sides.foe, hasTwoRows) };
  const gap = sides.hero.length > 0 && sides.hero.length < people.length ? BETWEEN_SIDES : 0;
  const across = rows.hero.width + gap + rows.foe.width + sumBy(villains, () => WIDTHS.looming);
  const pitch = Math.min(LARGEST_PITCH, width / across);
  const headroom = hasTwoRows
    ? (height - SLATE - 2 * PLATE) / (SHOWN + RISE)
    : (height - SLATE - PLATE) / (SHOWN * HEIGHTS.lead);
  const usual = Math.min(FIGURE * pitch, headroom);
  // On a low stage people close ranks, so that they still overlap.
  const step = Math.min(pitch, Math.max(usual / 2, 1.5 * SMALLEST_IN_ONE_ROW));

  // Room to spare goes between the sides, up to a point, and then around them.
  const spare = width - across * step;
  const apart = gap > 0 ? Math.min(spare * 0.6, 2 * step) : 0;
  const heroFront = (spare - apart) / 2 + rows.hero.width * step;
  const foeFront = heroFront + gap * step + apart;

  const spotOf = (person: Stature): Spot => {
    const { side, build } = person;
    const { isBehind, from } = rows[side].places.get(person) ?? {
      isBehind: false,
      from: rows.foe.width + villains.indexOf(person) * WIDTHS.looming,
    };
    const own = WIDTHS[build] * step;
    const left = side === "hero" ? heroFront - from * step - own : foeFront + from * step;
    const figureHeight = Math.min(usual * HEIGHTS[build], (height - PLATE) / SHOWN);
    const top = PLATE + figureHeight * SHOWN;
    const spot = { left, width: own, figureHeight, isBehind, holdsCrowd: build === "crowd" };
    return isBehind
      ? { ...spot, bottom: top, height: usual * RISE + PLATE, figureTop: PLATE }
      : { ...spot, bottom: 0, height: top, figureTop: 0 };
  };
  return { pitch, spots: people.map(spotOf) };
}

/** A spot for each person. The first of each side stands nearest to the other side. */
export function arrange(people: readonly Stature[], size: Size): Spot[] {
  const inOneRow = arrangeIn(people, size, false);
  if (inOneRow.pitch >= SMALLEST_IN_ONE_ROW) return inOneRow.spots;
  const inTwoRows = arrangeIn(people, size, true);
  if (inTwoRows.pitch >= SMALLEST_WITH_CROWDS) return inTwoRows.spots;
  const single = people.map((each): Stature => (each.build === "crowd" ? { ...each, build: "usual" } : each));
  return arrangeIn(single, size, true).spots;
}
