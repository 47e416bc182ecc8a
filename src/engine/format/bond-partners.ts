import { isPlainObject, sortBy } from "es-toolkit";
import type { Fields } from "./reshape.ts";

/** In format 1 a bond was with whoever sat next. It now names that star, so that it outlasts a change of seating. */
export function withBondPartners(movie: Fields): Fields {
  const { cast } = movie;
  if (!isPlainObject(cast)) return movie;
  const seats = Object.entries(cast).flatMap(([id, seat]) => (isPlainObject(seat) ? [{ id, seat }] : []));
  const inOrder = sortBy(seats, [({ seat }) => Number(seat["order"] ?? 0), "id"]);
  const bonded = inOrder.flatMap(({ id, seat }, place) => {
    const partner = inOrder[(place + 1) % inOrder.length]?.id;
    return seat["relationship"] && !seat["partner"] ? [[id, { ...seat, partner }]] : [];
  });
  return { ...movie, cast: { ...cast, ...Object.fromEntries(bonded) } };
}
