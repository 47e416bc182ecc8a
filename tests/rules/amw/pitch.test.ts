import { expect, test } from "vitest";
import { partOf, type Note } from "../../../src/games/amw/writers-room/pitch-rules.ts";

const rolled = (text: string, more: Partial<Note> = {}): Note => ({
  text,
  isKept: false,
  script: "cop",
  replaces: "",
  ...more,
});

test("a title is the pitch's to roll again only while it is the one that the pitch rolled", () => {
  expect(partOf("title", rolled("Dead Heat"), "Dead Heat", "cop")).toEqual({
    text: "Dead Heat",
    isKept: false,
  });
  expect(partOf("title", rolled("Dead Heat"), "Hard Badge", "cop")).toEqual({
    text: "Hard Badge",
    isKept: true,
  });
  expect(partOf("title", undefined, "Hard Badge", "cop")).toEqual({ text: "Hard Badge", isKept: true });
});

test("a blank is never kept", () => {
  expect(partOf("tagline", rolled("Bail is denied.", { isKept: true }), "", "cop")).toEqual({
    text: "",
    isKept: false,
  });
  expect(partOf("opening", rolled("", { isKept: true }), "", "cop").isKept).toBe(false);
});

test("another Script drops what was rolled, but not what was kept", () => {
  expect(partOf("first", rolled("INT. BANK"), "", "war").text).toBe("");
  expect(partOf("first", rolled("INT. BANK", { isKept: true }), "", "war").text).toBe("INT. BANK");
});

test("a Villain's own name stands, unless the Director has let the pitch replace that very name", () => {
  expect(partOf("name", rolled("Emil Stroud"), "The Mole", "cop")).toEqual({
    text: "The Mole",
    isKept: true,
  });
  const released = rolled("Emil Stroud", { replaces: "The Mole" });
  expect(partOf("name", released, "The Mole", "cop").text).toBe("Emil Stroud");
  expect(partOf("name", released, "The Rat", "cop").text).toBe("The Rat");
});

test("a title that a die gave on another tab is not kept, and a typed one is", () => {
  const isKept = (title: string) => partOf("title", undefined, title, "cop", ["Dead Heat"]).isKept;
  expect([isKept("Dead Heat"), isKept("My Own")]).toEqual([false, true]);
});
