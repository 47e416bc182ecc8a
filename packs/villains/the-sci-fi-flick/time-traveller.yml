name: Time Traveller
icon: time-trap
face: costume-16
order: 6
impulse: Whatever drives the Villain you borrow.
text: "Borrow any other Script's Villain, moves and all, and add one piece of super-science: a starship, say, or a death ray, or a sword one molecule thick."
