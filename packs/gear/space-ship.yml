name: Space Ship
icon: spaceship
order: 35
text: "Your call: a quick little runner or a lumbering giant. The Director sets the harm that it deals."
weapon: any
harm: 0
onlyWhenChosen: true
qualities: [deadly, valuable]
