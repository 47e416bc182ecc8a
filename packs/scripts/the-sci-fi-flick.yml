name: The Sci-Fi Flick
icon: ufo
order: 5
text: Lasers, latex monsters and starships on visible wires. Out past the last beacon the explosions are huge and the help is light-years off, and all that emptiness gets into your head until you can't be sure who anyone is, yourself included.
kits:
  - name: Heavy Weapons
    gear: [bfg]
  - name: Engineer
    gear: [space-suit, tools, welding-kit]
  - name: Space Marine
    gear: [space-armor, standard-issue-side-arm]
  - name: Scientist
    gear: [lab, side-arm]
  - name: Pilot
    gear: [space-ship, side-arm]
  - name: AI-Powered Gear
    borrowedWith: [alive, loud]
  - name: Stowaway
    gear: [the-clothes-on-your-back]
relationships:
  - Clones who have no idea
  - Veterans of one orbital commando unit
  - Children of the same parents
  - Always competing, never bitter
  - Pals from the job
  - Just good pals
  - You share credit for a discovery
  - Fans of the same weird gadgetry
  - Shipped out with one colony or expedition
  - The two of you are a couple
  - Clones who are well aware of it
titleStarts:
  - Galaxy
  - Cyber
  - Omega
  - Star
  - Mutant
  - Orbital
  - Laser
  - Android
  - Void
  - Zero-G
titleEnds:
  - Marauders
  - Outpost
  - Protocol
  - Renegade
  - Convoy
  - Invasion
  - Prison
  - Squadron
  - Meltdown 2099
  - Exterminator
mooks: [alien-trooper, security-robot]
heroNames:
  - Commander Dirk Halcyon
  - Nova Brandt
  - Jax Meridian
  - Dr. Vega Okonkwo
  - Rip Corona
  - Lieutenant Zara Quill
  - Buck Parsec
  - Unit K-8, "Kate"
  - Sergeant Ion McGraw
  - Lyra Castellanos
  - Flint Apogee
  - Captain Andromeda Shaw
  - Tycho Blaze
  - Juno Takeda-9
  - Deke Thruster
  - Ensign Pax Ferro
  - Cass Redshift
  - Professor Orrin Flux
  - Stella Ironhull
  - Clone Trooper Dave Eleven
villainNames:
  - Xerrath Prime
  - Omega Nine
  - Kronax
  - Vorgath Minor
  - Nemesis Zero
  - Zyloth
  - Tartarus Six
  - Malgor-7
  - Skorn Ultima
  - Hexadrome
  - Charybdis X
  - Ul-Thaxx
  - Wormwood Alpha
  - Necros Four
  - Gorgonax
  - Black Helix
  - Moloch Major
  - Skarrow Omicron
  - Oblivion Five
  - Thanatar
extraNames:
  - Ensign Expendable Jones
  - B0-B, the service droid
  - Chief Engineer Mags Dunphy
  - Ambassador Oolu
  - Dr. Helix Marrow
  - Sprocket
  - Admiral Thaddeus Crake
  - Zeeba of the Third Moon
  - Corporal Static
  - Mr. Lyle from the Company
  - Glorp
  - Navigator Six-Eyes
  - MATRON, the ship's computer
  - Prospector Dusty Rhee
  - Nurse Synthia
  - Cadet Pip Lumen
  - Krug the Salvager
  - Princess Aurelia Vex
  - Cryo-Tech Wendell
  - Two-Heads Murphy
locations:
  - INT. REACTOR CORE WITH NO RAILINGS, RED ALERT
  - EXT. ORBITAL REFUELING DEPOT, PLANETRISE
  - INT. CRYO BAY LINED WITH COOLANT TANKS, NIGHT SHIFT
  - EXT. TERRAFORMING TOWER IN A METHANE STORM, DUSK
  - INT. HANGAR FULL OF ARMED FIGHTERS, RED ALERT
  - INT. SPACEPORT BAR THAT SERVES ROCKET FUEL, NIGHT
  - EXT. MINE OF UNSTABLE CRYSTALS, DOUBLE NOON
  - INT. HYDROPONIC DOME OF PURE OXYGEN, DAY
  - INT. DERELICT WITH ITS SELF-DESTRUCT PAUSED, DARK
  - EXT. HULL BESIDE THE PLASMA VENTS, ECLIPSE
  - INT. ANTIMATTER VAULT ON BACKUP POWER, NIGHT SHIFT
  - EXT. LAUNCH PAD WITH THE LAST ROCKET, DAWN
  - INT. ROBOT FACTORY'S BATTERY LINE, NIGHT
  - EXT. CRASH SITE STREWN WITH LIVE TORPEDOES, SUNSET
  - INT. SUPERCOMPUTER STUCK ON A PARADOX, NIGHT
  - INT. HATCHERY OF SWOLLEN ACID EGGS, DARK
  - EXT. MOON BUGGY DEPOT'S HYDROGEN SPHERES, EARTHRISE
  - INT. BRIDGE WHERE EVERY CONSOLE SPARKS, RED ALERT
  - EXT. SPACE ELEVATOR'S POWER STATION, DAY
  - INT. TELEPORTER ROOM ON OVERLOAD, NIGHT SHIFT
schemes:
  - will destroy the ark ship, and the last ten thousand humans asleep inside it.
  - silenced eleven outposts in eleven days, and yours is the twelfth.
  - will crack the colony's dome in nineteen hours, and the rescue fleet is twenty away.
  - started the signal that is turning every robot against its owner.
  - will set off the doomsday weapon that a dead race left armed.
  - made the fleet's flagship vanish, and its crew is still calling for help.
  - will wreck the only jump gate, and strand a hundred worlds in the dark.
  - shed spores on a freighter that is now three days from Earth.
  - will wipe out the peace summit, and each empire will blame the other.
  - tore a hole in time, and tomorrow's wreckage is already falling through.
  - will knock the moon out of its orbit and onto the capital.
  - got into the dreams of the crew, who are opening the airlocks in their sleep.
  - will breach the prison station and spill the galaxy's worst into the shipping lanes.
  - cut off the only mine whose crystals keep Earth's shield up.
  - will bring down the great sunshade, and cook every colony beneath it.
  - killed the first expedition, whose members have just radioed to say that they are fine.
  - will drain every reactor in the sector, life support last.
  - woke the war machines under the ice, and they still have their orders.
  - will bury the one lab that can cure the star plague, with {lead}'s family inside.
  - ended the human race next Thursday, according to a log recorded by {lead}.
openings:
  - The heroes thaw out eighty years early, to a siren and one empty pod too many.
  - "{lead} is outside fixing the antenna when the rest of the ship leaves."
  - "A routine salvage job: the derelict's dinner is still warm, and the door has just locked."
  - The drop ship loses a wing in the middle of the safety briefing.
  - "{hero} wins a sealed crate at cards. Six bounty hunters and the crate all object."
  - An escape pod crashes into the hangar. Its passenger is {lead}, thirty years older.
  - The colony's founding day speech is cut short when the horizon catches fire.
  - The prison shuttle's gravity fails, and the keys float past {lead}.
  - The mining drill breaks into a hollow, and something takes hold of the other end.
  - The ship's computer wishes {hero} a happy birthday, and begins venting the decks in order.
  - The heroes are smuggling space cattle through a blockade when the cattle hatch.
  - A combat simulation ends, and the holograms keep shooting.
  - First contact is going well until the translator renders "peace" as "lunch".
  - The ship drops out of hyperspace into the debris of the place that it was going.
  - "{hero} comes out of the teleporter a second before something else does."
  - Robot police raid the spaceport bar, with a warrant for a crime that {lead} commits tomorrow.
  - The heroes race a moon buggy for the airlock, with a lethal sunrise just behind.
  - The specimen jar is empty, the vent is open, and the admiral's inspection has begun.
  - "{lead}'s court-martial is adjourned when the far wall is sucked into space."
  - A distress call leads to a ship exactly like yours, down to the names on the lockers.
twists:
  - "{hero} is an android, and is the last to know."
  - The Company knew about {villain} all along, and wants a sample.
  - The ship never launched. Something has been painting stars on the windows.
  - The distress call was your own, from three days ahead.
  - The ship's computer has sealed orders, and the crew is listed under packaging.
  - "{villain} is running ahead of something much worse."
  - The real {lead} is still in a cryo pod on deck nine.
  - The hideous thing in the vents has been trying to warn you.
  - A secret Earth weapons test is what brought {villain} into your lives.
  - The rescue fleet is coming to sterilize the site.
  - That hour near the black hole took forty years, and {lead}'s child is now the admiral.
  - Something is growing inside {hero}, and it has useful suggestions.
  - The escape pods were never installed. The doors are painted on.
  - The ship's fuel is alive, and has been screaming on a frequency that nobody checked.
  - You have flown this mission six times, and had your memories wiped after each.
  - The colonists worship {villain}, and have sabotaged your ship.
  - The only weapon that will work must be fired by hand, from inside.
  - The cute alien mascot is a larva.
  - Earth stopped answering a year ago. The computer has been doing the voices.
  - The moon is an egg.
complications:
  - The gravity cuts out, then comes back sideways.
  - The blast doors are closing, one after another.
  - A crack starts across your visor.
  - The tether snaps, and {hero} begins to drift.
  - The hyperdrive coughs, and asks to be restarted.
  - A tractor beam gets hold of the back half of the ship.
  - The shortcut is a garbage compactor.
  - The computer calmly halves the countdown.
  - The asteroid field is a minefield with rocks glued on.
  - Acid is eating through the deck, toward the hull.
  - The jetpack fires on one side only.
  - The teleporter delivers you, but not your equipment.
  - The motion tracker says that they are in the room.
  - The airlock wants a retina, and its owner is down the corridor in pieces.
  - A tentacle has the landing gear.
  - The autopilot decides that this is too dangerous, and turns around.
  - There is one space suit fewer than there are people.
  - Time skips, and you are ten seconds back and in your own way.
  - The heat shield peels off, a tile at a time.
  - The ship's cat has gone back for something.
taglines:
  - Space is a vacuum. Time to take out the trash.
  - Light-years from home. Inches from death.
  - We asked if we were alone. We should have kept quiet.
  - The future is here, and it is leaking.
  - Earth's last hope was not Earth's first choice.
  - Zero gravity. Zero mercy.
  - First contact. Last warning.
  - Set everything to kill.
  - The stars are out. So is the oxygen.
  - In the year 2099, the warranty expires.
  - They came for the planet. They can have the crater.
  - Nine billion lives. One working laser.
  - It came from beyond. It is going back in pieces.
  - It is a small galaxy, and it is about to get smaller.
  - The final frontier has a body count.
  - We answered the signal. It was a dinner bell.
  - This ship will self-destruct. So will the crew.
  - Half human. Half machine. All out of fuel.
  - No air. No help. No refunds.
  - Re-entry is going to hurt.
bondQuestions:
  - Which childhood memory do you both have, word for word?
  - Which drop went wrong, and what did the unit leave on that moon?
  - Which of you left the home world, and what was the other left to deal with?
  - Which fleet record do you keep taking from each other?
  - Which repair did you both sign off on without doing it?
  - What got you through eleven months in one small capsule?
  - What did you find out there, and whose name did it get?
  - What have you built together in the cargo bay, against regulations?
  - What did the brochure promise, and what was there when you landed?
  - Which of you has put in for a posting forty light-years away, and not said so?
  - Which of you claims to be the original, and what happened to the others?
