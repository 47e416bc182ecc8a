name: The Ninja Movie
icon: ninja-heroic-stance
order: 4
text: "Smoke, steel and secrets. A movie ninja is more sorcerer than martial artist: you vanish, return from the dead and kill with a fingertip. Why do so many lone shadows hang out together? Keep the reason short and ridiculous, then throw some stars."
commonGear: [ninja-outfit, katana, dagger, shurikens]
kits:
  - name: Way of the Arrow
    gear: [bow]
  - name: Way of the Mist
    gear: [choking-gas-bombs]
  - name: Way of the Staff
    gear: [bo-staff]
  - name: Way of the Storm
    gear: [nunchaku]
  - name: Way of the Tortoise
    gear: [layered-ninja-clothing]
relationships:
  - Lovers from a past life, born again
  - One demon holds both your souls
  - You both walked out on the Yakuza
  - A blade forged centuries ago
  - From rival schools, but on one side now
  - One person won both your hearts
  - Sworn to a single clan
  - You both burn for revenge
  - What happened in the war
  - Each believed they had killed the other
  - A medallion that went missing
titleStarts:
  - Night of
  - Shadow of
  - Revenge of
  - Return of
  - Mark of
  - Code of
  - Rage of
  - Clan of
  - Duel of
  - Nine Lives of
titleEnds:
  - the Jade Ninja
  - the Silent Blade
  - the Neon Shogun
  - the Black Lotus
  - the Golden Cobra
  - the Ghost Star
  - the Steel Mantis
  - the Detroit Ninja
  - the Crimson Mask
  - the White Scorpion
