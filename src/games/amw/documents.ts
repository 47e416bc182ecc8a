export type Movie = Actor.OfType<"movie">;
export type Star = Actor.OfType<"star">;
export type Role = Item.OfType<"role">;
