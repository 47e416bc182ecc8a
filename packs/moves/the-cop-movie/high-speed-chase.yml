name: High Speed Chase
icon: police-car
order: 6
category: script
text: No fruit cart is safe. When you take the wheel and floor it, roll +Swagger.
missKind: stunt
rolls:
  - { stat: swagger }
strong:
  text: Hubcaps fly, and you never touch the brake.
  picks:
    - { list: ride, count: 2 }
  sentences:
    - "{hero} takes the wheel and never touches the brake."
    - "{hero} floors it, and the hubcaps fly."
weak:
  text: Fast or safe. You can't have both.
  picks:
    - { list: ride }
  sentences:
    - "{hero} drives like a maniac, and something has to give."
    - "{hero} floors it and hopes for the best."
miss:
  text: You wreck it, spectacularly.
  sentences:
    - "{hero} floors it and wrecks the car."
    - "{hero} turns a perfectly good vehicle into scrap."
lists:
  - id: ride
    label: The ride
    options:
      - text: You get there in record time
      - text: You stay in one piece
