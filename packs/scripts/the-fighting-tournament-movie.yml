name: The Fighting Tournament Movie
icon: high-kick
order: 3
text: "The world's hardest fighters, one ring and a promoter with blood on his cuffs. You're the long shot, here for pride, payback or a second chance. Tear through the early rounds, bleed in the semifinal, and expect the champion to cheat. Nobody gets a kit: it's just you, your outfit and your fists."
hasBracket: true
commonGear: [outfit]
relationships:
  - A relic of the style you both practice
  - Friends since the playground
  - The Villain has wronged you both
  - Sensei and pupil
  - You served in the same war
  - You both fell for one person
  - You sweat on the same dojo floor
  - Your schools are rivals
  - Members of one family
  - Co-owners of a business
  - Two visitors a long way from home
titleStarts:
  - Iron
  - Final
  - Bangkok
  - Savage
  - Bare-Knuckle
  - Forbidden
  - Thunder
  - Undefeated
  - Dragon
  - Sudden
titleEnds:
  - Fist
  - Round
  - Arena
  - Challenger
  - Knockout
  - Circuit
  - Kick
  - Gauntlet
  - Rematch
  - Champion
