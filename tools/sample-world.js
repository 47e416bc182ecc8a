// Runs once, as the Director, for the tests and the preview. It builds the sample world through the system's own API.

const STARS = [
  {
    playbook: "the-musclehead",
    star: { name: "Dolph Granite", array: 2, moves: ["brutal-force", "a-machine-made-of-meat"] },
    seat: { character: "Sgt. Rex Hammer", move: "supercop", kit: "1", highlight: "drama" },
  },
  {
    playbook: "the-smartass",
    star: { name: "Eddie Quip", array: 0, moves: ["sticks-and-stones", "smiling-through-the-pain"] },
    seat: { character: "Det. Mickey Doyle", move: "crime-doesnt-pay", kit: "0", highlight: "agility" },
  },
  {
    playbook: "the-gunfighter",
    star: { name: "Jade Revolver", array: 0, moves: ["time-to-reload", "gun-ballet"] },
    seat: { character: "Inspector Lin", move: "high-speed-chase", kit: "2", highlight: "drama" },
  },
  {
    playbook: "the-smooth-operator",
    star: { name: "Sterling Fox", array: 0, moves: ["make-it-look-good"] },
    seat: { character: "Agent Vance", move: "corrupt-is-as-corrupt-does", kit: "3", highlight: "swagger" },
  },
];

const RELATIONSHIPS = [
  "Partners since the academy",
  "After the same promotion",
  "Sharing a secret",
  "Old precinct pals",
];

export default async function buildSampleWorld() {
  const { api } = game.system;
  await api.start();
  await api.chooseScript("the-cop-movie");
  const stars = STARS.map((_, index) => game.users.getName(`Player ${index + 1}`).character);
  for (const [index, { playbook, star, seat }] of STARS.entries()) {
    await api.makeStar(stars[index], playbook, star);
    await api.choose(stars[index], { ...seat, relationship: RELATIONSHIPS[index] });
  }
  await api.movie().update({ name: "Lethal Precinct", "system.lead": stars[0].id });
  await api.cast();
}
