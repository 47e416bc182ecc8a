name: Alien Musk
icon: perfume-bottle
order: 5
category: script
text: There is something about you that crosses light-years. When you meet a being of a different species,
  roll +Magnetism.
rolls:
  - { stat: magnetism }
strong:
  text: Its antennae are all aquiver.
  picks:
    - { list: contact, count: 2 }
  sentences:
    - "{hero} meets an alien and makes quite an impression."
weak:
  text: It sniffs you, and seems intrigued.
  picks:
    - { list: contact }
  sentences:
    - "{hero} is sniffed by an alien, and passes."
miss:
  text: "It is out for blood: yours, and your friends' too."
  sentences:
    - "{hero} meets an alien, and it wants blood."
lists:
  - id: contact
    label: First contact
    options:
      - text: It would like to be friends
      - text: It would like to be much more than friends
        sentences:
          - "{hero} meets an alien, and it falls in love."
      - text: It will leave your friends unharmed
      - text: It will leave you unharmed
