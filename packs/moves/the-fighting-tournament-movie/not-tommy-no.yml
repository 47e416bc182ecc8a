name: Not Tommy! NO!
icon: knockout
order: 1
category: script
text: Once per movie, announce that the next action scene pits you against a castmate, and the Director makes
  it so. When that scene comes, roll +Drama.
rolls:
  - { stat: drama }
oncePer: movie
strong:
  text: You kill them by accident (a Lead is only gravely hurt). They get the 2 XP for dying and 1 Star Power;
    you get 1 XP, Vengeance and +1 Camaraderie.
  effects:
    - { kind: die, who: friend }
    - { kind: count, counter: starPower, who: friend }
    - { kind: count, counter: xp }
    - { kind: count, counter: camaraderie }
  sentences:
    - "{hero} has to fight {friend}, and it goes too far."
    - "{hero} has to fight a friend, and it goes too far."
weak:
  text: You hurt them badly, and each of you gains 1 XP. The guilt costs you -1 forward and -1 Camaraderie.
  effects:
    - { kind: harm, from: weapon, who: friend }
    - { kind: count, counter: xp, who: friend }
    - { kind: count, counter: xp }
    - { kind: bonus, amount: -1, once: true }
    - { kind: count, counter: camaraderie, amount: -1 }
  sentences:
    - "{hero} has to fight {friend}, and will never forget the damage done."
    - "{hero} has to fight a friend, and will never forget the damage done."
miss:
  text: The big tragic scene gets giggles. You each take -1 forward, then play the fight out normally.
  effects:
    - { kind: bonus, amount: -1, once: true }
    - { kind: bonus, amount: -1, once: true, who: friend }
  sentences:
    - "{hero} and {friend} have to fight, and neither knows where to look."
    - "{hero} has to fight a friend, and it is awkward for both."
