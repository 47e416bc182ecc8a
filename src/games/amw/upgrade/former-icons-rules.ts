import { facePath } from "../faces/rules.ts";

/** By slug: the icon that format 1 gave each playbook's star and each human foe, and the face that the foe has now. */
const STOCK = new Map<string, readonly [icon: string, face?: string]>([
  ["the-gunfighter", ["gunshot"]],
  ["the-musclehead", ["muscle-up"]],
  ["the-pugilist", ["high-kick"]],
  ["the-smartass", ["sunglasses"]],
  ["the-smooth-operator", ["tie"]],
  ["the-thespian", ["drama-masks"]],
  ["the-yeller", ["shouting"]],
  ["clan-ninja", ["running-ninja", "costume-19"]],
  ["enemy-conscript", ["stahlhelm", "costume-20"]],
  ["first-round-chump", ["boxing-glove", "costume-21"]],
  ["hired-gun", ["thompson-m1", "costume-22"]],
  ["howling-raider", ["viking-head", "costume-23"]],
  ["machine-gunner", ["machine-gun", "costume-24"]],
  ["ringside-bodyguard", ["brass-knuckles", "costume-25"]],
  ["street-punk", ["bandana", "costume-26"]],
  ["temple-guard", ["spartan-helmet", "costume-27"]],
  ["crimelord", ["hooded-figure", "costume-1"]],
  ["king", ["crowned-skull", "costume-2"]],
  ["priest", ["cultist", "costume-3"]],
  ["wizard", ["wizard-face", "costume-4"]],
  ["assassin", ["hooded-assassin", "costume-5"]],
  ["corrupt-politician", ["public-speaker", "costume-6"]],
  ["drug-kingpin", ["pill", "costume-7"]],
  ["mafia-boss", ["fedora", "costume-8"]],
  ["master-thief", ["robber-mask", "costume-9"]],
  ["police-chief", ["police-officer-head", "costume-10"]],
  ["bloodthirsty-monster", ["brute", "costume-11"]],
  ["darwinist", ["dna1", "costume-12"]],
  ["mister-big", ["cigar", "costume-13"]],
  ["master-ninja", ["ninja-head", "costume-14"]],
  ["yakuza-lord", ["oni", "costume-15"]],
  ["time-traveller", ["time-trap", "costume-16"]],
  ["enemy-army", ["tank", "costume-17"]],
  ["the-army-you-fight-for", ["rank-3", "costume-18"]],
]);

export function formerIconOf(slug: string): string | undefined {
  const icon = STOCK.get(slug)?.[0];
  return icon && `systems/amw-first-blood/icons/${icon}.svg`;
}

export function stockFaceOf(slug: string): string | undefined {
  const face = STOCK.get(slug)?.[1];
  return face && facePath(face);
}
