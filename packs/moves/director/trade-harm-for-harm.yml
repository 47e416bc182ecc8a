name: Trade harm for harm
icon: crossed-swords
order: 5
category: director
text: The hero gets their shot in, and so does the other guy. Both sides deal their harm.
always:
  effects:
    - { kind: harm, from: foe }
    - { kind: harm, from: weapon, who: target }
