name: Entice them
icon: fishing-lure
order: 3
category: director
text: Dangle bait that the player knows is a trap and the character can't resist. Supporting roles are
  especially easy to hook.
ideas:
  - text: "A message from {lover}: come at once, and come alone."
    stats: [magnetism, drama, swagger]
  - text: "{hero} sees a chance to end this single-handed."
