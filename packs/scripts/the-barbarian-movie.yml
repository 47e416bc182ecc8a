name: The Barbarian Movie
icon: barbarian
order: 1
text: Oiled muscle, cold steel and an age before shirts. Something wicked squats in a temple or a mountain keep, and you are going to kick its doors in, for glory, for revenge and very much for the gold.
kits:
  - name: The Reaver
    gear: [sword, dagger, throwing-axe, light-armor]
  - name: The Hunter
    gear: [bow, dagger]
  - name: The Whirlwind
    gear: [two-hand-axes, dagger, throwing-dagger, light-armor]
  - name: The Beast Friend
    gear: [sword, small-furry-creature, light-armor]
  - name: The Juggernaut
    gear: [two-handed-weapon, heavy-armor]
  - name: The Skull Cracker
    gear: [flail, light-armor]
relationships:
  - One curse hangs over you both
  - Master and apprentice
  - A weapon binds your fates
  - You were both slaves once
  - Born of the same parents
  - Sellswords who split the pay
  - Raised in one village or town
  - You share a bedroll and a heart
  - One dragged the other from death's jaws
  - You both knelt to a cult, long ago
  - Together you stole a strange and mighty relic
titleStarts:
  - Sword of
  - Throne of
  - Wrath of
  - Slaves of
  - Blood of
  - Warriors of
  - Curse of
  - Daughter of
  - Beyond
  - Thrukk and
titleEnds:
  - the Serpent Moon
  - the Iron Witch
  - the Skull King
  - the Burning Waste
  - the Doom Tower
  - the Last Titan
  - the Wolf God
  - the Crimson Pit
  - the Frost Queen
  - the Ninth Hell
