name: Entice them
icon: fishing-lure
order: 3
category: director
text: Dangle bait that the player knows is a trap and the character can't resist. Supporting roles are
  especially easy to hook.
ideas:
  - text: "A message from {lover}: come at once, and come alone."
    after: [love, feeling]
  - text: "The enemy backs through a dark doorway, and leaves it open for {hero}."
    after: [combat]
  - text: "Somebody tops {hero}'s line, and strolls off. Is that going to be the last word?"
    after: [line]
  - text: "They will tell {hero} everything. At midnight, alone, somewhere with an echo."
    after: [talk]
  - text: "{hero} finds a perfect clue. It is almost as if someone had left it there."
    after: [reading]
  - text: "{hero} is in just the mood to end this single-handed."
    after: [feeling]
  - text: "An old flame picks tonight to get in touch with {hero}."
    after: [love]
  - text: "There is a shortcut, and only one person has ever died of it."
    after: [plan]
